// The frontier is the open cells that the search has not been in, beside those that it has. A near
// miss leads a climb straight at its target, even if thorns lie between. Pushing the frontier goes
// round them, a cell at a time.
#pragma once

#include "search_state.h"

// Adds at most `most` hill climbs toward cells of the frontier; those nearest to the goal first.
void frontier_climb(Search *search, int most);
