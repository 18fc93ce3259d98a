// What the player meets on its way. Each test covers the whole of a move, so no speed skips a coin,
// a hazard or the goal.
#pragma once

#include "coin.h"
#include "flight.h"
#include "player/player.h"

typedef enum { OUTCOME_NONE, OUTCOME_THROWN, OUTCOME_DEATH, OUTCOME_GOAL } TouchOutcome;

// Where the player was, and how large.
typedef struct {
    Vec position, half;
} Placement;

static inline void placement_note(Placement *spot, const Body *body)
{
    vec_copy(&spot->position, &body->position);
    vec_copy(&spot->half, &body->half);
}

// The player's move in one slice of a tick.
typedef struct {
    const Placement *before;
    Box area; // round all of it
    Sweep sweep;
    double from, to; // as fractions of the tick
} SliceMove;

// Handles the move from `before`, by the flight's latest slice, to where the player is now. Any
// outcome ends the tick's flight.
TouchOutcome touch_things(Player *player, Coins *coins, const Placement *before,
                          const Flight *flight, const MoversView *movers,
                          const StepContext *context);
