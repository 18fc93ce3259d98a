// How hard a level is for a person. A jump's slack is the longest unbroken span of time in which it
// can be pressed and still lead on, other inputs being plain ones. A level's slack is that of the
// hardest jump on its most forgiving route. docs/check.md says what is and is not timed.
#pragma once

#include "level/level.h"
#include "script.h"
#include "tuning.h"

#include <stdatomic.h>

enum { SLACK_ARC_POINTS = 128 };

// Every point is the player's centre, and is set only if `seconds` is finite.
typedef struct {
    bool found;     // false if plain inputs did not reach the goal, within the limits
    bool is_bend;   // the hardest press is of the bend button, and not a jump
    double seconds; // INFINITY if no jump needs timing
    Vec from, to;   // the hardest jump's take-off, and where the player next stands
    Vec window_first, window_last; // at the first and the last good press
    Vec arc[SLACK_ARC_POINTS];     // one good flight, from `from` to `to`
    int arc_count;
    Script route; // the forgiving route, if world_step replayed it to the goal; else empty
} Slack;

// Nothing is found for a player that does not run and jump, as in the lessons' drone.
// The same level and tuning always give the same answer. `cancel` may be NULL.
Slack slack_of_level(const Level *level, const Tuning *tuning, size_t most_bytes,
                     const atomic_bool *cancel);
void slack_free(Slack *slack);
