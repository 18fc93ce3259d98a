// Whether a player who follows a Plan has a window of one width for each press and release. It is a
// game: the player names the window, an opponent picks the tick within it, and the player adapts.
// The opponent picks the middle, except for one or two `slips` close together, which keeps the game
// small. After the last slip the player needs only some way on, and has few tries to find it.
//
// The search is depth first, and looks only a few stages ahead. States that are all but the same
// share one answer, and only some ticks inside a window are tried. So what it finds is a strong
// guess, which showing.c then plays out exactly.
#pragma once

#include "memo.h"
#include "plan.h"
#include "trajectory.h"

enum { MOST_DEPTH = 96 };

// How hard to try.
typedef struct {
    int liberty; // in each stage
    int64_t steps;
} Patience;

typedef struct {
    Stepper *stepper;
    Plan plan;
    const HashSet *finish; // places that count as the goal; or NULL
    int width;
    bool any_way_will_do; // after the last slip, even one that strays with no window
    Memo won;

    // For the call that is under way.
    HashSet lost; // it has the turns that are being solved too
    int liberty;
    int64_t last_step;
    Trajectory trajectories[MOST_DEPTH];
    char *states; // one for each depth
} Solver;

typedef enum {
    SOLVE_AS_KNOWN, // by the answer for a state that is all but the same, if there is one
    SOLVE_AFRESH,   // for this very state
    SOLVE_LENIENTLY // for a state that the player need not be in: a change at once needs no window
} Solving;

// It takes over the plan.
Solver *solver_new(Stepper *stepper, Plan plan, const HashSet *finish);
void solver_free(Solver *solver);

// Whether the player wins from here. It takes as little liberty as will do.
bool solver_solve(Solver *solver, Turn turn, Solving how, Patience patience, Decision *decision);

// Holds the turn's buttons for some ticks and then makes the decision's change. The new turn's
// state is saved in `state`. False if the player has died or won by then.
bool solver_play(const Solver *solver, Turn *turn, Decision decision, int ticks, void *state);
