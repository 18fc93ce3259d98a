// Choosing which near misses to polish, and the node to start each from.
#pragma once

#include "explorer.h"

// Before polishing, each target's nearest node is found. That is slow in a large search, so it is
// done for one target at a time. False once they all have been.
bool near_misses_look(Search *search);

// Polishes at most `most` of the targets that have had fewer than `tries`; those near the goal
// first, and the nearest misses more often.
void near_misses_polish(Search *search, int most, int tries);
