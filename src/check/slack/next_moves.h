// Which press or release to try next on a trajectory, and roughly when.
#pragma once

#include "plan.h"
#include "trajectory.h"

enum { MOST_NEXT_MOVES = 24 };

// In place of a change of the plan. The last two have a `tick`.
enum { ANYWHERE = -1, AS_BEFORE = -2, BACK_TO_LADDER = -3 };

typedef struct {
    Input held; // after it
    int next;   // the plan's change that is due after it
    int like;   // the plan's change that says where to make it
    bool strays;
    int tick;
} NextMove;

typedef struct {
    NextMove items[MOST_NEXT_MOVES];
    int count;
} NextMoves;

// Adds what the plan says to do when its change `next` is due and these buttons are held.
void next_moves_in_plan(const Plan *plan, int next, Input held, NextMoves *moves);

// Adds what else a player might do: repeat or skip a little of the plan, or use any other button.
void next_moves_that_stray(const Plan *plan, int next, Trajectory *trajectory, NextMoves *moves);

// A player who has stopped beside a ladder, and not at it, can walk on or back and stop again.
bool next_move_to_ladder(const Plan *plan, int next, Trajectory *trajectory, NextMove *move);
