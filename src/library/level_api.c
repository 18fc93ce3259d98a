#include "handles.h"

#include "heap.h"
#include "map.h"

#include <math.h>
#include <stdlib.h>

HangtimeLevel *hangtime_level_new(int columns, int rows, int tile_size)
{
    if (columns < 1 || rows < 1 || (int64_t)columns * rows > MAP_MOST_CELLS || tile_size < 1 ||
        tile_size > MAP_MOST_TILE_PX) {
        return NULL;
    }
    HangtimeLevel *level = heap_alloc(1, sizeof *level);
    level->level = level_new(vec(0, 0), vec(tile_size, tile_size), columns, rows);
    return level;
}

void hangtime_level_free(HangtimeLevel *level)
{
    if (level) {
        level_free(&level->level);
    }
    free(level);
}

static bool can_add(const HangtimeLevel *level, Box box)
{
    Vec size = box_size(box);
    return !level->finished && isfinite(size.x + size.y) && size.x > 0 && size.y > 0 &&
           box_overlaps(box, level->level.bounds);
}

bool hangtime_level_add_box(HangtimeLevel *level, HangtimeKind kind, double x, double y,
                            double width, double height)
{
    static const BoxKind KINDS[] = {BOXES_SOLID, BOXES_ONE_WAY,    BOXES_HAZARD,
                                    BOXES_GOAL,  BOXES_CHECKPOINT, BOXES_COIN};
    Box box = box_at(x, y, width, height);
    if ((unsigned)kind >= COUNT_OF(KINDS) || !can_add(level, box) ||
        (kind == HANGTIME_COIN && level->level.sets[BOXES_COIN].count == MAX_COINS)) {
        return false;
    }
    box_set_add(&level->level.sets[KINDS[kind]], box);
    return true;
}

bool hangtime_level_add_tile(HangtimeLevel *level, HangtimeKind kind, int column, int row)
{
    static const unsigned FLAGS[] = {TILE_SOLID, TILE_ONE_WAY, TILE_HAZARD};
    double size = level->level.grid.cell_size.x;
    Box cell = box_at(column * size, row * size, size, size);
    if ((unsigned)kind >= COUNT_OF(FLAGS)) {
        return hangtime_level_add_box(level, kind, cell.min.x, cell.min.y, size, size);
    }
    if (can_add(level, cell)) {
        tile_grid_mark(&level->level.grid, box_centre(cell), FLAGS[kind]);
    }
    return can_add(level, cell);
}

bool hangtime_level_set_spawn(HangtimeLevel *level, double x, double y)
{
    bool inside = can_add(level, box_at(x - 1, y - 1, 2, 2));
    level->level.spawn = inside ? vec(x, y) : level->level.spawn;
    return inside;
}
