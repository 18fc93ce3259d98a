#include "pads.h"

#include "input.h"

// Of 32767. A worn stick rests well off centre, and one that hovers at the threshold must not
// flutter, so it has to go further to press than to stay pressed.
enum { STICK_PRESSES_AT = 14000, STICK_RELEASES_AT = 10000 };

static int slot_of(const Pads *pads, const SDL_GameController *handle)
{
    for (int i = 0; i < MOST_PADS; i++) {
        if (pads->handles[i] == handle) {
            return i;
        }
    }
    return -1;
}

static int slot_of_instance(const Pads *pads, SDL_JoystickID instance)
{
    SDL_GameController *handle = SDL_GameControllerFromInstanceID(instance);
    return handle ? slot_of(pads, handle) : -1;
}

// The "added" event carries a device index. Every other event carries an instance id.
static void plug(Pads *pads, int device_index)
{
    int slot = slot_of(pads, NULL);
    if (slot >= 0 && slot_of_instance(pads, SDL_JoystickGetDeviceInstanceID(device_index)) < 0) {
        pads->handles[slot] = SDL_GameControllerOpen(device_index);
    }
}

static void pull(Pads *pads, int slot)
{
    if (slot >= 0) {
        SDL_GameControllerClose(pads->handles[slot]);
        pads->handles[slot] = NULL;
        pads->held[slot] = 0;
    }
}

static PadButtons after_push(PadButtons held, PadButtons button, int push)
{
    bool down = push > (held & button ? STICK_RELEASES_AT : STICK_PRESSES_AT);
    return down ? held | button : held & ~button;
}

static PadButtons after_stick(PadButtons held, const SDL_ControllerAxisEvent *event)
{
    if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ||
        event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        bool left = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        return after_push(held, left ? PAD(LEFT_TRIGGER) : PAD(RIGHT_TRIGGER), event->value);
    }
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return held;
    }
    Axis axis = event->axis == SDL_CONTROLLER_AXIS_LEFTX ? AXIS_X : AXIS_Y;
    for (int sign = -1; sign <= 1; sign += 2) {
        held = after_push(held, PAD_STICK(input_toward(axis, sign)), sign * event->value);
    }
    return held;
}

PadButtons pad_button(const SDL_ControllerButtonEvent *event)
{
    return event->button < PAD_TOUCHPAD ? PAD(A) << event->button : 0;
}

PadCode pad_code(PadButtons buttons)
{
    for (PadCode code = PAD_A; code < PAD_CODE_COUNT; code++) {
        if (buttons & 1U << code) {
            return code;
        }
    }
    return PAD_NONE;
}

static PadButtons after_button(PadButtons held, const SDL_ControllerButtonEvent *event)
{
    return event->state == SDL_PRESSED ? held | pad_button(event) : held & ~pad_button(event);
}

PadButtons pads_handle(Pads *pads, const SDL_Event *event)
{
    bool is_stick = event->type == SDL_CONTROLLERAXISMOTION;
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug(pads, event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        pull(pads, slot_of_instance(pads, event->cdevice.which));
    } else if (is_stick || event->type == SDL_CONTROLLERBUTTONDOWN ||
               event->type == SDL_CONTROLLERBUTTONUP) {
        int slot = slot_of_instance(pads, is_stick ? event->caxis.which : event->cbutton.which);
        if (slot >= 0) {
            PadButtons before = pads->held[slot];
            pads->held[slot] = is_stick ? after_stick(before, &event->caxis)
                                        : after_button(before, &event->cbutton);
            PadButtons pressed = pads->held[slot] & ~before;
            if (pressed) {
                pads->last_type = SDL_GameControllerGetType(pads->handles[slot]);
            }
            return pressed;
        }
    }
    return 0;
}

PadButtons pads_held(const Pads *pads)
{
    PadButtons held = 0;
    for (int i = 0; i < MOST_PADS; i++) {
        held |= pads->held[i];
    }
    return held;
}

void pads_release_all(Pads *pads)
{
    SDL_zeroa(pads->held);
}
