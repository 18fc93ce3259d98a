#include "tile_grid.h"

#include "heap.h"

#include <stdlib.h>

TileGrid tile_grid_new(Vec top_left, Vec cell_size, int columns, int rows)
{
    return (TileGrid){
        .origin = vec_sub(top_left, cell_size),
        .cell_size = cell_size,
        .cells_per_px = vec(1 / cell_size.x, 1 / cell_size.y),
        .count = {columns + 2, rows + 2},
        .last = vec(columns + 1, rows + 1),
        .stride = {1, columns + 2},
        .cells = heap_alloc((size_t)(columns + 2) * (size_t)(rows + 2), 1),
    };
}

void tile_grid_free(TileGrid *grid)
{
    free(grid->cells);
    *grid = (TileGrid){0};
}

void tile_grid_mark(TileGrid *grid, Vec point, unsigned flags)
{
    int column = tile_grid_index(grid, AXIS_X, point.x);
    int row = tile_grid_index(grid, AXIS_Y, point.y);
    tile_grid_set(grid, column, row, tile_grid_at(grid, column, row) | flags);
}

void tile_grid_set(TileGrid *grid, int column, int row, unsigned flags)
{
    grid->cells[(ptrdiff_t)row * grid->count[AXIS_X] + column] = (uint8_t)flags;
    grid->kinds |= (uint8_t)flags;
}
