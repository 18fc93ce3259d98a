#include "field.h"

#include "heap.h"
#include "level/terrain.h"
#include "things/hazard.h"

#include <math.h>
#include <stdlib.h>

enum { SMALLEST_CELL_PX = 16, MOST_CELLS = 1 << 19 };

#define UNKNOWN UINT32_MAX

static bool is_open(const Field *field, const Level *level, int cell)
{
    Terrain terrain = terrain_of(level, NULL);
    Vec centre = box_centre(field_box(field, cell));
    Box middle = box_grown(box_of_point(centre), 1);
    return !terrain_overlaps(&terrain, middle) && !hazards_hurt(level, (Sweep){middle}, vec(0, 0));
}

// Breadth first from the cells in `queue`, which is left holding every cell reached, in order.
static int spread(Field *field, const Level *level, int *queue, int count, bool through_walls)
{
    for (int next = 0; next < count; next++) {
        int cell = queue[next];
        int column = cell % field->columns;
        int neighbours[] = {column > 0 ? cell - 1 : -1, column + 1 < field->columns ? cell + 1 : -1,
                            cell - field->columns, cell + field->columns};
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            int other = neighbours[i];
            if (other >= 0 && other < field->columns * field->rows &&
                field->distances[other] == UNKNOWN &&
                (through_walls || is_open(field, level, other))) {
                field->distances[other] = field->distances[cell] + 1;
                queue[count++] = other;
            }
        }
    }
    return count;
}

Field field_new(const Level *level)
{
    Vec size = box_size(level->bounds);
    Field field = {.origin = level->bounds.min, .cell_px = SMALLEST_CELL_PX};
    while (ceil(size.x / field.cell_px) * ceil(size.y / field.cell_px) > MOST_CELLS) {
        field.cell_px *= 2;
    }
    field.columns = (int)ceil(size.x / field.cell_px);
    field.rows = (int)ceil(size.y / field.cell_px);
    size_t cells = (size_t)field.columns * (size_t)field.rows;
    field.distances = heap_alloc(cells, sizeof *field.distances);
    field.visits = heap_alloc(cells, sizeof *field.visits);
    for (size_t i = 0; i < cells; i++) {
        field.distances[i] = UNKNOWN;
    }

    int *queue = heap_alloc(cells, sizeof *queue);
    int count = 0;
    for (int i = 0; i < level->sets[BOXES_GOAL].count; i++) {
        int cell = field_cell(&field, box_centre(level->sets[BOXES_GOAL].boxes[i]));
        if (field.distances[cell] == UNKNOWN) {
            field.distances[cell] = 0;
            queue[count++] = cell;
        }
    }
    // The grid is too coarse to be sure of what is sealed off, so those cells get a distance too.
    count = spread(&field, level, queue, count, false);
    spread(&field, level, queue, count, true);
    free(queue);
    return field;
}

void field_free(Field *field)
{
    free(field->distances);
    free(field->visits);
    *field = (Field){0};
}
