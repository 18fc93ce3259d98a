// Gamepads, plugged in and pulled out at any time, all read as one.
#pragma once

#include "bindings.h"

#include <SDL.h>
#include <stdbool.h>

// A bit for each PadCode, and four more for the left stick as a set of arrows.
typedef uint32_t PadButtons;
#define PAD(name) (1U << PAD_##name)
#define PAD_DPAD (PAD(UP) | PAD(DOWN) | PAD(LEFT) | PAD(RIGHT))
#define PAD_STICK(arrows) ((PadButtons)(arrows) << 28)

enum { MOST_PADS = 8 };

typedef struct {
    SDL_GameController *handles[MOST_PADS];
    PadButtons held[MOST_PADS];
    SDL_GameControllerType last_type; // of the last one pressed
} Pads;

// Returns the buttons that this event pressed.
PadButtons pads_handle(Pads *pads, const SDL_Event *event);
PadButtons pad_button(const SDL_ControllerButtonEvent *event);

// The first of some buttons, or PAD_NONE. The stick is none.
PadCode pad_code(PadButtons buttons);
PadButtons pads_held(const Pads *pads);
void pads_release_all(Pads *pads);
