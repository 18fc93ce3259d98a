#include "controls.h"

#include <string.h>

static const Nav ACTION_NAVS[ACTION_COUNT] = {NAV_LEFT, NAV_RIGHT,   NAV_UP,
                                              NAV_DOWN, NAV_CONFIRM, NAV_RESTART};

int action_of_key(const Options *options, SDL_Scancode key)
{
    for (int action = 0; key != SDL_SCANCODE_UNKNOWN && action < ACTION_COUNT; action++) {
        if (options->keys[action][0] == (int)key || options->keys[action][1] == (int)key) {
            return action;
        }
    }
    return -1;
}

static void latch(Controls *controls, Input buttons)
{
    controls->ignored &= (Input)~buttons;
    controls->tapped |= buttons;
    controls->repressed |= buttons & controls->last & (BUTTON_JUMP | BUTTON_UP);
}

// These work in menus however the keys have been rebound, so that nobody is locked out.
static Nav fixed_nav_of_key(SDL_Scancode key)
{
    switch (key) {
    case SDL_SCANCODE_LEFT:
        return NAV_LEFT;
    case SDL_SCANCODE_RIGHT:
        return NAV_RIGHT;
    case SDL_SCANCODE_UP:
        return NAV_UP;
    case SDL_SCANCODE_DOWN:
        return NAV_DOWN;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        return NAV_CONFIRM;
    case SDL_SCANCODE_ESCAPE:
        return NAV_PAUSE;
    default:
        return NAV_NONE;
    }
}

static Nav handle_key(Controls *controls, const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = event->keysym.scancode;
    if (event->state != SDL_PRESSED || (event->keysym.mod & (KMOD_CTRL | KMOD_GUI))) {
        controls->key_down[key] = false;
        return NAV_NONE;
    }
    int action = action_of_key(controls->options, key);
    Nav nav = fixed_nav_of_key(key);
    nav = nav == NAV_NONE && action >= 0 ? ACTION_NAVS[action] : nav;
    controls->key_down[key] = true;
    if (event->repeat) { // it scrolls a menu, but it is not a press
        return nav <= NAV_DOWN ? nav : NAV_NONE;
    }
    if (action >= 0 && action < BUTTON_COUNT) {
        latch(controls, (Input)(1 << action));
    }
    return nav;
}

static Nav nav_of_pad(PadButtons pressed)
{
    static const struct {
        PadButtons buttons;
        Nav nav;
    } MEANINGS[] = {
        {PAD(DPAD_LEFT) | PAD_STICK(BUTTON_LEFT), NAV_LEFT},
        {PAD(DPAD_RIGHT) | PAD_STICK(BUTTON_RIGHT), NAV_RIGHT},
        {PAD(DPAD_UP) | PAD_STICK(BUTTON_UP), NAV_UP},
        {PAD(DPAD_DOWN) | PAD_STICK(BUTTON_DOWN), NAV_DOWN},
        {PAD(A), NAV_CONFIRM},
        {PAD(B), NAV_BACK},
        {PAD(START), NAV_PAUSE},
        {PAD(BACK), NAV_LEAVE},
    };
    for (size_t i = 0; i < SDL_arraysize(MEANINGS); i++) {
        if (pressed & MEANINGS[i].buttons) {
            return MEANINGS[i].nav;
        }
    }
    return NAV_NONE;
}

static Input input_of_pad(const Controls *controls, PadButtons buttons)
{
    static const PadButtons DPAD[] = {PAD(DPAD_LEFT), PAD(DPAD_RIGHT), PAD(DPAD_UP),
                                      PAD(DPAD_DOWN)};
    Input input = buttons & PAD(A) ? BUTTON_JUMP : 0;
    for (int i = 0; i < 4; i++) {
        if (buttons & (PAD_STICK(1 << i) | (controls->dpad_taken ? 0 : DPAD[i]))) {
            input |= (Input)(1 << i);
        }
    }
    return input;
}

Nav controls_handle(Controls *controls, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        return handle_key(controls, &event->key);
    }
    PadButtons pressed = pads_handle(&controls->pads, event);
    latch(controls, input_of_pad(controls, pressed) & (Input)~BUTTON_UP);
    return nav_of_pad(pressed);
}

Input controls_next_input(Controls *controls, bool up_jumps)
{
    Input held = input_of_pad(controls, pads_held(&controls->pads));
    held &= up_jumps ? (Input)~BUTTON_UP : held;
    for (int action = 0; action < BUTTON_COUNT; action++) {
        const int *keys = controls->options->keys[action];
        if ((keys[0] && controls->key_down[keys[0]]) || (keys[1] && controls->key_down[keys[1]])) {
            held |= (Input)(1 << action);
        }
    }
    controls->ignored &= held;
    held &= (Input)~controls->ignored;

    // The step sees a press only as a change, so a second press waits behind one tick of release.
    controls->last = (held | controls->tapped) & (Input)~controls->repressed;
    controls->tapped = controls->repressed;
    controls->repressed = 0;
    return controls->last;
}

void controls_forget_presses(Controls *controls)
{
    controls->tapped = controls->repressed = controls->last = 0;
    controls->ignored = BUTTON_JUMP | BUTTON_UP;
}

void controls_release_all(Controls *controls)
{
    memset(controls->key_down, 0, sizeof controls->key_down);
    pads_release_all(&controls->pads);
    controls_forget_presses(controls);
}
