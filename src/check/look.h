// Searching a level at many tunings, when most of the time would go on those that fail.
#pragma once

#include "search.h"

// A search that will succeed mostly does so early, so one that has found no new place for a while,
// or has taken much longer than others, is taken to have failed.
typedef enum { GLANCE, LONG_LOOK, WHOLE_SEARCH } Look;

// Tightens `limits`. `usual_nodes` is the most that a success has taken, or 0.
SearchLimits look_limits(Look look, int64_t usual_nodes, SearchLimits limits);

// Whether a tuning file could say this, and the player has room at the spawn.
bool look_is_possible(const Level *level, const Tuning *tuning);
