#include "terrain.h"

static double room_to_edges(const Level *level, const Box *box, Axis axis, int sign)
{
    if (axis == AXIS_X) {
        return sign * (box_edge(&level->bounds, axis, sign) - box_edge(box, axis, sign));
    }
    return sign > 0 ? level->ground_y - box->max.y : INFINITY;
}

// Visits only the lines of cells that the leading edge would enter, nearest first. On most ticks
// that is none.
static double room_to_tiles(const TileGrid *grid, const Box *box, Axis axis, int sign, double reach,
                            unsigned blocking)
{
    double edge = box_edge(box, axis, sign);
    int line = tile_grid_index(grid, axis, edge - sign * SKIN);
    int last_line = tile_grid_index(grid, axis, edge + sign * (reach + SKIN));
    if (line == last_line) {
        return INFINITY;
    }
    Axis across = axis_across(axis);
    int first = tile_grid_index(grid, across, box->min.on[across] + SKIN);
    int last = tile_grid_index(grid, across, box->max.on[across] - SKIN);
    while (line != last_line) {
        line += sign;
        for (int i = first; i <= last; i++) {
            if (grid->cells[line * grid->stride[axis] + i * grid->stride[across]] & blocking) {
                double face =
                    grid->origin.on[axis] + (line + (sign < 0)) * grid->cell_size.on[axis];
                return sign * (face - edge);
            }
        }
    }
    return INFINITY;
}

static double room_to_box(const Box *box, const Box *obstacle, Axis axis, int sign)
{
    double gap = box_gap(box, obstacle, axis, sign);
    return gap >= -SKIN && box_overlaps_on(box, obstacle, axis_across(axis)) ? gap : INFINITY;
}

static double room_to_set(const BoxSet *set, const Box *box, Axis axis, int sign, double reach)
{
    double room = INFINITY;
    Nearby nearby = box_set_near(set, box_grown(*box, reach + 2 * SKIN));
    for (int i = 0; i < nearby.count; i++) {
        room = min_of(room, room_to_box(box, &set->boxes[nearby.index[i]], axis, sign));
    }
    return room;
}

static double room_to_platforms(const Terrain *terrain, const Box *box, Axis axis, int sign,
                                double reach, bool one_ways_block)
{
    double room = INFINITY;
    for (int i = 0; i < terrain->platform_count; i++) {
        const Platform *platform = &terrain->platforms[i];
        if (!platform_is_near(platform, box, reach) || i == terrain->turn ||
            (platform->one_way && !one_ways_block)) {
            continue;
        }
        Box obstacle = platform->box;
        if (i > terrain->turn) {
            obstacle = box_moved(obstacle, vec_scale(platform->moved, -1));
        }
        room = min_of(room, room_to_box(box, &obstacle, axis, sign));
    }
    return room;
}

double terrain_room(const Terrain *terrain, const Box *box, Axis axis, int sign, double reach)
{
    const Level *level = terrain->level;
    bool one_ways_block = axis == AXIS_Y && sign > 0 && !terrain->ignore_one_ways;
    unsigned blocking = one_ways_block ? TILE_SOLID | TILE_ONE_WAY : TILE_SOLID;

    double room = room_to_edges(level, box, axis, sign);
    room = min_of(room, room_to_tiles(&level->grid, box, axis, sign, reach, blocking));
    if (level->sets[BOXES_SOLID].count > 0) {
        room = min_of(room, room_to_set(&level->sets[BOXES_SOLID], box, axis, sign, reach));
    }
    if (level->sets[BOXES_ONE_WAY].count > 0 && one_ways_block) {
        room = min_of(room, room_to_set(&level->sets[BOXES_ONE_WAY], box, axis, sign, reach));
    }
    if (terrain->platform_count > 0) {
        room = min_of(room, room_to_platforms(terrain, box, axis, sign, reach, one_ways_block));
    }
    return room;
}

bool terrain_overlaps(const Terrain *terrain, Box box)
{
    const Level *level = terrain->level;
    if (box.min.x + SKIN < level->bounds.min.x || box.max.x - SKIN > level->bounds.max.x ||
        box.max.y - SKIN > level->ground_y || box_set_find(&level->sets[BOXES_SOLID], box) >= 0) {
        return true;
    }
    CellRange cells = tile_grid_under(&level->grid, box);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (tile_grid_at(&level->grid, column, row) & TILE_SOLID) {
                return true;
            }
        }
    }
    for (int i = 0; i < terrain->platform_count; i++) {
        if (!terrain->platforms[i].one_way && box_overlaps(terrain->platforms[i].box, box)) {
            return true;
        }
    }
    return false;
}
