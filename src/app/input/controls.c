#include "controls.h"

#include <string.h>

int binding_of(const BindingTable table, int code)
{
    for (int binding = 0; code != 0 && binding < BINDING_COUNT; binding++) {
        if (table[binding][0] == code || table[binding][1] == code) {
            return binding;
        }
    }
    return -1;
}

// Bending is on both Shifts and both triggers, unless the second has been given another job.
static bool twin_bends(const BindingTable table, int usual, int twin)
{
    return binding_of(table, usual) == BINDING_BEND && binding_of(table, twin) < 0;
}

static bool right_shift_bends(const Controls *controls)
{
    return twin_bends(controls->options->keys, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT);
}

static void latch(Controls *controls, Input buttons)
{
    controls->ignored &= (Input)~buttons;
    controls->tapped |= buttons;
    controls->repressed |= buttons & controls->last & (BUTTON_JUMP | BUTTON_UP);
}

void controls_note_key(Controls *controls, const SDL_KeyboardEvent *event)
{
    bool down = event->state == SDL_PRESSED;
    int binding = binding_of(controls->options->keys, (int)event->keysym.scancode);
    if (event->keysym.scancode == SDL_SCANCODE_RSHIFT && right_shift_bends(controls)) {
        binding = BINDING_BEND;
    }
    controls->key_down[event->keysym.scancode] = down;
    if (down && !event->repeat && binding >= 0) {
        latch(controls, BINDINGS[binding].button);
    }
}

static Input input_of_pad(const Controls *controls, PadButtons buttons)
{
    buttons &= controls->dpad_taken ? ~PAD_DPAD : buttons;
    Input input = (Input)(buttons / PAD_STICK(1)); // the stick's bits are the arrows' own
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        if (buttons & 1U << controls->options->pad[binding][0]) {
            input |= BINDINGS[binding].button;
        }
    }
    if (buttons & PAD(LEFT_TRIGGER) &&
        twin_bends(controls->options->pad, PAD_RIGHT_TRIGGER, PAD_LEFT_TRIGGER)) {
        input |= BUTTON_BEND;
    }
    return input;
}

PadButtons controls_note_pad(Controls *controls, const SDL_Event *event)
{
    PadButtons pressed = pads_handle(&controls->pads, event);
    latch(controls, input_of_pad(controls, pressed) & (Input)~BUTTON_UP);
    controls->on_pad = pressed || (controls->on_pad && event->type != SDL_CONTROLLERDEVICEREMOVED);
    return pressed;
}

Input controls_note_touch(Controls *controls, Input held)
{
    Input pressed = held & (Input)~controls->touched;
    controls->touched = held;
    latch(controls, pressed & (Input)~BUTTON_UP);
    return pressed;
}

Input controls_next_input(Controls *controls, bool up_jumps, bool bending)
{
    Input held = input_of_pad(controls, pads_held(&controls->pads)) | controls->touched;
    held &= up_jumps ? (Input)~BUTTON_UP : held;
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        const int *keys = controls->options->keys[binding];
        if ((keys[0] && controls->key_down[keys[0]]) || (keys[1] && controls->key_down[keys[1]])) {
            held |= BINDINGS[binding].button;
        }
    }
    if (controls->key_down[SDL_SCANCODE_RSHIFT] && right_shift_bends(controls)) {
        held |= BUTTON_BEND;
    }
    if (controls->options->bend_toggles) {
        bool pressed = controls->tapped & BUTTON_BEND;
        held = (held & (Input)~BUTTON_BEND) | (bending != pressed ? BUTTON_BEND : 0);
        controls->tapped &= (Input)~BUTTON_BEND;
    }
    controls->ignored &= held;
    held &= (Input)~controls->ignored;

    // The step sees a press only as a change, so a second press waits behind one tick of release.
    controls->last = (held | controls->tapped) & (Input)~controls->repressed;
    controls->tapped = controls->repressed;
    controls->repressed = 0;
    return controls->last;
}

void controls_forget_presses(Controls *controls, Input still_held)
{
    controls->tapped = controls->repressed = 0;
    controls->last = still_held;
    controls->ignored = (BUTTON_JUMP | BUTTON_UP) & (Input)~still_held;
}

void controls_release_all(Controls *controls)
{
    memset(controls->key_down, 0, sizeof controls->key_down);
    controls->touched = 0;
    pads_release_all(&controls->pads);
    controls_forget_presses(controls, controls->last);
}
