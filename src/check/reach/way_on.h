// Searching for a way on from nodes that have none.
#pragma once

#include "errand.h"

// How far round its starts an errand that may go anywhere has a map of the level.
enum { WAY_ON_UNITS = 192 };

// Whether a search might yet find one.
static inline bool way_on_is_open(const ReachNode *node, Ending ending)
{
    return !node_has_way(node, ending) && !node->ways[ending].given_up;
}

// Works toward a way on for any of these open nodes, and frees the list. If there is none, they and
// all that they lead to are given up. False if the list is empty.
bool way_on_seek_any(Explorer *explorer, NodeList nodes, Ending ending);

// The same for one node, and false unless that is open.
bool way_on_seek(Explorer *explorer, int32_t node, Ending ending);

// Begins a quick search for a way on that relies on no creature. If that fails, the anchor and all
// that it leads to are fragile. False if it has such a way, or is known to have none.
bool way_on_seek_unaided(Explorer *explorer, int32_t anchor, Ending ending);
