// The geometry of the shapes that another game gives, for its map and its baseline.
#pragma once

#include "black_box/black_box.h"

Box game_shape_box(const GameShape *shape);
bool game_shape_holds(const GameShape *shape, Vec point);
bool game_shape_is_terrain(const GameShape *shape); // fixed, and can be stood on
bool game_has_terrain(const GameInfo *info);

// Round the shapes, the coins and the goal, but not the far ends of a shape that stands for an
// endless floor or wall. box_nowhere if there is nothing.
Box game_extent(const GameInfo *info);

// As game_info_tile_of_feet; but for a player that overhangs a ledge, the ledge's last tile.
Vec game_tile_stood_on(const GameInfo *info, Vec feet);
