// Most of a level has nothing to touch. Noting which cells have something near lets the step rule
// it all out with one look, on most ticks.
#include "level.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_REACH_PX = 32, MOST_MARKS_A_CELL = 64 };

static bool can_be_touched(const Level *level, BoxKind kind, int index)
{
    unsigned tile = kind == BOXES_OUTLINE ? level->outlines[index].flag : BOX_KINDS[kind].tile;
    return tile == TILE_HAZARD || BOX_KINDS[kind].effect == ACTS_ON_TOUCH;
}

// The cells that a box makes busy.
static CellRange cells_near(const Level *level, Box box)
{
    box.min = vec_sub(box.min, vec(level->quiet_px, level->quiet_px));
    return tile_grid_under(&level->grid, box_grown(box, 1));
}

static CellRange cells_in_both(CellRange a, CellRange b)
{
    return (CellRange){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                       a.right < b.right ? a.right : b.right,
                       a.bottom < b.bottom ? a.bottom : b.bottom};
}

// Returns how many cells that took.
static size_t set_busy(Level *level, CellRange cells, bool busy)
{
    if (cells.left > cells.right || cells.top > cells.bottom) {
        return 0;
    }
    size_t width = (size_t)(cells.right - cells.left) + 1;
    for (int row = cells.top; row <= cells.bottom; row++) {
        memset(level->busy + (ptrdiff_t)row * level->grid.count[AXIS_X] + cells.left, busy, width);
    }
    return width * (size_t)(cells.bottom - cells.top + 1);
}

void level_find_quiet(Level *level)
{
    const TileGrid *grid = &level->grid;
    size_t cells = (size_t)grid->count[AXIS_X] * (size_t)grid->count[AXIS_Y];
    free(level->busy);
    level->busy = heap_alloc(cells, sizeof *level->busy);
    level->quiet_px = max_of(LEAST_REACH_PX, 2 * min_of(grid->cell_size.x, grid->cell_size.y));

    size_t most = MOST_MARKS_A_CELL * cells;
    size_t marks = 0;
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        const BoxSet *set = &level->sets[kind];
        for (int i = 0; i < set->count && marks < most; i++) {
            if (can_be_touched(level, kind, i)) {
                marks += set_busy(level, cells_near(level, set->boxes[i]), true);
            }
        }
    }
    for (size_t i = 0; (grid->kinds & TILE_HAZARD) && i < cells && marks < most; i++) {
        if (grid->cells[i] & TILE_HAZARD) {
            int columns = grid->count[AXIS_X];
            Box hazard = tile_grid_box(grid, (int)i % columns, (int)i / columns);
            marks += set_busy(level, cells_near(level, hazard), true);
        }
    }
    level->quiet_px = marks < most ? level->quiet_px : 0; // too crowded to be worth it
}

// Clears the cells that `changed` bears on, and has all else that bears on them mark them again.
void level_find_quiet_near(Level *level, Box changed)
{
    if (level->quiet_px == 0) {
        return;
    }
    // A cell of the ring stands for all that lies beyond it, however far, so it is never cleared.
    const TileGrid *grid = &level->grid;
    CellRange stale = cells_near(level, changed);
    CellRange inside = {1, 1, grid->count[AXIS_X] - 2, grid->count[AXIS_Y] - 2};
    set_busy(level, cells_in_both(stale, inside), false);

    Box around = box_grown_by(box_grown(changed, level->quiet_px + 2), grid->cell_size);
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        const BoxSet *set = &level->sets[kind];
        Nearby nearby = box_set_near(set, around);
        for (int i = 0; i < nearby.count; i++) {
            if (can_be_touched(level, kind, nearby.index[i])) {
                CellRange cells = cells_near(level, set->boxes[nearby.index[i]]);
                set_busy(level, cells_in_both(stale, cells), true);
            }
        }
    }
    CellRange tiles = tile_grid_under(grid, around);
    for (int row = tiles.top; row <= tiles.bottom; row++) {
        for (int column = tiles.left; column <= tiles.right; column++) {
            if (tile_grid_at(grid, column, row) & TILE_HAZARD) {
                CellRange cells = cells_near(level, tile_grid_box(grid, column, row));
                set_busy(level, cells_in_both(stale, cells), true);
            }
        }
    }
}
