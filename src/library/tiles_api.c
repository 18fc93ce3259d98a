#include "handles.h"

#include <math.h>

_Static_assert((int)HANGTIME_TILE_SOLID == TILE_SOLID &&
                   (int)HANGTIME_TILE_ONE_WAY == TILE_ONE_WAY &&
                   (int)HANGTIME_TILE_HAZARD == TILE_HAZARD &&
                   (int)HANGTIME_TILE_ONE_WAY_UP == TILE_ONE_WAY_UP &&
                   (int)HANGTIME_TILE_ONE_WAY_LEFT == TILE_ONE_WAY_LEFT &&
                   (int)HANGTIME_TILE_ONE_WAY_RIGHT == TILE_ONE_WAY_RIGHT &&
                   (int)HANGTIME_TILE_LADDER == TILE_LADDER,
               "the flags are passed straight through");

enum { EVERY_FLAG = TILE_SOLID | TILE_HAZARD | TILE_ANY_ONE_WAY | TILE_LADDER };

HangtimeGrid hangtime_level_grid(const HangtimeLevel *level)
{
    if (!level) {
        return (HangtimeGrid){0};
    }
    const TileGrid *grid = &level->file.level.grid;
    Vec corner = level->file.level.bounds.min;
    return (HangtimeGrid){.first_column = (int)(corner.x / grid->cell_size.x),
                          .first_row = (int)(corner.y / grid->cell_size.y),
                          .columns = grid->count[AXIS_X] - 2,
                          .rows = grid->count[AXIS_Y] - 2,
                          .tile_width = (int)grid->cell_size.x,
                          .tile_height = (int)grid->cell_size.y,
                          .ground_y = level->file.level.ground_y};
}

// From a tile as a user counts them to a cell of the TileGrid, which has a ring round it.
static bool find_cell(Call call, const HangtimeLevel *level, int *column, int *row)
{
    HangtimeGrid grid = hangtime_level_grid(level);
    if (!call_has(call, "level", level) ||
        !call_in_range(call, "column", *column, grid.first_column,
                       grid.first_column + grid.columns - 1) ||
        !call_in_range(call, "row", *row, grid.first_row, grid.first_row + grid.rows - 1)) {
        return false;
    }
    *column += 1 - grid.first_column;
    *row += 1 - grid.first_row;
    return true;
}

unsigned hangtime_level_tile(const HangtimeLevel *level, int column, int row)
{
    if (!find_cell(call_begin(__func__, NULL), level, &column, &row)) {
        return 0;
    }
    mutex_lock(level->lock);
    unsigned tile = tile_grid_as_drawn(&level->file.level.grid, column, row);
    mutex_unlock(level->lock);
    return tile;
}

bool hangtime_level_set_tile(HangtimeLevel *level, int column, int row, unsigned tile,
                             HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!find_cell(call, level, &column, &row) ||
        !call_in_range(call, "tile", tile, 0, EVERY_FLAG)) {
        return false;
    }
    if (level->finished) {
        level_set_tile(&level->file.level, column, row, tile);
    } else {
        tile_grid_set(&level->file.level.grid, column, row, tile);
    }
    level->edits += level->in_use;
    return true;
}
