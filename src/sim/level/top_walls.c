#include "top_walls.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>

typedef struct {
    double from, to;
} Stretch;

typedef struct {
    Stretch *items;
    int count;
} Stretches;

// One kind of terrain, along the top of the map under one sky.
typedef struct {
    const Level *level;
    unsigned flag;
    const BoxSet *boxes;
    Box sky;
    Box line; // whatever crosses it reaches the top; shapes drawn by hand fall a little short
} MapTop;

static int compare_stretches(const void *a, const void *b)
{
    return sign_of(((const Stretch *)a)->from - ((const Stretch *)b)->from);
}

static void sort_stretches(Stretches *stretches)
{
    if (stretches->count > 0) {
        sort_stably(stretches->items, (size_t)stretches->count, sizeof(Stretch), compare_stretches);
    }
}

static void add_stretch(Stretches *stretches, double from, double to)
{
    *APPEND(stretches->items, stretches->count) = (Stretch){from, to};
}

// A polygon is solid from each odd crossing to the next. A line has an edge for each of its two
// sides, so its crossings pair up in the same way, with nothing between them.
static void add_outline_stretches(Stretches *stretches, const MapTop *top, const Outline *outline)
{
    double y = top->line.min.y;
    Stretches crossings = {0};
    for (int i = 0; i < outline->edge_count; i++) {
        const Edge *edge = &top->level->edges[outline->first_edge + i];
        if ((edge->from.y < y) != (edge->to.y < y)) {
            double share = (y - edge->from.y) / (edge->to.y - edge->from.y);
            double x = vec_lerp(edge->from, edge->to, share).x;
            add_stretch(&crossings, x, x);
        }
    }
    sort_stretches(&crossings);
    for (int i = 0; i + 1 < crossings.count; i += 2) {
        add_stretch(stretches, crossings.items[i].from, crossings.items[i + 1].from);
    }
    free(crossings.items);
}

static bool crosses_line(const MapTop *top, Box box)
{
    return box.min.y < top->line.min.y && box.max.y >= top->line.min.y &&
           box.min.x <= top->line.max.x && box.max.x >= top->line.min.x;
}

// From left to right. They may overlap.
static Stretches stretches_along(const MapTop *top)
{
    const Level *level = top->level;
    Stretches stretches = {0};
    CellRange cells = tile_grid_under(&level->grid, top->line);
    for (int column = cells.left; column <= cells.right; column++) {
        if (tile_grid_at(&level->grid, column, cells.top) & top->flag) {
            Box tile = tile_grid_box(&level->grid, column, cells.top);
            add_stretch(&stretches, tile.min.x, tile.max.x);
        }
    }
    Nearby nearby = box_set_near(top->boxes, top->line);
    for (int i = 0; i < nearby.count; i++) {
        Box box = top->boxes->boxes[nearby.index[i]];
        if (crosses_line(top, box)) {
            add_stretch(&stretches, box.min.x, box.max.x);
        }
    }
    const BoxSet *outlines = &level->sets[BOXES_OUTLINE];
    for (int i = 0; i < outlines->count; i++) {
        if (level->outlines[i].flag == top->flag && crosses_line(top, outlines->boxes[i])) {
            add_outline_stretches(&stretches, top, &level->outlines[i]);
        }
    }
    sort_stretches(&stretches);
    return stretches;
}

// Columns and rows count from the top left of the sky's own stretch of the map.
static bool is_filled(const MapTop *top, int column, int row)
{
    const Level *level = top->level;
    Vec size = level->grid.cell_size;
    Box cell =
        box_at(top->sky.min.x + column * size.x, top->sky.max.y + row * size.y, size.x, size.y);
    bool is_ground = cell.max.y > min_of(level->bounds.max.y, level->ground_y) + SKIN;
    if ((is_ground && top->flag == TILE_SOLID) || tile_grid_has(&level->grid, cell, top->flag) ||
        box_set_find(top->boxes, cell) >= 0) {
        return true;
    }
    cell = box_grown_by(cell, vec(0.5, 0)); // or an edge between two columns would be in neither
    Nearby nearby = box_set_near(&level->sets[BOXES_EDGE], cell);
    for (int i = 0; i < nearby.count; i++) {
        const Edge *edge = &level->edges[nearby.index[i]];
        if (edge->flag == top->flag && edge_crosses(edge, (Sweep){cell})) {
            return true;
        }
    }
    return false;
}

// For each column, whether what lies in its top two rows is joined, if only by corners, to
// something in the third. For the caller to free.
static bool *find_rooted(const MapTop *top, int columns)
{
    bool *rooted = heap_alloc((size_t)columns, sizeof *rooted);
    int first = 0; // of the piece
    bool has_root = false;
    for (int column = 0; column <= columns; column++) {
        if (column < columns && is_filled(top, column, 1)) {
            has_root = has_root || is_filled(top, column - 1, 2) || is_filled(top, column, 2) ||
                       is_filled(top, column + 1, 2);
        } else if (column == columns || !is_filled(top, column, 0)) {
            for (; first < column; first++) {
                rooted[first] = has_root;
            }
            first = column + 1;
            has_root = false;
        }
    }
    return rooted;
}

static bool is_rooted(const MapTop *top, const bool *rooted, int columns, Box wall)
{
    double width = top->level->grid.cell_size.x;
    int left = (int)clamp((wall.min.x + SKIN - top->sky.min.x) / width, 0, columns - 1);
    int right = (int)clamp((wall.max.x - SKIN - top->sky.min.x) / width, left, columns - 1);
    while (left < right && !rooted[left]) {
        left++;
    }
    return rooted[left];
}

// An author who puts something to reach on top of a wall means it to end there.
static bool bears_something(const MapTop *top, Box wall)
{
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        const BoxSet *set = &top->level->sets[kind];
        Nearby nearby = box_set_near(set, wall);
        for (int i = 0; BOX_KINDS[kind].effect == ACTS_ON_TOUCH && i < nearby.count; i++) {
            const Box *thing = &set->boxes[nearby.index[i]];
            if (thing->max.y <= wall.max.y && box_overlaps_on(thing, &wall, AXIS_X) &&
                (thing->max.y > wall.min.y || wall.min.y < top->level->bounds.min.y)) {
                return true;
            }
        }
    }
    return false;
}

static void add_walls(BoxSet *barriers, const MapTop *top)
{
    Stretches stretches = stretches_along(top);
    int columns = (int)ceil(box_size(top->sky).x / top->level->grid.cell_size.x);
    bool *rooted = stretches.count > 0 ? find_rooted(top, columns) : NULL;
    for (int i = 0; i < stretches.count;) {
        Stretch stretch = stretches.items[i];
        for (i++; i < stretches.count && stretches.items[i].from <= stretch.to + SKIN; i++) {
            stretch.to = max_of(stretch.to, stretches.items[i].to);
        }
        Box wall = {vec(max_of(stretch.from, top->sky.min.x), top->sky.min.y),
                    vec(min_of(stretch.to, top->sky.max.x), top->line.min.y)};
        if (wall.min.x <= wall.max.x && is_rooted(top, rooted, columns, wall) &&
            !bears_something(top, wall)) {
            box_set_add(barriers, wall);
        }
    }
    free(rooted);
    free(stretches.items);
}

// A curtain of spikes or fire bars the way as a wall does.
void top_walls_add(BoxSet *barriers, const Level *level, Box sky)
{
    double y = sky.max.y + level->grid.cell_size.y / 2 + 4 * SKIN;
    Box line = {vec(sky.min.x, y), vec(sky.max.x, y)};
    add_walls(barriers, &(MapTop){level, TILE_SOLID, &level->sets[BOXES_SOLID], sky, line});
    add_walls(barriers, &(MapTop){level, TILE_HAZARD, &level->sets[BOXES_HAZARD], sky, line});
}
