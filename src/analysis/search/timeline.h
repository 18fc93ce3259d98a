// The movers at every tick so far. They do not react to the player, so one timeline serves every
// route that a search tries, and only the player's half of world_step is left to run for each.
#pragma once

#include "budget.h"
#include "things/movers.h"

typedef struct {
    const Level *level;
    const Tuning *tuning;
    Movers latest;
    Pile ticks; // of packed movers
} Timeline;

void timeline_start(Timeline *timeline, const Level *level, const Tuning *tuning);
void timeline_free(Timeline *timeline, Budget *budget);

// The view lasts until the next call. False if the budget is spent.
bool timeline_at(Timeline *timeline, int32_t tick, MoversView *view, Budget *budget);
