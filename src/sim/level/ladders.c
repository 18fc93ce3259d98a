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

double level_ladder_end(const Level *level, Box area, Axis axis, int sign, double most)
{
    double start = box_edge(&area, axis, -sign);
    double end = start;
    while (sign * (end - start) < most) {
        Box piece;
        area.min.on[axis] = end + (sign < 0 ? -4 * SKIN : 0);
        area.max.on[axis] = end + (sign > 0 ? 4 * SKIN : 0);
        if (!level_ladder_in(level, area, &piece)) {
            break;
        }
        end = box_edge(&piece, axis, sign);
    }
    return end;
}

static bool is_top(const Level *level, Box piece)
{
    Box above = box_at(box_centre(piece).x - 0.25, piece.min.y - 1, 0.5, 1);
    return !level_ladder_in(level, above, &(Box){0});
}

static void top_off_cell(Level *level, int column, int row)
{
    TileGrid *grid = &level->grid;
    unsigned flags = tile_grid_as_drawn(grid, column, row);
    if ((flags & TILE_LADDER) && !(flags & TILE_ONE_WAY) &&
        is_top(level, tile_grid_box(grid, column, row))) {
        flags |= TILE_ONE_WAY | TILE_LADDER_TOP;
    }
    tile_grid_set(grid, column, row, flags);
}

static void top_off_boxes(Level *level)
{
    const BoxSet *ladders = &level->sets[BOXES_LADDER];
    BoxSet *floors = &level->sets[BOXES_ONE_WAY];
    floors->count -= level->ladder_top_count;
    level->ladder_top_count = 0;
    for (int i = 0; i < ladders->count; i++) {
        if (is_top(level, ladders->boxes[i])) {
            box_set_add(floors, box_face(ladders->boxes[i], DIRECTION_DOWN, 1));
            level->ladder_top_count++;
        }
    }
}

void level_add_ladder_tops(Level *level)
{
    const TileGrid *grid = &level->grid;
    level->has_ladders = (grid->kinds & TILE_LADDER) || level->sets[BOXES_LADDER].count > 0;
    for (int row = 0; (grid->kinds & TILE_LADDER) && row < grid->count[AXIS_Y]; row++) {
        for (int column = 0; column < grid->count[AXIS_X]; column++) {
            top_off_cell(level, column, row);
        }
    }
    top_off_boxes(level);
}

void level_remove_ladder_tops(Level *level)
{
    TileGrid *grid = &level->grid;
    for (int row = 0; (grid->kinds & TILE_LADDER) && row < grid->count[AXIS_Y]; row++) {
        for (int column = 0; column < grid->count[AXIS_X]; column++) {
            tile_grid_set(grid, column, row, tile_grid_as_drawn(grid, column, row));
        }
    }
    level->sets[BOXES_ONE_WAY].count -= level->ladder_top_count;
    level->ladder_top_count = 0;
}

static int box_tops_near(const Level *level, Box cell)
{
    const BoxSet *ladders = &level->sets[BOXES_LADDER];
    Nearby nearby = box_set_near(ladders, box_grown(cell, 2));
    int tops = 0;
    for (int i = 0; i < nearby.count; i++) {
        tops += is_top(level, ladders->boxes[nearby.index[i]]);
    }
    return tops;
}

// A ladder tile can be a top itself, and can cover that of the tile or a box below it.
void level_set_tile_and_tops(Level *level, int column, int row, unsigned flags)
{
    Box cell = tile_grid_box(&level->grid, column, row);
    int box_tops = box_tops_near(level, cell);
    tile_grid_set(&level->grid, column, row, flags);
    top_off_cell(level, column, row);
    top_off_cell(level, column, row + 1);
    if (box_tops_near(level, cell) != box_tops) {
        top_off_boxes(level);
        box_set_index(&level->sets[BOXES_ONE_WAY]);
        level->has_blocking_boxes |= level->ladder_top_count > 0;
    }
    // It stays set when the last ladder goes, or a player at that ladder would never be told.
    level->has_ladders |= (flags & TILE_LADDER) != 0;
}
