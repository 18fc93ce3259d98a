// Playing the most forgiving route for real, with every press in the middle of its window.
#pragma once

#include "script.h"
#include "widest_path.h"

// Empty if world_step did not reach the goal. That happens where a creature is in the way, or where
// the graph took two states for one and the difference mattered.
Script play_route(SlackGraph *graph, const WidestPath *paths);
