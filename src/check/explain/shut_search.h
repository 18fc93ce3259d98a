// Whether the geometry alone shuts the goal off; and if so, whether a smaller player would get
// through, and where. Each slice is a flood fill or two.
#pragma once

#include "cause.h"
#include "flood.h"
#include "model.h"

// Set the first four. The level and the tuning must outlast it; it owns nothing.
typedef struct {
    const Level *level;
    const Tuning *tuning;
    LawUse law;
    size_t most_bytes;

    Shut shut;
    Opening opening;

    enum { SHUT_PROVING, SHUT_SHRINKING, SHUT_OVER } stage;
    FloodRules rules;  // with the least size that the player can get
    Misfit too;        // the way in which that box is being shrunk
    int fails, passes; // hundredths of a pixel taken off; `passes` is 0 until one is known
    Misfit least_too;  // the way that has needed the least...
    int least_to_pass; // ...and how much that is; or 0
} ShutSearch;

bool shut_search_go_on(ShutSearch *search); // false once it is over

// The proof alone, of a search that has not begun.
bool shut_is_proved(ShutSearch search);

// Whether a player of the smaller size has a way through that one of the larger has not.
bool shut_opens_for(ShutSearch search, Vec larger, Vec smaller);
