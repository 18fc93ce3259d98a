#include "action.h"

typedef struct {
    unsigned code; // a scancode, a letter or some PadButtons, as its table says
    ActionKind kind;
    int value;
} Meaning;

// These work in menus however the keys have been rebound, so that nobody is locked out.
static const Meaning FIXED_KEYS[] = {
    {SDL_SCANCODE_LEFT, ACTION_LEFT},      {SDL_SCANCODE_RIGHT, ACTION_RIGHT},
    {SDL_SCANCODE_UP, ACTION_UP},          {SDL_SCANCODE_DOWN, ACTION_DOWN},
    {SDL_SCANCODE_RETURN, ACTION_CONFIRM}, {SDL_SCANCODE_KP_ENTER, ACTION_CONFIRM},
    {SDL_SCANCODE_ESCAPE, ACTION_PAUSE},   {0}};
static const ActionKind BOUND_KEYS[BINDING_COUNT] = {ACTION_LEFT, ACTION_RIGHT,   ACTION_UP,
                                                     ACTION_DOWN, ACTION_CONFIRM, ACTION_RESTART};
static const Meaning PAD_BUTTONS[] = {{PAD(DPAD_LEFT) | PAD_STICK(BUTTON_LEFT), ACTION_LEFT},
                                      {PAD(DPAD_RIGHT) | PAD_STICK(BUTTON_RIGHT), ACTION_RIGHT},
                                      {PAD(DPAD_UP) | PAD_STICK(BUTTON_UP), ACTION_UP},
                                      {PAD(DPAD_DOWN) | PAD_STICK(BUTTON_DOWN), ACTION_DOWN},
                                      {PAD(A), ACTION_CONFIRM},
                                      {PAD(B), ACTION_BACK},
                                      {PAD(START), ACTION_PAUSE},
                                      {PAD(BACK), ACTION_LEAVE},
                                      {0}};

// The tuner leaves the arrows, the jump keys, the stick and A to the cat. I, J, K and L are a
// second set of arrows, so they go by position. The tools go by letter.
static const Meaning TUNER_KEYS[] = {{SDL_SCANCODE_I, ACTION_NEXT_WIDGET, -1},
                                     {SDL_SCANCODE_K, ACTION_NEXT_WIDGET, 1},
                                     {SDL_SCANCODE_J, ACTION_NUDGE, -1},
                                     {SDL_SCANCODE_L, ACTION_NUDGE, 1},
                                     {SDL_SCANCODE_PAGEUP, ACTION_NEXT_SECTION, -1},
                                     {SDL_SCANCODE_PAGEDOWN, ACTION_NEXT_SECTION, 1},
                                     {SDL_SCANCODE_RETURN, ACTION_ACTIVATE},
                                     {SDL_SCANCODE_KP_ENTER, ACTION_ACTIVATE},
                                     {SDL_SCANCODE_BACKSPACE, ACTION_ERASE},
                                     {SDL_SCANCODE_DELETE, ACTION_ERASE},
                                     {SDL_SCANCODE_O, ACTION_NEXT_PRESET, 1},
                                     {0}};
static const Meaning TUNER_LETTERS[] = {
    {SDLK_f, ACTION_TOOL, TOOL_FLIP},  {SDLK_v, ACTION_TOOL, TOOL_ROUTE},
    {SDLK_p, ACTION_TOOL, TOOL_PAUSE}, {SDLK_n, ACTION_TOOL, TOOL_STEP},
    {SDLK_m, ACTION_TOOL, TOOL_SLOW},  {SDLK_b, ACTION_TOOL, TOOL_REWIND},
    {SDLK_h, ACTION_TOOL, TOOL_BOXES}, {0}};
static const Meaning TUNER_CTRL_LETTERS[] = {{SDLK_s, ACTION_TOOL, TOOL_SAVE},
                                             {SDLK_z, ACTION_TOOL, TOOL_UNDO},
                                             {SDLK_r, ACTION_TOOL, TOOL_RESET},
                                             {0}};
static const Meaning TUNER_PAD[] = {{PAD(DPAD_UP), ACTION_NEXT_WIDGET, -1},
                                    {PAD(DPAD_DOWN), ACTION_NEXT_WIDGET, 1},
                                    {PAD(DPAD_LEFT), ACTION_NUDGE, -1},
                                    {PAD(DPAD_RIGHT), ACTION_NUDGE, 1},
                                    {PAD(X), ACTION_ACTIVATE},
                                    {PAD(B), ACTION_TOOL, TOOL_UNDO},
                                    {PAD(LEFTSHOULDER), ACTION_TOOL, TOOL_REWIND},
                                    {PAD(RIGHTSHOULDER), ACTION_TOOL, TOOL_FLIP},
                                    {0}};

static const Meaning TYPING_LETTERS[] = {{SDLK_BACKSPACE, ACTION_ERASE},
                                         {SDLK_RETURN, ACTION_ACTIVATE},
                                         {SDLK_KP_ENTER, ACTION_ACTIVATE},
                                         {SDLK_ESCAPE, ACTION_CANCEL},
                                         {0}};
static const Meaning TYPING_PAD[] = {{PAD(X), ACTION_ACTIVATE}, {PAD(B), ACTION_CANCEL}, {0}};

static Action of_key(const Meaning *table, unsigned key)
{
    while (table->code && table->code != key) {
        table++;
    }
    return (Action){table->kind, table->value};
}

static Action of_buttons(const Meaning *table, PadButtons buttons)
{
    while (table->code && !(table->code & buttons)) {
        table++;
    }
    return (Action){table->kind, table->value};
}

static Action of_tuner_key(SDL_Keysym key)
{
    Action action = of_key(TUNER_KEYS, key.scancode);
    if (key.mod & KMOD_SHIFT) {
        action.value *= action.kind == ACTION_NUDGE         ? 10
                        : action.kind == ACTION_NEXT_PRESET ? -1
                                                            : 1;
    }
    return action.kind
               ? action
               : of_key(key_has_ctrl(key) ? TUNER_CTRL_LETTERS : TUNER_LETTERS, (unsigned)key.sym);
}

static Action of_plain_key(const SDL_KeyboardEvent *event, InputMode mode, int binding)
{
    SDL_Scancode key = event->keysym.scancode;
    ActionKind kind = of_key(FIXED_KEYS, key).kind;
    kind = kind == ACTION_NONE && binding >= 0 ? BOUND_KEYS[binding] : kind;
    if (event->repeat) { // it scrolls a menu, but it is not a press
        return (Action){kind <= ACTION_DOWN ? kind : ACTION_NONE};
    }
    bool reserved = key == SDL_SCANCODE_UNKNOWN || key == SDL_SCANCODE_TAB || kind == ACTION_PAUSE;
    return mode == INPUT_BINDING && !reserved ? (Action){ACTION_BIND, (int)key} : (Action){kind};
}

static Action of_key_press(const SDL_KeyboardEvent *event, InputMode mode, Controls *controls)
{
    SDL_Keysym key = event->keysym;
    bool ctrl = key_has_ctrl(key);
    if (!event->repeat && key.sym == SDLK_q && (key.mod & KMOD_CTRL)) {
        return (Action){ACTION_QUIT};
    }
    if (!event->repeat && key.scancode == SDL_SCANCODE_F11) {
        return (Action){ACTION_FULL_SCREEN};
    }
    if (!event->repeat && key.scancode == SDL_SCANCODE_TAB && !(key.mod & KMOD_ALT) &&
        mode >= INPUT_PLAY) {
        return (Action){ACTION_TOGGLE_TUNER};
    }
    if (mode == INPUT_NAME || (mode == INPUT_NUMBER && !ctrl)) {
        return of_key(TYPING_LETTERS, (unsigned)key.sym);
    }
    int binding = ctrl ? -1 : binding_of_key(controls->options, key.scancode);
    if (mode >= INPUT_TUNER && binding < 0 && of_tuner_key(key).kind) {
        return of_tuner_key(key);
    }
    controls_note_key(controls, event);
    return ctrl ? (Action){0} : of_plain_key(event, mode, binding);
}

static Action of_pad_press(const SDL_Event *event, InputMode mode, Controls *controls)
{
    PadButtons button = pad_button(&event->cbutton);
    if (button == PAD(Y) && mode >= INPUT_PLAY) {
        return (Action){ACTION_TOGGLE_TUNER};
    }
    if (mode >= INPUT_NUMBER) {
        return of_buttons(TYPING_PAD, button);
    }
    PadButtons pressed = controls_note_pad(controls, event);
    Action action = of_buttons(TUNER_PAD, mode == INPUT_TUNER ? button : 0);
    return action.kind ? action : of_buttons(PAD_BUTTONS, pressed);
}

Action action_of_event(const SDL_Event *event, InputMode mode, Controls *controls,
                       const Video *video)
{
    Action action;
    switch (event->type) {
    case SDL_KEYDOWN:
        action = of_key_press(&event->key, mode, controls);
        action.from_key = true;
        action.repeat = event->key.repeat;
        action.with_ctrl = key_has_ctrl(event->key.keysym);
        return action;
    case SDL_KEYUP:
        controls_note_key(controls, &event->key);
        action = of_key(TUNER_LETTERS, (unsigned)event->key.keysym.sym);
        return (Action){action.value == TOOL_REWIND ? ACTION_END_REWIND : ACTION_RELEASE};
    case SDL_CONTROLLERBUTTONDOWN:
        action = of_pad_press(event, mode, controls);
        action.from_pad = true;
        return action;
    case SDL_CONTROLLERBUTTONUP:
        controls_note_pad(controls, event);
        action = of_buttons(TUNER_PAD, pad_button(&event->cbutton));
        return (Action){action.value == TOOL_REWIND ? ACTION_END_REWIND : ACTION_RELEASE};
    case SDL_CONTROLLERDEVICEREMOVED:
        controls_note_pad(controls, event);
        return (Action){ACTION_END_REWIND};
    case SDL_TEXTINPUT:
        return (Action){ACTION_TEXT, .text = event->text.text};
    case SDL_MOUSEMOTION:
        return (Action){ACTION_POINT, event->motion.xrel || event->motion.yrel,
                        video_picture_point(video, event->motion.x, event->motion.y)};
    case SDL_MOUSEBUTTONDOWN:
        return (Action){event->button.button == SDL_BUTTON_LEFT ? ACTION_CLICK : ACTION_OTHER_CLICK,
                        .at = video_picture_point(video, event->button.x, event->button.y)};
    case SDL_MOUSEBUTTONUP:
        return (Action){ACTION_END_CLICK};
    case SDL_MOUSEWHEEL:
        return (Action){ACTION_SCROLL, -event->wheel.y};
    case SDL_WINDOWEVENT:
        return (Action){event->window.event == SDL_WINDOWEVENT_FOCUS_LOST     ? ACTION_FOCUS_LOST
                        : event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED ? ACTION_FOCUS_GAINED
                                                                              : ACTION_NONE};
    case SDL_QUIT:
        return (Action){ACTION_CLOSE_WINDOW};
    default: // a stick, or a pad plugged in
        return of_buttons(PAD_BUTTONS, controls_note_pad(controls, event));
    }
}

Action action_of_held_dpad(const Controls *controls)
{
    PadButtons dpad = PAD(DPAD_UP) | PAD(DPAD_DOWN) | PAD(DPAD_LEFT) | PAD(DPAD_RIGHT);
    Action action = of_buttons(TUNER_PAD, pads_held(&controls->pads) & dpad);
    action.repeat = true;
    return action;
}
