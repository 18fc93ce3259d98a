// Most of a level has nothing to touch. Noting which cells have something near lets the step rule
// it all out with one look, on most ticks.
#include "level.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_REACH_PX = 32, MOST_MARKS_A_CELL = 64 };

// Returns how many cells that took.
static size_t mark_near(Level *level, Box box)
{
    const TileGrid *grid = &level->grid;
    box.min = vec_sub(box.min, vec(level->quiet_px, level->quiet_px));
    CellRange cells = tile_grid_under(grid, box_grown(box, 1));
    size_t width = (size_t)(cells.right - cells.left) + 1;
    for (int row = cells.top; row <= cells.bottom; row++) {
        memset(level->busy + (ptrdiff_t)row * grid->count[AXIS_X] + cells.left, true, width);
    }
    return width * (size_t)(cells.bottom - cells.top + 1);
}

void level_find_quiet(Level *level)
{
    static const BoxKind KINDS[] = {BOXES_HAZARD, BOXES_GOAL,   BOXES_CHECKPOINT,
                                    BOXES_COIN,   BOXES_SPRING, BOXES_OUTLINE};
    const TileGrid *grid = &level->grid;
    size_t cells = (size_t)grid->count[AXIS_X] * (size_t)grid->count[AXIS_Y];
    free(level->busy);
    level->busy = heap_alloc(cells, sizeof *level->busy);
    level->quiet_px = max_of(LEAST_REACH_PX, 2 * min_of(grid->cell_size.x, grid->cell_size.y));

    size_t most = MOST_MARKS_A_CELL * cells;
    size_t marks = 0;
    for (int k = 0; k < COUNT_OF(KINDS); k++) {
        const BoxSet *set = &level->sets[KINDS[k]];
        for (int i = 0; i < set->count && marks < most; i++) {
            if (KINDS[k] != BOXES_OUTLINE || level->outlines[i].flag == TILE_HAZARD) {
                marks += mark_near(level, set->boxes[i]);
            }
        }
    }
    for (size_t i = 0; (grid->kinds & TILE_HAZARD) && i < cells && marks < most; i++) {
        if (grid->cells[i] & TILE_HAZARD) {
            int columns = grid->count[AXIS_X];
            marks += mark_near(level, tile_grid_box(grid, (int)i % columns, (int)i / columns));
        }
    }
    level->quiet_px = marks < most ? level->quiet_px : 0; // too crowded to be worth it
}
