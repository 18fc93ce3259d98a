// What a Plan lets the solver expect of a turn: how long its trajectory should last, where on that
// a change belongs, and what else may matter before it.
#pragma once

#include "next_moves.h"
#include "solver.h"

// The stepper must be in the turn's state.
void foresight_begin_trajectory(const Solver *solver, Trajectory *trajectory, Turn turn);

// Equal for turns that are all but the same. Movers matter wherever the trajectory is meant to go,
// so near them this begins the trajectory, and says so. The stepper must be in the turn's state.
uint64_t foresight_key(const Solver *solver, Trajectory *trajectory, Turn turn, bool *has_begun);

// Where on the trajectory a move belongs, if anywhere.
Passage foresight_passage(const Solver *solver, Trajectory *trajectory, NextMove move);
