#include "action.h"

#include "key_letters.h"

#define FIRST_REPEAT_SECONDS 0.35
#define REPEAT_SECONDS 0.06

typedef struct {
    unsigned code; // a scancode, a letter or some PadButtons, as its table says
    ActionKind kind;
    int value;
} ActionMapping;

// These work in menus however the keys have been rebound, so that nobody is locked out.
static const ActionMapping FIXED_KEYS[] = {
    {SDL_SCANCODE_LEFT, ACTION_LEFT},      {SDL_SCANCODE_RIGHT, ACTION_RIGHT},
    {SDL_SCANCODE_UP, ACTION_UP},          {SDL_SCANCODE_DOWN, ACTION_DOWN},
    {SDL_SCANCODE_RETURN, ACTION_CONFIRM}, {SDL_SCANCODE_KP_ENTER, ACTION_CONFIRM},
    {SDL_SCANCODE_ESCAPE, ACTION_PAUSE},   {0}};
static const ActionKind BOUND_KEYS[BINDING_COUNT] = {
    [BINDING_LEFT] = ACTION_LEFT,    [BINDING_RIGHT] = ACTION_RIGHT,
    [BINDING_UP] = ACTION_UP,        [BINDING_DOWN] = ACTION_DOWN,
    [BINDING_JUMP] = ACTION_CONFIRM, [BINDING_RESTART] = ACTION_RESTART};
static const ActionMapping PAD_BUTTONS[] = {{PAD(LEFT) | PAD_STICK(BUTTON_LEFT), ACTION_LEFT},
                                            {PAD(RIGHT) | PAD_STICK(BUTTON_RIGHT), ACTION_RIGHT},
                                            {PAD(UP) | PAD_STICK(BUTTON_UP), ACTION_UP},
                                            {PAD(DOWN) | PAD_STICK(BUTTON_DOWN), ACTION_DOWN},
                                            {PAD(A), ACTION_CONFIRM},
                                            {PAD(B), ACTION_BACK},
                                            {PAD(START), ACTION_PAUSE},
                                            {PAD(BACK), ACTION_LEAVE},
                                            {0}};

// The tuner leaves the arrows, the jump keys, the stick and A to the cat. I, J, K and L are a
// second set of arrows, so they go by position. The tools go by letter.
static const ActionMapping TUNER_KEYS[] = {{SDL_SCANCODE_I, ACTION_NEXT_WIDGET, -1},
                                           {SDL_SCANCODE_K, ACTION_NEXT_WIDGET, 1},
                                           {SDL_SCANCODE_J, ACTION_NUDGE, -1},
                                           {SDL_SCANCODE_L, ACTION_NUDGE, 1},
                                           {SDL_SCANCODE_PAGEUP, ACTION_NEXT_SECTION, -1},
                                           {SDL_SCANCODE_PAGEDOWN, ACTION_NEXT_SECTION, 1},
                                           {SDL_SCANCODE_RETURN, ACTION_ACTIVATE},
                                           {SDL_SCANCODE_KP_ENTER, ACTION_ACTIVATE},
                                           {SDL_SCANCODE_BACKSPACE, ACTION_ERASE},
                                           {SDL_SCANCODE_DELETE, ACTION_ERASE},
                                           {SDL_SCANCODE_U, ACTION_NEXT_PAGE},
                                           {SDL_SCANCODE_O, ACTION_NEXT_PRESET, 1},
                                           {0}};
static const ActionMapping TUNER_LETTERS[] = {{SDLK_f, ACTION_TOOL, TOOL_FLIP},
                                              {SDLK_v, ACTION_TOOL, TOOL_ROUTE},
                                              {SDLK_p, ACTION_TOOL, TOOL_PAUSE},
                                              {SDLK_n, ACTION_TOOL, TOOL_STEP},
                                              {SDLK_m, ACTION_TOOL, TOOL_SLOW},
                                              {SDLK_b, ACTION_TOOL, TOOL_REWIND},
                                              {SDLK_h, ACTION_TOOL, TOOL_BOXES},
                                              {SDLK_g, ACTION_TOOL, TOOL_ARC},
                                              {0}};
static const ActionMapping TUNER_CTRL_LETTERS[] = {{SDLK_s, ACTION_TOOL, TOOL_SAVE},
                                                   {SDLK_z, ACTION_TOOL, TOOL_UNDO},
                                                   {SDLK_r, ACTION_TOOL, TOOL_RESET},
                                                   {0}};
static const ActionMapping TUNER_PAD[] = {{PAD(UP), ACTION_NEXT_WIDGET, -1},
                                          {PAD(DOWN), ACTION_NEXT_WIDGET, 1},
                                          {PAD(LEFT), ACTION_NUDGE, -1},
                                          {PAD(RIGHT), ACTION_NUDGE, 1},
                                          {PAD(X), ACTION_ACTIVATE},
                                          {PAD(B), ACTION_TOOL, TOOL_UNDO},
                                          {PAD(LEFT_SHOULDER), ACTION_TOOL, TOOL_REWIND},
                                          {PAD(RIGHT_SHOULDER), ACTION_TOOL, TOOL_FLIP},
                                          {PAD(RIGHT_STICK), ACTION_TOOL, TOOL_ARC},
                                          {0}};

static const ActionMapping TYPING_LETTERS[] = {{SDLK_BACKSPACE, ACTION_ERASE},
                                               {SDLK_RETURN, ACTION_ACTIVATE},
                                               {SDLK_KP_ENTER, ACTION_ACTIVATE},
                                               {SDLK_ESCAPE, ACTION_CANCEL},
                                               {0}};
static const ActionMapping TYPING_PAD[] = {{PAD(X), ACTION_ACTIVATE}, {PAD(B), ACTION_CANCEL}, {0}};

static Action of_key(const ActionMapping *table, unsigned key)
{
    while (table->code && table->code != key) {
        table++;
    }
    return (Action){table->kind, table->value};
}

static Action of_buttons(const ActionMapping *table, PadButtons buttons)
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
    return action.kind ? action : of_key(TUNER_LETTERS, (unsigned)key_letter(key));
}

static bool is_ctrl_key(SDL_Scancode key)
{
    return key == SDL_SCANCODE_LCTRL || key == SDL_SCANCODE_RCTRL || key == SDL_SCANCODE_LGUI ||
           key == SDL_SCANCODE_RGUI;
}

// Someone who jumps with Ctrl and runs with Q, as on a French keyboard, does not mean to quit.
static bool means_quit(SDL_Keysym key, InputMode mode, const Options *options)
{
    int ctrl = key.mod & KMOD_RCTRL ? SDL_SCANCODE_RCTRL : SDL_SCANCODE_LCTRL;
    bool both_play = (mode == INPUT_PLAY || mode == INPUT_TUNER) &&
                     binding_of(options->keys, ctrl) >= 0 &&
                     binding_of(options->keys, (int)key.scancode) >= 0;
    return key_letter(key) == SDLK_q && (key.mod & KMOD_CTRL) && !both_play;
}

static Action of_plain_key(const SDL_KeyboardEvent *event, InputMode mode, int binding)
{
    SDL_Scancode key = event->keysym.scancode;
    ActionKind kind = of_key(FIXED_KEYS, key).kind;
    kind = kind == ACTION_NONE && binding >= 0 ? BOUND_KEYS[binding] : kind;
    if (is_ctrl_key(key) && mode == INPUT_MENU) { // it may be the start of Ctrl+Q
        return (Action){0};
    }
    if (event->repeat) { // it scrolls a menu, but it is not a press
        return (Action){kind <= ACTION_DOWN ? kind : ACTION_NONE};
    }
    bool reserved = key == SDL_SCANCODE_UNKNOWN || key == SDL_SCANCODE_TAB || kind == ACTION_PAUSE;
    return mode == INPUT_BINDING && !reserved ? (Action){ACTION_BIND, (int)key} : (Action){kind};
}

// Text input comes on only after the frame in which typing begins. So the digit that begins it, and
// any keys that follow within that frame, bring no text of their own.
static Action of_typed_key(SDL_Keysym key, Controls *controls)
{
    controls->typed[0] = key_character(key);
    bool types = controls->typed[0] && !SDL_IsTextInputActive() && !key_has_ctrl(key);
    return types ? (Action){ACTION_TEXT, .text = controls->typed} : (Action){0};
}

static Action of_key_press(const SDL_KeyboardEvent *event, InputMode mode, Controls *controls)
{
    SDL_Keysym key = event->keysym;
    bool ctrl = key_has_ctrl(key);
    if (!event->repeat && means_quit(key, mode, controls->options)) {
        return (Action){ACTION_QUIT};
    }
    if (!event->repeat && key.scancode == SDL_SCANCODE_F11) {
        return (Action){ACTION_FULL_SCREEN};
    }
    if (!event->repeat && key.scancode == SDL_SCANCODE_TAB && !(key.mod & KMOD_ALT) &&
        mode >= INPUT_PLAY) {
        return (Action){ACTION_TOGGLE_TUNER};
    }
    if (mode == INPUT_NAME && ctrl && key_letter(key) == SDLK_s && !(key.mod & KMOD_ALT)) {
        return (Action){event->repeat ? ACTION_NONE : ACTION_ACTIVATE}; // Ctrl+Alt may be AltGr
    }
    if (mode == INPUT_NAME || (mode == INPUT_NUMBER && !ctrl)) {
        Action action = of_key(TYPING_LETTERS, (unsigned)key.sym);
        return action.kind ? action : of_typed_key(key, controls);
    }
    Action shortcut = of_key(TUNER_CTRL_LETTERS, (unsigned)key_letter(key));
    if (mode >= INPUT_TUNER && ctrl && shortcut.kind) {
        return shortcut;
    }
    int binding = binding_of(controls->options->keys, (int)key.scancode);
    if (mode >= INPUT_TUNER && binding < 0 && of_tuner_key(key).kind) {
        return of_tuner_key(key);
    }
    if (mode == INPUT_TUNER && binding < 0 && of_typed_key(key, controls).kind) {
        return of_typed_key(key, controls);
    }
    controls_note_key(controls, event);
    return of_plain_key(event, mode, binding);
}

PadCode action_tuner_button(const Options *options, PadCode usual)
{
    int binding = binding_of(options->pad, (int)usual);
    if (binding < 0 || PAD_DPAD & 1U << usual) {
        return usual;
    }
    return binding == BINDING_JUMP && binding_of(options->pad, PAD_A) < 0 ? PAD_A : PAD_NONE;
}

static Action of_tuner_buttons(const Options *options, PadButtons buttons)
{
    const ActionMapping *row = TUNER_PAD;
    while (row->code && !(buttons & 1U << action_tuner_button(options, pad_code(row->code)))) {
        row++;
    }
    return (Action){row->kind, row->value};
}

// In a menu the buttons keep their usual meanings however they have been rebound.
static Action of_plain_buttons(PadButtons pressed, InputMode mode, const Options *options)
{
    PadCode code = pad_code(pressed);
    if (mode == INPUT_BINDING && code &&
        !(pressed & (PAD(START) | PAD(BACK) | PAD(GUIDE) | PAD(Y)))) {
        return (Action){ACTION_BIND, (int)code, .from_pad = true};
    }
    Action action = of_buttons(PAD_BUTTONS, pressed);
    bool restarts = binding_of(options->pad, (int)code) == BINDING_RESTART &&
                    (mode == INPUT_PLAY || mode == INPUT_TUNER || !action.kind);
    return restarts ? (Action){ACTION_RESTART} : action;
}

static Action of_pad_press(const SDL_Event *event, InputMode mode, Controls *controls)
{
    PadButtons button = pad_button(&event->cbutton);
    controls->on_pad = true;
    controls->repeat_seconds = FIRST_REPEAT_SECONDS;
    if (button == PAD(Y) && mode >= INPUT_PLAY) {
        return (Action){ACTION_TOGGLE_TUNER};
    }
    if (mode >= INPUT_NUMBER) {
        return of_buttons(TYPING_PAD, button);
    }
    PadButtons pressed = controls_note_pad(controls, event);
    Action action = of_tuner_buttons(controls->options, mode == INPUT_TUNER ? button : 0);
    return action.kind ? action : of_plain_buttons(pressed, mode, controls->options);
}

Action action_of_event(const SDL_Event *event, InputMode mode, Controls *controls,
                       const Video *video)
{
    Action action;
    switch (event->type) {
    case SDL_KEYDOWN:
        action = of_key_press(&event->key, mode, controls);
        controls->on_pad = controls->on_pad && event->key.repeat;
        action.from_key = true;
        action.repeat = event->key.repeat;
        action.with_ctrl = key_has_ctrl(event->key.keysym);
        return action;
    case SDL_KEYUP:
        controls_note_key(controls, &event->key);
        action = of_key(TUNER_LETTERS, (unsigned)key_letter(event->key.keysym));
        return (Action){action.value == TOOL_REWIND ? ACTION_END_REWIND : ACTION_RELEASE};
    case SDL_CONTROLLERBUTTONDOWN:
        action = of_pad_press(event, mode, controls);
        action.from_pad = true;
        return action;
    case SDL_CONTROLLERBUTTONUP:
        controls_note_pad(controls, event);
        action = of_tuner_buttons(controls->options, pad_button(&event->cbutton));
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
                        event->button.clicks,
                        video_picture_point(video, event->button.x, event->button.y)};
    case SDL_MOUSEBUTTONUP:
        return (Action){ACTION_END_CLICK};
    case SDL_MOUSEWHEEL:
        return (Action){ACTION_SCROLL, -event->wheel.y};
    case SDL_WINDOWEVENT:
        // On Windows, SDL can take the input method only from a window that has the focus.
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED && !SDL_IsTextInputActive()) {
            SDL_StopTextInput();
        }
        return (Action){event->window.event == SDL_WINDOWEVENT_FOCUS_LOST     ? ACTION_FOCUS_LOST
                        : event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED ? ACTION_FOCUS_GAINED
                                                                              : ACTION_NONE};
    case SDL_QUIT:
        return (Action){ACTION_CLOSE_WINDOW};
    case SDL_RENDER_DEVICE_RESET:
        return (Action){ACTION_TEXTURES_LOST};
    default: // a stick or trigger, or a pad plugged in
        return of_plain_buttons(controls_note_pad(controls, event), mode, controls->options);
    }
}

void action_listen_for_text(InputMode mode)
{
    if (mode >= INPUT_NUMBER && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (mode < INPUT_NUMBER && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

Action action_of_held_dpad(Controls *controls, double elapsed_seconds)
{
    controls->repeat_seconds -= elapsed_seconds;
    if (controls->repeat_seconds > 0) {
        return (Action){0};
    }
    controls->repeat_seconds = REPEAT_SECONDS;
    Action action = of_buttons(TUNER_PAD, pads_held(&controls->pads) & PAD_DPAD);
    action.repeat = true;
    return action;
}
