// Making more presses, where they could change the answer. The first presses along a trajectory are
// far apart, and the states that they give are merged freely. Those made here are kept exact.
#pragma once

#include "widest_path.h"

// Fills `paths`, and makes presses until no more could change the start's slack, or the graph has
// to stop. False if there is no room for `paths`.
bool refine(SlackGraph *graph, WidestPaths *paths);
