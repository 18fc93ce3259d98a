#include "hazard.h"

// A hazard gives way by a quarter of the player's size on each side, or a quarter of its own if
// that is less: even a sliver of lava on the floor still hurts.
Box hazard_hurting_box(Box hazard, double player_size)
{
    Vec size = box_size(hazard);
    Vec inset = vec(min_of(size.x, player_size) / 4, min_of(size.y, player_size) / 4);
    return (Box){vec_add(hazard.min, inset), vec_sub(hazard.max, inset)};
}

static bool hurts(Box hazard, Box swept, double player_size)
{
    return box_overlaps(hazard_hurting_box(hazard, player_size), swept);
}

static bool hazard_tiles_touch(const TileGrid *grid, Box swept, double player_size)
{
    CellRange cells = tile_grid_under(grid, swept);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if ((tile_grid_at(grid, column, row) & TILE_HAZARD) &&
                hurts(tile_grid_box(grid, column, row), swept, player_size)) {
                return true;
            }
        }
    }
    return false;
}

bool hazards_touch(const Level *level, Box swept, double player_size)
{
    const BoxSet *hazards = &level->sets[BOXES_HAZARD];
    Nearby nearby = box_set_near(hazards, swept);
    for (int i = 0; i < nearby.count; i++) {
        if (hurts(hazards->boxes[nearby.index[i]], swept, player_size)) {
            return true;
        }
    }
    return (level->grid.kinds & TILE_HAZARD) &&
           hazard_tiles_touch(&level->grid, swept, player_size);
}
