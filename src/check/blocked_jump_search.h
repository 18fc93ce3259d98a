// Which jump a search that found no route could not make, and by how much.
#pragma once

#include "search.h"

enum { BLOCKED_POINTS = 128 };

// A search that has stood nowhere new for so long is stuck. Before then, it may only be unfinished.
enum { STUCK_NODES = 45000 };

// The jump that falls short. Positions are of the player's centre.
typedef struct {
    bool known;
    Vec from, to;
    Direction from_down, to_down; // of gravity there
    enum { TO_PLACE, TO_GOAL, TO_PLATFORM, TO_THING } what;
    double short_by;
    bool too_high;           // and not too far
    Vec arc[BLOCKED_POINTS]; // of the best try
    int arc_count;
} Blocked;

// Finds that jump a little at a time, with a search that is over but has not been ended. `route`
// beats the level under the nearest tuning that is `working`; it is empty if there is none, and
// must outlast this search.
typedef struct BlockedJumpSearch BlockedJumpSearch;
BlockedJumpSearch *blocked_jump_search_begin(Search *search, const Tuning *working,
                                             const Script *route);
bool blocked_jump_search_go_on(BlockedJumpSearch *jump_search); // false once it is over
Blocked blocked_jump_search_end(BlockedJumpSearch *jump_search);
