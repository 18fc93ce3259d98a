// How far each part of a level is from its goal, by way of open space.
#pragma once

#include "level/level.h"
#include "search/distance_field.h"

// The level must have a goal, and edges.
DistanceField distances_measure(const Level *level, double cell_px);
