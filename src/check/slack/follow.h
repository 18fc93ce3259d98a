// Playing the most forgiving route for real, with every press in the middle of its window.
#pragma once

#include "script.h"
#include "ways.h"

// Empty if world_step did not reach the goal. That happens where a creature is in the way, or where
// the graph took two states for one and the difference mattered.
Script follow_ways(Graph *graph, const Way *ways);
