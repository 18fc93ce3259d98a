// Which parts of a map's top are walls, and so go on upward. A wall is anything solid that reaches
// the top, except a ledge: a piece that floats within the top two rows.
#pragma once

#include "level.h"

enum { TOP_WALL_ROWS = 3 }; // nothing further down has a say

// Adds a box for each wall under `sky`, as high as that sky.
void top_walls_add(BoxSet *barriers, const Level *level, Box sky);
