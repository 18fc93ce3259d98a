// What the page shows beside the picture, or gives to a screen reader.
#include "input/prompts.h"
#include "web.h"

const char *web_listens_for(void)
{
    static const char *const NAMES[] = {
        [INPUT_MENU] = "menu",   [INPUT_BINDING] = "menu",  [INPUT_PLAY] = "play",
        [INPUT_TUNER] = "tuner", [INPUT_NUMBER] = "typing", [INPUT_NAME] = "typing"};
    return NAMES[screens_input_mode(&web_app.screens)];
}

const char *web_level(void)
{
    const LevelFile *file = &web_app.ui.game.file;
    return screens_have(&web_app.screens, SCREEN_TITLE) ? ""
           : file->shipped                              ? file->name
                                                        : path_file_name(file->name);
}

const char *web_message(void)
{
    const Toast *toast = &web_app.ui.game.toast;
    return toast->seconds_left > 0 ? toast->text : "";
}

const char *web_verdict(void)
{
    static const char *const WORDS[] = {[LEVEL_WAITING] = "",
                                        [LEVEL_BEATABLE] = "This level can be beaten.",
                                        [LEVEL_BROKEN] = "No route through this level was found.",
                                        [LEVEL_UNSURE] = "The search of this level gave up.",
                                        [LEVEL_NO_GOAL] = "This level has no goal."};
    return web_wants_check() ? WORDS[web_app.tuner.findings.verdicts[0]] : "";
}

const char *web_keys(void)
{
    static Prompt keys;
    keys = prompt_fill(&web_app.ui.controls,
                       "{key:left}\n{key:right}\n{key:jump}\n{key:bend}\n{key:tuner}");
    return keys.text;
}
