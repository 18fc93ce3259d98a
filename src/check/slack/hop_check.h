// Whether a hop that the search proposes has windows of its width.
#pragma once

#include "hop_search.h"

// If it has not, the search is told which change is to blame.
bool hop_passes(HopSearch *search, Hop hop, int width);
