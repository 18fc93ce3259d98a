// Which trajectories leave a node. This is where "plain inputs" are defined.
#pragma once

#include "graph.h"

// Gives every node its trajectories, and those that they lead to theirs. False if it had to stop
// first.
bool explore(SlackGraph *graph);
