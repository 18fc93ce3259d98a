// A moving platform carries what stands on it, pushes what is in its way, and crushes what cannot
// give way.
#pragma once

#include "body.h"
#include "step_context.h"

typedef struct {
    Vec carried; // the velocity of the platform underfoot
    bool crushed;
} Ride;

// Gives `body` the effect of the move that every platform made in this tick.
Ride platforms_move_body(Body *body, Direction down, const StepContext *context);
