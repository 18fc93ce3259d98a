#include "prompts.h"

#include "heap.h"

#include <stdio.h>
#include <string.h>

// What cannot be rebound.
static const struct {
    const char *name, *key;
    PadCode pad;
    const char *touch;
} FIXED[] = {{"pause", "Esc", PAD_START, "Pause"},
             {"tuner", "Tab", PAD_Y, "Tune"},
             {"confirm", "Enter", PAD_A, "Jump"},
             {"back", "Esc", PAD_B, "Back"},
             {"leave", "Esc", PAD_BACK, "Pause"}};

// As the buttons on a touch screen are labelled.
static const char *const TOUCH_NAMES[BINDING_COUNT] = {
    [BINDING_LEFT] = "←",   [BINDING_RIGHT] = "→",   [BINDING_UP] = "↑",
    [BINDING_DOWN] = "↓",   [BINDING_JUMP] = "Jump", [BINDING_RESTART] = "Restart",
    [BINDING_BEND] = "Bend"};

const char *prompt_pad_button(const Controls *controls, PadCode code)
{
    static const char *const USUAL[PAD_CODE_COUNT] = {
        "none", "A", "B", "X", "Y",     "Back", "Guide", "Start", "L3", "R3",       "LB", "RB",
        "↑",    "↓", "←", "→", "Share", "P1",   "P2",    "P3",    "P4", "Touchpad", "LT", "RT"};
    static const char *const PLAYSTATION[PAD_CODE_COUNT] = {
        [PAD_A] = "Cross",         [PAD_B] = "Circle",         [PAD_X] = "Square",
        [PAD_Y] = "Triangle",      [PAD_BACK] = "Share",       [PAD_START] = "Options",
        [PAD_MISC] = "Mute",       [PAD_LEFT_SHOULDER] = "L1", [PAD_RIGHT_SHOULDER] = "R1",
        [PAD_LEFT_TRIGGER] = "L2", [PAD_RIGHT_TRIGGER] = "R2"};
    SDL_GameControllerType type = controls->pads.last_type;
    bool playstation = type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    return playstation && PLAYSTATION[code] ? PLAYSTATION[code] : USUAL[code];
}

Word prompt_key(int key)
{
    static const char *const ARROWS[] = {"→", "←", "↓", "↑"};
    if (key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP) {
        return text_excerpt(ARROWS[key - SDL_SCANCODE_RIGHT]);
    }
    if (key == SDL_SCANCODE_LSHIFT) {
        return text_excerpt("Shift");
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    if (!*name || (unsigned char)*name > 0xC3) { // the font ends with Latin-1
        name = SDL_GetScancodeName((SDL_Scancode)key);
    }
    return text_excerpt(!key ? "none" : *name ? name : "?");
}

static Word prompt_keys(const Options *options, Binding binding)
{
    const int *keys = options->keys[binding];
    return word_format("%.20s%s%.20s", prompt_key(keys[0]).text, keys[1] ? " or " : "",
                       keys[1] ? prompt_key(keys[1]).text : "");
}

static Word binding_name(const Controls *controls, Binding binding, bool every_key)
{
    PadCode code = (PadCode)controls->options->pad[binding][0];
    if (!controls->on_pad && controls->on_touch) {
        return text_excerpt(TOUCH_NAMES[binding]);
    }
    if (!controls->on_pad) {
        return every_key ? prompt_keys(controls->options, binding)
                         : prompt_key(controls->options->keys[binding][0]);
    }
    if (!code && binding == BINDING_RESTART) { // the way through the pause menu
        return word_format("%s > Restart", prompt_pad_button(controls, PAD_START));
    }
    return text_excerpt(prompt_pad_button(controls, code));
}

// If `*text` starts with a placeholder for `name`, moves past it.
static bool skip_placeholder(const char **text, const char *name)
{
    const char *colon = text_starts_with(*text, "{key:") || text_starts_with(*text, "{keys:")
                            ? strchr(*text, ':')
                            : NULL;
    bool found = colon && text_starts_with(colon + 1, name) && colon[1 + strlen(name)] == '}';
    *text = found ? colon + strlen(name) + 2 : *text;
    return found;
}

// What the start of `*text` is shown as. Moves past it.
static Word next_piece(const Controls *controls, const char **text)
{
    bool every_key = text_starts_with(*text, "{keys:");
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        if (skip_placeholder(text, BINDINGS[binding].name)) {
            return binding_name(controls, binding, every_key);
        }
    }
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        if (skip_placeholder(text, FIXED[i].name)) {
            return text_excerpt(controls->on_pad     ? prompt_pad_button(controls, FIXED[i].pad)
                                : controls->on_touch ? FIXED[i].touch
                                                     : FIXED[i].key);
        }
    }
    return (Word){{*(*text)++}};
}

// The first `wanted` that is in no inner braces. NULL if the text, or the braces that it is in, end
// first.
static const char *find_unbraced(const char *text, char wanted)
{
    for (int depth = 0; *text && depth >= 0; text++) {
        if (depth == 0 && *text == wanted) {
            return text;
        }
        depth += (*text == '{') - (*text == '}');
    }
    return NULL;
}

// The text with one of the two wordings in place of each {bend:held|toggled}.
static Prompt choose_bend_words(const char *text, bool toggles)
{
    static const char OPENING[] = "{bend:";
    Prompt chosen = {0};
    for (size_t length = 0; *text && length + 1 < sizeof chosen.text;) {
        const char *held = text_starts_with(text, OPENING) ? text + strlen(OPENING) : NULL;
        const char *bar = held ? find_unbraced(held, '|') : NULL;
        const char *end = bar ? find_unbraced(bar, '}') : NULL;
        if (!end) {
            chosen.text[length++] = *text++;
            continue;
        }
        length +=
            (size_t)snprintf(chosen.text + length, sizeof chosen.text - length, "%.*s",
                             (int)(toggles ? end - bar - 1 : bar - held), toggles ? bar + 1 : held);
        text = end + 1;
    }
    return chosen;
}

Prompt prompt_fill(const Controls *controls, const char *text)
{
    Prompt chosen = choose_bend_words(text, controls->options->bend_toggles);
    Prompt prompt = {0};
    text = chosen.text;
    for (size_t length = 0; *text && length + sizeof(Word) < sizeof prompt.text;) {
        Word piece = next_piece(controls, &text);
        length += SDL_strlcpy(prompt.text + length, piece.text, sizeof piece.text);
    }
    return prompt;
}
