// Finds a level's coins and ledges again after its map was edited, much as a diff finds lines.
#pragma once

#include "baseline.h"

// For each spot of `now`, the number of the spot of `before` that it was, or -1 if it is new. A
// coin that moved by itself counts as new. The array is the caller's to free.
int *match_spots(const LevelRecord *before, const LevelRecord *now);

// The share of their spots that two records have in common, from 0 to 1. With `may_shift`, which is
// much slower, a spot that has moved counts nearly as much as one that has not.
double match_likeness(const LevelRecord *before, const LevelRecord *now, bool may_shift);
