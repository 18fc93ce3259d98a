#include "controls.h"

#include <string.h>

int binding_of_key(const Options *options, SDL_Scancode key)
{
    for (int binding = 0; key != SDL_SCANCODE_UNKNOWN && binding < BINDING_COUNT; binding++) {
        if (options->keys[binding][0] == (int)key || options->keys[binding][1] == (int)key) {
            return binding;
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

void controls_note_key(Controls *controls, const SDL_KeyboardEvent *event)
{
    bool down = event->state == SDL_PRESSED && !key_has_ctrl(event->keysym);
    int binding = binding_of_key(controls->options, event->keysym.scancode);
    controls->key_down[event->keysym.scancode] = down;
    if (down && !event->repeat && binding >= 0 && binding < BUTTON_COUNT) {
        latch(controls, (Input)(1 << binding));
    }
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

PadButtons controls_note_pad(Controls *controls, const SDL_Event *event)
{
    PadButtons pressed = pads_handle(&controls->pads, event);
    latch(controls, input_of_pad(controls, pressed) & (Input)~BUTTON_UP);
    return pressed;
}

Input controls_next_input(Controls *controls, bool up_jumps)
{
    Input held = input_of_pad(controls, pads_held(&controls->pads));
    held &= up_jumps ? (Input)~BUTTON_UP : held;
    for (int binding = 0; binding < BUTTON_COUNT; binding++) {
        const int *keys = controls->options->keys[binding];
        if ((keys[0] && controls->key_down[keys[0]]) || (keys[1] && controls->key_down[keys[1]])) {
            held |= (Input)(1 << binding);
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
