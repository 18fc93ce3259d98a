// One stretch of a route, from a landing to the next, and whether other inputs would do its job.
#pragma once

#include "../play/copy_pool.h"
#include "button_changes.h"

typedef struct {
    const Playthrough *route;
    int first, last; // ticks
    bool needs_coins;
} Stretch;

// The inputs that took the player to where the stretch ends, or to a win; none if they did not.
typedef struct {
    InputList inputs;
    Sighting seen;
} StretchArrival;

// Plays the changes, which are from the start of the route. If the player then stands near the end
// of the stretch, it takes a moment to react, and walks the rest.
StretchArrival stretch_play(const Stretch *stretch, const ButtonChanges *changes, Driver *driver);
