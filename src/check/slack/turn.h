// A position in the game that solver.h describes, and what to do there.
#pragma once

#include "stepper.h"

enum { MOST_SLIPS = 2 };

typedef struct {
    Moment moment;
    int next;         // the plan's change that is due
    int slips;        // that the opponent has left
    bool has_slipped; // on the way here

    // The solver keeps the rest.
    Input just_moved; // the fingers that changed at this very tick
    int slips_until;  // the change from which the opponent has none left
    int liberty;      // how many more times the player may stray from the plan, in this stage
    int stage;        // the furthest that it has been in
    int horizon;      // the stage that it is enough to get to
} Turn;

typedef struct {
    int width, slips, horizon; // that it is known to be good for
    bool wins;                 // with no more changes
    int ticks;                 // until the middle of the window, or until it wins
    Input held;                // after the change
    int next;                  // and the plan's change that is then due
} Decision;
