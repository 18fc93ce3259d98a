// Finds the widest windows that a whole plan has. It follows the plan from the start, through the
// middle of each window, and narrows the windows wherever it must.
#pragma once

#include "solver.h"

typedef struct {
    Solver *solver;
    int width; // so far
    int least; // it gives up below this
    bool is_whole;

    Decision *decisions; // that it has followed; the last wins if it is whole
    int count;
    Script route;
    Turn turn;
    char *state;          // of the turn
    int furthest, stalls; // the plan's change that has been due, and the turns since it was

    int wanted;          // a width, which the caller may set...
    int64_t sound_ticks; // ...and for how long the route has had it

    // While the width is being narrowed: the most that is known to work here, and the least not to.
    int passes, fails;
    Decision found; // at the width that works
} Walkthrough;

Walkthrough walkthrough_begin(Solver *solver, int width, int least);
bool walkthrough_go_on(Walkthrough *walkthrough); // false once it is whole, or has given up
void walkthrough_free(Walkthrough *walkthrough);  // but not its solver
