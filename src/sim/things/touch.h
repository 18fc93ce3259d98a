// What the player meets on its way. Each test uses the whole box swept by a move, so no speed
// skips a coin, a hazard or the goal.
#pragma once

#include "coin.h"
#include "player/player.h"

typedef enum { OUTCOME_NONE, OUTCOME_THROWN, OUTCOME_DEATH, OUTCOME_GOAL } Outcome;

// Where a walker or ball hurts, as its centre goes along `path`.
Box touch_hurting_box(Box path, const Body *body);

// Handles the move from `before`, by way of `path` (see Flight), to where the player is now.
// Any outcome ends the tick's flight.
Outcome touch_things(Player *player, Coins *coins, const Body *before, Box path,
                     const MoversView *movers, const StepContext *context);
