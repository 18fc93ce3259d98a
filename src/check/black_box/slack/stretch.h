// One stretch of a route, from a landing to the next, and whether other inputs would do its job.
#pragma once

#include "../play/copy_pool.h"
#include "button_changes.h"

typedef struct {
    const Playthrough *route;
    int first, last; // ticks
    bool needs_coins;
} Stretch;

// Moves on to the next. False at the end of the route.
bool stretch_next(Stretch *stretch);

// Whether a change is one of the stretch's that has to be timed. One at the very start can be made
// as early as one likes.
static inline bool stretch_times(const Stretch *stretch, const ButtonChange *change)
{
    return change->tick >= stretch->first && change->tick > 0;
}

// The inputs that took the player to where the stretch ends, or to a win; none if they did not.
typedef struct {
    InputList inputs;
    Sighting seen;
} StretchArrival;

// Whether it did arrive. This frees it.
static inline bool stretch_arrived(StretchArrival arrival)
{
    bool has_arrived = arrival.inputs.items != NULL;
    input_list_free(&arrival.inputs);
    return has_arrived;
}

// Plays the changes, which are from the start of the route. If the player then stands near the end
// of the stretch, it takes a moment to react, and walks the rest.
StretchArrival stretch_play(const Stretch *stretch, const ButtonChanges *changes, Driver *driver);
