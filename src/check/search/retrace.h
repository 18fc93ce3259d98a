// Repairs a route from a game much like this one, such as the same level with a stronger jump. The
// search goes its own way until it is stuck. Then it finds the furthest point of that route's trace
// that it has reached, and climbs on from there, starting with the route's own inputs.
#pragma once

#include "search_state.h"

// Adds a few hill climbs. False if there is no trace, or it has tried long enough at this point.
bool retrace_climb(Search *search);
