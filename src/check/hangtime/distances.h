// How far each part of a level is from its goal, by way of open space.
#pragma once

#include "level/level.h"
#include "search/distance_field.h"

// The level must have a goal, and edges.
DistanceField distances_measure(const Level *level, double cell_px);

// Two parts of that, for a search whose goal moves on. The open cells are the caller's to free.
bool *distances_open_cells(const DistanceField *field, const Level *level);
void distances_aim_at(DistanceField *field, const bool *open, const Box *boxes, int box_count);
