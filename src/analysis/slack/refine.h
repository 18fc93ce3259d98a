// Making more presses, where they could change the answer. The first presses along a line are far
// apart, and the states that they give are merged freely. Those made here are kept exact.
#pragma once

#include "ways.h"

// False if there is nothing left to try. Else the graph has new nodes to explore.
// Unless `seek`, it only makes sure of the route that it has.
bool refine(Graph *graph, const Way *ways, bool seek);
