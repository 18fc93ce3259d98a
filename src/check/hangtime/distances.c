#include "distances.h"

#include "heap.h"
#include "level/terrain.h"
#include "things/hazard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 1 << 19 };

#define UNKNOWN UINT32_MAX

static bool is_open(const DistanceField *field, const Level *level, int cell)
{
    Terrain terrain = terrain_of(level, NULL);
    Vec centre = box_centre(field_box(field, cell));
    Box middle = box_grown(box_of_point(centre), 1);
    return !terrain_overlaps(&terrain, middle) && !outside_is_barred(level, middle);
}

static bool is_deadly(const DistanceField *field, const Level *level, int cell)
{
    Box middle = box_grown(field_box(field, cell), -field->cell_px / 4);
    return hazards_near(level, middle) && hazards_hurt(level, (Sweep){middle}, box_size(middle));
}

// Breadth first from the cells in `queue`, which is left holding every cell reached, in order.
// With `open`, it keeps to those cells.
static int spread(const DistanceField *field, uint32_t *distances, const bool *open, int *queue,
                  int count)
{
    for (int next = 0; next < count; next++) {
        int cell = queue[next];
        int column = cell % field->columns;
        int neighbours[] = {column > 0 ? cell - 1 : -1, column + 1 < field->columns ? cell + 1 : -1,
                            cell - field->columns, cell + field->columns};
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            int other = neighbours[i];
            if (other >= 0 && other < field->columns * field->rows && distances[other] == UNKNOWN &&
                (!open || open[other])) {
                distances[other] = distances[cell] + 1;
                queue[count++] = other;
            }
        }
    }
    return count;
}

// A route may go over the top of the map, so the top row is open wherever the sky over it is.
static void find_inside(DistanceField *field, const Level *level, bool *open, int *queue)
{
    int cells = field->columns * field->rows;
    uint32_t *steps = field->visits;
    memset(steps, 0xff, (size_t)cells * sizeof *steps);
    for (int cell = 0; cell < field->columns; cell++) {
        Box box = field_box(field, cell);
        open[cell] |= !outside_is_barred(level, box_moved(box, vec(0, -field->cell_px)));
    }
    queue[0] = field_cell(field, vec(level->spawn.x, level->spawn.y - 1));
    steps[queue[0]] = 0;
    int joined = spread(field, steps, open, queue, 1);
    for (int i = 0; i < joined; i++) {
        for (int near = 0; near < 9; near++) {
            int cell = queue[i] + (near / 3 - 1) * field->columns + near % 3 - 1;
            field->inside[(int)clamp(cell, 0, cells - 1)] = true;
        }
    }
    memset(steps, 0, (size_t)cells * sizeof *steps);
}

bool *distances_open_cells(const DistanceField *field, const Level *level)
{
    int cells = field->columns * field->rows;
    bool *open = heap_alloc((size_t)cells, sizeof *open);
    for (int i = 0; i < cells; i++) {
        open[i] = is_open(field, level, i);
    }
    return open;
}

void distances_aim_at(DistanceField *field, const bool *open, const Box *boxes, int box_count)
{
    size_t cells = (size_t)field->columns * (size_t)field->rows;
    memset(field->distances, 0xff, cells * sizeof *field->distances);
    int *queue = heap_resize(NULL, cells * sizeof *queue);
    int count = 0;
    for (int i = 0; i < box_count; i++) {
        int cell = field_cell(field, box_centre(boxes[i]));
        if (field->distances[cell] == UNKNOWN) {
            field->distances[cell] = 0;
            queue[count++] = cell;
        }
    }
    // The grid is too coarse to be sure of what is sealed off, so those cells get a distance too.
    count = spread(field, field->distances, open, queue, count);
    spread(field, field->distances, NULL, queue, count);
    free(queue);
}

DistanceField distances_measure(const Level *level, double cell_px)
{
    Vec size = box_size(level->bounds);
    DistanceField field = {.origin = level->bounds.min, .cell_px = cell_px};
    while (ceil(size.x / field.cell_px) * ceil(size.y / field.cell_px) > MOST_CELLS) {
        field.cell_px *= 2;
    }
    field.columns = (int)ceil(size.x / field.cell_px);
    field.rows = (int)ceil(size.y / field.cell_px);
    size_t cells = (size_t)field.columns * (size_t)field.rows;
    field.distances = heap_alloc(cells, sizeof *field.distances);
    field.visits = heap_alloc(cells, sizeof *field.visits);
    field.inside = heap_alloc(cells, sizeof *field.inside);
    bool *open = distances_open_cells(&field, level);
    const BoxSet *goals = &level->sets[level->needs_all_coins ? BOXES_COIN : BOXES_GOAL];
    distances_aim_at(&field, open, goals->boxes, goals->count);
    int *queue = heap_alloc(cells, sizeof *queue);
    find_inside(&field, level, open, queue);
    for (int i = 0; i < (int)cells; i++) {
        open[i] = open[i] && !is_deadly(&field, level, i);
    }
    field.open = open;
    free(queue);
    return field;
}
