// Plays the game on from a slip, with exact states and by any way that the solver finds. The solver
// sees only a few stages ahead, so at a dead end this goes back, and plays with more care.
#pragma once

#include "solver.h"

// True if it wins, or makes a change in a stage after `last_stage`. The solver looks for changes as
// for windows of `width`.
bool playout_gets_on(Solver *solver, Turn turn, int width, int last_stage);
