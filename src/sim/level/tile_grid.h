// What each cell of a map does to a body. A ring of empty cells surrounds the map, so that any
// coordinate, however far outside, maps to a cell that can be read.
#pragma once

#include "geometry.h"

#include <stddef.h>
#include <stdint.h>

// A one-way tile is a floor for what falls in one direction. TILE_ONE_WAY is the usual kind, down.
enum {
    TILE_SOLID = 1,
    TILE_ONE_WAY = 2,
    TILE_HAZARD = 4,
    TILE_ONE_WAY_UP = 8,
    TILE_ONE_WAY_LEFT = 16,
    TILE_ONE_WAY_RIGHT = 32,
    TILE_LADDER = 64,
    TILE_LADDER_TOP = 128, // its TILE_ONE_WAY is there only to make a floor of a ladder's top
    TILE_ANY_ONE_WAY = TILE_ONE_WAY | TILE_ONE_WAY_UP | TILE_ONE_WAY_LEFT | TILE_ONE_WAY_RIGHT
};

typedef struct {
    Vec origin; // top left of the ring
    Vec cell_size, cells_per_px;
    int count[2];  // columns and rows, ring included
    Vec last;      // the last column and row
    int stride[2]; // from a cell to its neighbour along each axis
    uint8_t *cells;
    uint8_t kinds; // every TILE_ flag that occurs, or did before an edit
} TileGrid;

// A block of cells, both ends included.
typedef struct {
    int left, top, right, bottom;
} CellRange;

TileGrid tile_grid_new(Vec top_left, Vec cell_size, int columns, int rows);
void tile_grid_free(TileGrid *grid);

// Adds TILE_ flags to the cell that holds `point`.
void tile_grid_mark(TileGrid *grid, Vec point, unsigned flags);

// Replaces the flags of one cell.
void tile_grid_set(TileGrid *grid, int column, int row, unsigned flags);

static inline int tile_grid_index(const TileGrid *grid, Axis axis, double coordinate)
{
    double cells = (coordinate - grid->origin.on[axis]) * grid->cells_per_px.on[axis];
    return (int)max_of(min_of(cells, grid->last.on[axis]), 0);
}

static inline unsigned tile_grid_at(const TileGrid *grid, int column, int row)
{
    return grid->cells[(ptrdiff_t)row * grid->count[AXIS_X] + column];
}

// The same without what level_finish added.
static inline unsigned tile_grid_as_drawn(const TileGrid *grid, int column, int row)
{
    unsigned flags = tile_grid_at(grid, column, row);
    return flags & TILE_LADDER_TOP ? flags ^ (TILE_LADDER_TOP | TILE_ONE_WAY) : flags;
}

static inline Box tile_grid_box(const TileGrid *grid, int column, int row)
{
    return box_at(grid->origin.x + column * grid->cell_size.x,
                  grid->origin.y + row * grid->cell_size.y, grid->cell_size.x, grid->cell_size.y);
}

// The cells that a box overlaps.
static inline CellRange tile_grid_under(const TileGrid *grid, Box box)
{
    return (CellRange){tile_grid_index(grid, AXIS_X, box.min.x + SKIN),
                       tile_grid_index(grid, AXIS_Y, box.min.y + SKIN),
                       tile_grid_index(grid, AXIS_X, box.max.x - SKIN),
                       tile_grid_index(grid, AXIS_Y, box.max.y - SKIN)};
}

// Whether a box overlaps a cell that has any of these flags.
static inline bool tile_grid_has(const TileGrid *grid, Box box, unsigned flags)
{
    if (!(grid->kinds & flags)) {
        return false;
    }
    CellRange cells = tile_grid_under(grid, box);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (tile_grid_at(grid, column, row) & flags) {
                return true;
            }
        }
    }
    return false;
}
