// Where a search that found no route was stopped: at which jump, and by how much, or at which
// opening.
#pragma once

#include "route_follower.h"

enum { MOST_WORKING_ROUTES = 3 };

// A search that has stood nowhere new for so long is stuck. Before then, it may only be unfinished.
enum { STUCK_NODES = 45000 };

// Routes that work under the nearest tunings, which show the way to the goal.
typedef struct {
    WorkingRoute routes[MOST_WORKING_ROUTES]; // the likeliest first
    int count;
    bool has_smaller; // the first is of a smaller player, which has a way that today's has not
} WorkingRoutes;

typedef struct {
    Blocked blocked;
    Opening opening;
    Script best_try; // the inputs from the spawn, if there is a jump
    Script route;    // to the goal, if a try led on to that after all
} BlockedWay;

// Finds that a little at a time, with a search that is over but has not been ended. The routes'
// inputs must outlast it. The scripts that it ends with are the caller's.
typedef struct BlockedJumpSearch BlockedJumpSearch;
BlockedJumpSearch *blocked_jump_search_begin(Search *search, const WorkingRoutes *working);
bool blocked_jump_search_go_on(BlockedJumpSearch *jump_search); // false once it is over
BlockedWay blocked_jump_search_end(BlockedJumpSearch *jump_search);
