#include "typing.h"

#include "edit.h"
#include "layout.h"
#include "save.h"
#include "tuning_value.h"

#include <string.h>

void typing_begin(App *app, Typing what, Word suggestion)
{
    app->tuner.typing = what;
    app->tuner.typed = suggestion;
    app->tuner.typed_is_suggestion = true;
    controls_release_all(&app->controls);
}

// If what was typed will not do, says why and leaves it there to be mended.
static void finish_typing(App *app)
{
    Tuner *tuner = &app->tuner;
    const TuningKey *key = widget_key(tuner->focus);
    Word copy = tuner->typed;
    const char *text = text_trim(copy.text);
    Problems problems = {0};
    double value = 0;
    if (tuner->typing == TYPING_PRESET_NAME) {
        tuner->typing = save_tuning(app, app->desk.active, text) ? TYPING_NOTHING : tuner->typing;
    } else if (tuner->typed_is_suggestion) {
        tuner->typing = TYPING_NOTHING;
    } else if (tuning_value_parse(key, text, &value, whole_file("Not changed"), &problems)) {
        tuner->typing = TYPING_NOTHING;
        edit_remember(app);
        edit_set(app, key, value);
    } else {
        toast_show(&app->toast, ROSE, "%s", problems.messages[0]);
    }
    problems_free(&problems);
}

static void type_text(Tuner *tuner, const char *text)
{
    size_t length = tuner->typed_is_suggestion ? 0 : strlen(tuner->typed.text);
    tuner->typed_is_suggestion = false;
    if (length + strlen(text) < sizeof tuner->typed.text) {
        memcpy(tuner->typed.text + length, text, strlen(text) + 1);
    }
}

static void erase_letter(Tuner *tuner)
{
    size_t length = tuner->typed_is_suggestion ? 0 : strlen(tuner->typed.text);
    while (length > 0 && (tuner->typed.text[--length] & 0xC0) == 0x80) { // a whole UTF-8 character
    }
    tuner->typed.text[length] = '\0';
    tuner->typed_is_suggestion = false;
}

bool typing_handle(App *app, const SDL_Event *event)
{
    Tuner *tuner = &app->tuner;
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    int button = event->type == SDL_CONTROLLERBUTTONDOWN ? event->cbutton.button : -1;
    if (key && (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) && tuner->typing == TYPING_VALUE) {
        finish_typing(app); // and then let Ctrl+S save it
        return tuner->typing != TYPING_NOTHING;
    }
    if (event->type == SDL_TEXTINPUT) {
        type_text(tuner, event->text.text);
    } else if (key == SDLK_BACKSPACE) {
        erase_letter(tuner);
    } else if (key == SDLK_RETURN || key == SDLK_KP_ENTER || button == SDL_CONTROLLER_BUTTON_X) {
        finish_typing(app);
    } else if (key == SDLK_ESCAPE || button == SDL_CONTROLLER_BUTTON_B ||
               event->type == SDL_MOUSEBUTTONDOWN) {
        tuner->typing = TYPING_NOTHING;
    }
    return event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT || button >= 0;
}
