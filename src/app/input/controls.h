// What is held on the keys and pads, as the Input of each tick.
//
// Presses are latched from events. Polling the keyboard instead would miss a tap that begins and
// ends between two ticks.
#pragma once

#include "input.h"
#include "options.h"
#include "pads.h"

typedef struct {
    const Options *options;
    bool key_down[SDL_NUM_SCANCODES];
    Pads pads;
    Input touched;   // held on a touch screen
    Input tapped;    // pressed since the last tick
    Input repressed; // pressed again while the last tick still saw them held
    Input last;
    Input ignored;         // held since a menu
    bool dpad_taken;       // by the tuner, which leaves the stick to play with
    bool on_pad;           // the last press was a pad's, so prompts name its buttons
    bool on_touch;         // likewise, a finger's
    char typed[2];         // the text of the last key, where SDL gave none
    double repeat_seconds; // until a held D-pad repeats
} Controls;

void controls_note_key(Controls *controls, const SDL_KeyboardEvent *event);

// Returns the buttons that this event pressed.
PadButtons controls_note_pad(Controls *controls, const SDL_Event *event);

// Takes all that the fingers hold, and returns what of it is new. Bindings play no part.
Input controls_note_touch(Controls *controls, Input held);

static inline bool key_has_ctrl(SDL_Keysym key)
{
    return key.mod & (KMOD_CTRL | KMOD_GUI);
}

// The Binding that a key or a PadCode has in its table, or -1.
int binding_of(const BindingTable table, int code);

// The buttons for the next tick. A stick or a thumb is never quite level, so its Up must not jump.
// Where the bend button is a toggle, a press reverses `bending`; so it is never out of step with
// the world.
Input controls_next_input(Controls *controls, bool up_jumps, bool bending);

// On leaving a menu: what was pressed there is not for the game. A jump button that is down counts
// only once it has been pressed again, unless it is among `still_held`, which the player in the
// world is holding already: a pause must not cut a jump short.
void controls_forget_presses(Controls *controls, Input still_held);

// Forgets all that is held, as when the window loses focus and releases would go elsewhere.
void controls_release_all(Controls *controls);
