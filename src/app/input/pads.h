// Gamepads, plugged in and pulled out at any time, all read as one.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// A bit for each of SDL's buttons, and four more for the left stick as a set of arrows.
typedef uint32_t PadButtons;
#define PAD(name) (1U << SDL_CONTROLLER_BUTTON_##name)
#define PAD_STICK(arrows) ((PadButtons)(arrows) << 28)

enum { MOST_PADS = 8 };

typedef struct {
    SDL_GameController *handles[MOST_PADS];
    PadButtons held[MOST_PADS];
} Pads;

// Returns the buttons that this event pressed.
PadButtons pads_handle(Pads *pads, const SDL_Event *event);
PadButtons pad_button(const SDL_ControllerButtonEvent *event);
PadButtons pads_held(const Pads *pads);
void pads_release_all(Pads *pads);
