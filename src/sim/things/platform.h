// A moving platform carries what stands on it, pushes what is in its way, and crushes what cannot
// give way.
#pragma once

#include "body.h"

typedef struct {
    Vec carried; // the velocity of the platform underfoot
    bool riding, crushed, bounced;
} Ride;

// Gives `body` the effect of the move that every platform made in this tick.
Ride platforms_move_body(Body *body, Direction down, double bounce, const StepContext *context);
