// Where a level's ladders are, and the floor at the top of each.
#include "level.h"

bool level_ladder_in(const Level *level, Box area, Box *ladder)
{
    int index = box_set_find(&level->sets[BOXES_LADDER], area);
    if (index >= 0) {
        *ladder = level->sets[BOXES_LADDER].boxes[index];
        return true;
    }
    const TileGrid *grid = &level->grid;
    CellRange cells = tile_grid_under(grid, area);
    *ladder = box_nowhere();
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (tile_grid_at(grid, column, row) & TILE_LADDER) {
                *ladder = box_union(*ladder, tile_grid_box(grid, column, row));
            }
        }
    }
    return isfinite(ladder->min.x);
}

static bool is_top(const Level *level, Box piece)
{
    Box above = box_at(box_centre(piece).x - 0.25, piece.min.y - 1, 0.5, 1);
    return !level_ladder_in(level, above, &(Box){0});
}

void level_add_ladder_tops(Level *level)
{
    TileGrid *grid = &level->grid;
    const BoxSet *boxes = &level->sets[BOXES_LADDER];
    level->has_ladders = (grid->kinds & TILE_LADDER) || boxes->count > 0;
    for (int row = 0; (grid->kinds & TILE_LADDER) && row < grid->count[AXIS_Y]; row++) {
        for (int column = 0; column < grid->count[AXIS_X]; column++) {
            Box cell = tile_grid_box(grid, column, row);
            if ((tile_grid_at(grid, column, row) & TILE_LADDER) && is_top(level, cell)) {
                tile_grid_mark(grid, box_centre(cell), TILE_ONE_WAY);
            }
        }
    }
    for (int i = 0; i < boxes->count; i++) {
        if (is_top(level, boxes->boxes[i])) {
            box_set_add(&level->sets[BOXES_ONE_WAY], box_face(boxes->boxes[i], DIRECTION_DOWN, 1));
        }
    }
}
