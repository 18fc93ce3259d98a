// Making more presses, where they could change the answer. The first presses along a line are far
// apart, and the states that they give are merged freely. Those made here are kept exact.
#pragma once

#include "ways.h"

// Fills `ways`, and makes presses until no more could change the start's slack, or the graph has to
// stop. False if there is no room for `ways`.
bool refine(Graph *graph, Pile *ways, Budget *budget);
