#include "terrain.h"

#include "inlining.h"

static double room_to_outside(const Terrain *terrain, const Box *box, Axis axis, int sign,
                              double reach)
{
    const Level *level = terrain->level;
    if (axis == AXIS_Y && sign > 0) {
        return level->ground_y - box->max.y;
    }
    if (terrain->ignore_sides) {
        return INFINITY;
    }
    if (axis == AXIS_Y) {
        return USUALLY(level->areas.count == 0) ? INFINITY : outside_room_above(level, box, reach);
    }
    double room = sign * (box_edge(&level->bounds, axis, sign) - box_edge(box, axis, sign));
    return USUALLY(box->min.y >= level->outside.barriers_end) || terrain->open_top
               ? room
               : min_of(room, outside_room_across(level, box, sign, reach));
}

// Visits only the lines of cells that the leading edge would enter, nearest first. On most ticks
// that is none.
static double room_to_tiles(const Terrain *terrain, const Box *box, Axis axis, int sign,
                            double reach)
{
    const TileGrid *grid = &terrain->level->grid;
    double edge = box_edge(box, axis, sign);
    int line = tile_grid_index(grid, axis, edge - sign * SKIN);
    int last_line = tile_grid_index(grid, axis, edge + sign * (reach + SKIN));
    if (line == last_line) {
        return INFINITY;
    }
    unsigned one_way = one_way_stopping(direction_toward(axis, sign)).tile;
    unsigned blocking = terrain->ignore_one_ways ? TILE_SOLID : TILE_SOLID | one_way;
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
        room = min_of(room, box_room(box, &obstacle, axis, sign));
    }
    return room;
}

static double room_to_squares(const Terrain *terrain, const Box *box, Axis axis, int sign,
                              double reach)
{
    const Level *level = terrain->level;
    double room = min_of(room_to_outside(terrain, box, axis, sign, reach),
                         room_to_tiles(terrain, box, axis, sign, reach));
    if (USUALLY(!level->has_blocking_boxes)) {
        return room;
    }
    room = min_of(room, box_set_room(&level->sets[BOXES_SOLID], box, axis, sign, reach));
    if (!terrain->ignore_one_ways) {
        OneWay one_way = one_way_stopping(direction_toward(axis, sign));
        room = min_of(room, box_set_room(&level->sets[one_way.boxes], box, axis, sign, reach));
    }
    bool decks_block = !terrain->ignore_one_ways && axis == AXIS_Y && sign > 0;
    return min_of(room, room_to_platforms(terrain, box, axis, sign, reach, decks_block));
}

static void meet_edges_along(const Terrain *terrain, const Box *box, Axis axis, int sign,
                             double reach, Contact *nearest)
{
    const BoxSet *set = &terrain->level->stopping[direction_toward(axis, sign)];
    Box lane = *box;
    if (sign > 0) {
        lane.max.on[axis] += reach + 4 * SKIN;
    } else {
        lane.min.on[axis] -= reach + 4 * SKIN;
    }
    Nearby nearby = box_set_near(set, lane);
    for (int i = 0; i < nearby.count; i++) {
        const Edge *edge = (const Edge *)set->data + nearby.index[i];
        const Box *around = &set->boxes[nearby.index[i]];
        // In a wide level the strips have sorted them by x, so y rules more out.
        if (box_overlaps_on(around, &lane, AXIS_Y) && box_overlaps_on(around, &lane, AXIS_X) &&
            edge != nearest->edge && (edge->flag == TILE_SOLID || !terrain->ignore_one_ways)) {
            edge_meet(edge, box, axis, sign, nearest);
        }
    }
}

RARELY_CALLED INLINE_ALL_CALLS static void meet_edges(const Terrain *terrain, const Box *box,
                                                      Axis axis, int sign, double reach,
                                                      Contact *nearest)
{
    if (axis == AXIS_X) { // spelt out, so that the compiler makes a sweep for each
        meet_edges_along(terrain, box, AXIS_X, sign, reach, nearest);
    } else {
        meet_edges_along(terrain, box, AXIS_Y, sign, reach, nearest);
    }
}

Contact terrain_contact(const Terrain *terrain, const Box *box, Axis axis, int sign, double reach)
{
    double room = room_to_squares(terrain, box, axis, sign, reach);
    Vec back = HEADINGS[direction_toward(axis, -sign)].unit;
    if (!level_has_edges(terrain->level)) {
        return (Contact){room, back};
    }
    Contact nearest = {room, back};
    meet_edges(terrain, box, axis, sign, reach, &nearest);
    return nearest;
}

double terrain_room(const Terrain *terrain, const Box *box, Axis axis, int sign, double reach)
{
    double room = room_to_squares(terrain, box, axis, sign, reach);
    if (level_has_edges(terrain->level)) {
        Contact nearest = {room};
        meet_edges(terrain, box, axis, sign, reach, &nearest);
        room = min_of(room, nearest.room);
    }
    return room;
}

Vec terrain_motion(const Terrain *terrain, Box box, Axis axis, int sign)
{
    for (int i = 0; i < terrain->platform_count; i++) {
        const Platform *platform = &terrain->platforms[i];
        if ((!platform->one_way || (axis == AXIS_Y && sign > 0)) &&
            box_room(&box, &platform->box, axis, sign) <= SKIN) {
            return platform->moved;
        }
    }
    return vec(0, 0);
}

bool terrain_overlaps(const Terrain *terrain, Box box)
{
    const Level *level = terrain->level;
    if (box.min.x + SKIN < level->bounds.min.x || box.max.x - SKIN > level->bounds.max.x ||
        box.max.y - SKIN > level->ground_y || box_set_find(&level->sets[BOXES_SOLID], box) >= 0 ||
        tile_grid_has(&level->grid, box, TILE_SOLID)) {
        return true;
    }
    Nearby nearby = box_set_near(&level->sets[BOXES_OUTLINE], box);
    for (int i = 0; i < nearby.count; i++) {
        const Outline *outline = &level->outlines[nearby.index[i]];
        if (outline->flag == TILE_SOLID &&
            box_overlaps(level->sets[BOXES_OUTLINE].boxes[nearby.index[i]], box) &&
            outline_overlaps(outline, level->edges, (Sweep){box})) {
            return true;
        }
    }
    for (int i = 0; i < terrain->platform_count; i++) {
        if (!terrain->platforms[i].one_way && box_overlaps(terrain->platforms[i].box, box)) {
            return true;
        }
    }
    return false;
}
