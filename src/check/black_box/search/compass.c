#include "compass.h"

#include "heap.h"
#include "priority_queue.h"
#include "raster.h"

#include <stdlib.h>
#include <string.h>

// What it costs to pass through a cell. A solid one can be passed too, since it may be a door.
enum { COST_OPEN = 2, COST_HIGH = 4, COST_HAZARD = 20, COST_SOLID = 200 };
enum { JUMP_UNITS = 4, OFF_MAP_UNITS = 20 };

struct Compass {
    double unit_px, half_height;
    Raster raster;
    ShapeLedges ledges;
    uint8_t *costs;
    uint32_t *distances;
    Vec *targets;
    int target_count;
    Vec start;
};

double game_unit_px(const GameInfo *info)
{
    double size = max_of(info->player_size.x, info->player_size.y);
    return size > 0 ? clamp(info->tile_size, size / 2, size * 2) : info->tile_size;
}

static int cell_count(const Raster *raster)
{
    return raster->columns * raster->rows;
}

// Goes up each column, and counts how far it has come since the last floor.
static void price_cells(Compass *compass)
{
    const Raster *raster = &compass->raster;
    for (int column = 0; column < raster->columns; column++) {
        double height = INFINITY;
        for (int cell = cell_count(raster) - 1 - column; cell >= 0; cell -= raster->columns) {
            uint8_t flags = raster->cells[cell];
            height = flags & RASTER_HAZARD  ? INFINITY
                     : flags & RASTER_FLOOR ? 0
                                            : height + raster->cell_px;
            compass->costs[cell] = flags & RASTER_SOLID                     ? COST_SOLID
                                   : flags & RASTER_HAZARD                  ? COST_HAZARD
                                   : height > JUMP_UNITS * compass->unit_px ? COST_HIGH
                                                                            : COST_OPEN;
        }
    }
}

Compass *compass_new(const GameInfo *info)
{
    Compass *compass = heap_alloc(1, sizeof *compass);
    compass->unit_px = game_unit_px(info);
    compass->half_height = (info->player_size.y > 0 ? info->player_size.y : compass->unit_px) / 2;
    compass->raster = raster_of(info, compass->unit_px / 2);
    if (compass->raster.cells) {
        compass->costs = heap_alloc((size_t)cell_count(&compass->raster), 1);
        compass->distances = heap_alloc((size_t)cell_count(&compass->raster), sizeof(uint32_t));
        price_cells(compass);
        compass->ledges = shape_ledges_of(&compass->raster, 2 * compass->half_height);
    }
    return compass;
}

void compass_free(Compass *compass)
{
    free(compass->raster.cells);
    shape_ledges_free(&compass->ledges);
    free(compass->costs);
    free(compass->distances);
    free(compass->targets);
    free(compass);
}

// Dijkstra's algorithm, backward from the targets. High above a floor, a cell is cheap to fall
// through, and dear to rise through.
static void flood(Compass *compass)
{
    const Raster *raster = &compass->raster;
    Budget budget = {.limit = SIZE_MAX};
    PriorityQueue queue = {0};
    memset(compass->distances, 0xff, (size_t)cell_count(raster) * sizeof(uint32_t));
    for (int i = 0; i < compass->target_count; i++) {
        int cell = raster_cell(raster, compass->targets[i]);
        compass->distances[cell] = 0;
        queue_push(&queue, (QueueEntry){0, cell}, &budget);
    }
    for (QueueEntry entry; queue_pop(&queue, &entry);) {
        int cell = entry.item;
        int froms[4];
        raster_beside(raster, cell, froms);
        for (int i = 0; i < COUNT_OF(froms) && entry.rank == compass->distances[cell]; i++) {
            int from = froms[i];
            if (from < 0) {
                continue;
            }
            uint32_t cost = compass->costs[from];
            cost = cost != COST_HIGH ? cost : i == 0 ? COST_OPEN : i == 1 ? 2 * cost : cost;
            uint32_t distance = compass->distances[cell] + cost;
            if (distance < compass->distances[from]) {
                compass->distances[from] = distance;
                queue_push(&queue, (QueueEntry){distance, from}, &budget);
            }
        }
    }
    queue_free(&queue, &budget);
}

void compass_aim(Compass *compass, const Vec *targets, int count, Vec start)
{
    size_t size = (size_t)count * sizeof *targets;
    bool is_same =
        count == compass->target_count && (count == 0 || !memcmp(targets, compass->targets, size));
    compass->start = start;
    if (!is_same) {
        free(compass->targets);
        compass->targets = count > 0 ? heap_copy(targets, size) : NULL;
        compass->target_count = count;
    }
    if (!is_same && count > 0 && compass->raster.cells) {
        flood(compass);
    }
}

static double length_of(Vec way)
{
    return sqrt(vec_dot(way, way));
}

double compass_distance(const Compass *compass, Vec feet)
{
    const Raster *raster = &compass->raster;
    Vec middle = vec(feet.x, feet.y - compass->half_height);
    if (compass->target_count == 0) {
        return -length_of(vec_sub(feet, compass->start)) / compass->unit_px / 2;
    }
    if (raster->cells) {
        double outside = length_of(vec_sub(middle, box_nearest(raster_bounds(raster), middle)));
        double inside = compass->distances[raster_cell(raster, middle)] * raster->cell_px;
        return (outside + inside / COST_OPEN) / compass->unit_px;
    }
    double nearest = INFINITY;
    for (int i = 0; i < compass->target_count; i++) {
        nearest = min_of(nearest, length_of(vec_sub(compass->targets[i], middle)));
    }
    return nearest / compass->unit_px;
}

// It looks a little above the feet as well, to see over a step.
int compass_side(const Compass *compass, Vec feet)
{
    double distances[2];
    for (int side = 0; side < 2; side++) {
        Vec beside = vec(feet.x + (side - 0.5) * 2 * compass->unit_px, feet.y);
        distances[side] = INFINITY;
        for (int up = 0; up < (compass->raster.cells ? JUMP_UNITS : 1); up++) {
            Vec point = vec(beside.x, beside.y - up * compass->unit_px);
            distances[side] = min_of(distances[side], compass_distance(compass, point) + up);
        }
    }
    double gain = distances[0] - distances[1];
    return fabs(gain) < 0.3 ? 0 : sign_of(gain);
}

// The first thing at or under a point.
static uint8_t first_below(const Raster *raster, Vec point)
{
    int cell = raster_cell(raster, point);
    while (cell < cell_count(raster) && raster->cells[cell] == 0) {
        cell += raster->columns;
    }
    return cell < cell_count(raster) ? raster->cells[cell] : 0;
}

bool compass_is_brink(const Compass *compass, Vec feet, double ahead)
{
    const Raster *raster = &compass->raster;
    if (!raster->cells) {
        return false;
    }
    Vec knees = vec(feet.x, feet.y - raster->cell_px / 2);
    Vec next = vec(knees.x + ahead, knees.y);
    Vec beyond = vec(next.x + sign_of(ahead) * compass->unit_px, knees.y);
    uint8_t under_next = first_below(raster, next);
    return first_below(raster, knees) & RASTER_FLOOR &&
           (!(under_next & RASTER_FLOOR) || under_next & RASTER_HAZARD ||
            raster->cells[raster_cell(raster, beyond)] & RASTER_HAZARD);
}

// A target may be set into a wall, as a door often is, so to come beside it is enough.
bool compass_is_walled(const Compass *compass, Vec feet)
{
    const Raster *raster = &compass->raster;
    if (!raster->cells || compass->target_count == 0) {
        return false;
    }
    bool *is_open = raster_open_from(raster, vec(feet.x, feet.y - compass->half_height));
    bool is_walled = true;
    for (int cell = 0; cell < cell_count(raster) && is_walled; cell++) {
        for (int i = 0; is_open[cell] && i < compass->target_count; i++) {
            Vec way = vec_sub(raster_centre(raster, cell), compass->targets[i]);
            is_walled &= length_of(way) > compass->unit_px;
        }
    }
    free(is_open);
    return is_walled;
}

bool compass_is_clear(const Compass *compass, Vec from, Vec to)
{
    const Raster *raster = &compass->raster;
    if (!raster->cells) {
        return true;
    }
    int first = (int)min_of(raster_cell(raster, from), raster_cell(raster, to));
    int last = (int)max_of(raster_cell(raster, from), raster_cell(raster, to));
    for (int cell = first; cell <= last; cell += from.x == to.x ? raster->columns : 1) {
        if (raster->cells[cell] & RASTER_SOLID) {
            return false;
        }
    }
    return true;
}

const ShapeLedges *compass_ledges(const Compass *compass)
{
    return &compass->ledges;
}

int compass_ledge_at(const Compass *compass, Vec feet)
{
    const Raster *raster = &compass->raster;
    return raster->cells ? compass->ledges.of_cell[raster_cell(raster, feet)] : -1;
}

bool compass_is_off_map(const Compass *compass, Vec feet)
{
    Box map = box_grown(raster_bounds(&compass->raster), OFF_MAP_UNITS * compass->unit_px);
    return compass->raster.cells && feet.y > map.max.y;
}
