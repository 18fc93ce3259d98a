#include "frontier.h"

#include "heap.h"
#include "near_misses.h"

enum {
    COST_OF_A_TRY = 3, // in cells of distance from the goal
    REACH_CELLS = 4,
    MOST_TRIES = 100,
};

static bool is_on_frontier(const DistanceField *field, int cell)
{
    if (!field->open[cell] || field->visits[cell] > 0) {
        return false;
    }
    int column = cell % field->columns;
    int row = cell / field->columns;
    return (column > 0 && field->visits[cell - 1] > 0) ||
           (column + 1 < field->columns && field->visits[cell + 1] > 0) ||
           (row > 0 && field->visits[cell - field->columns] > 0) ||
           (row + 1 < field->rows && field->visits[cell + field->columns] > 0);
}

static uint64_t cost_of(const Search *search, int cell)
{
    return search->result.field.distances[cell] + (uint64_t)COST_OF_A_TRY * search->pushes[cell];
}

// Each try aims at another point of the cell.
static void climb_toward(Search *search, int cell)
{
    Box box = field_box(&search->result.field, cell);
    uint64_t dice = hash_mix(hash_mix((uint64_t)cell, search->pushes[cell]), 1);
    Vec share = vec((double)(dice >> 56) / 256, (double)(dice >> 48 & 255) / 256);
    Vec point = vec_add(box.min, vec_scale(share, search->result.field.cell_px));
    near_misses_climb_to_point(search, point, REACH_CELLS * search->result.field.cell_px,
                               ++search->pushes[cell]);
}

void frontier_climb(Search *search, int most)
{
    const DistanceField *field = &search->result.field;
    if (!field->open) {
        return;
    }
    if (!search->pushes) {
        search->pushes = heap_alloc((size_t)search->cell_count, sizeof *search->pushes);
    }
    PriorityQueue cells = {0};
    for (int cell = 0; cell < search->cell_count; cell++) {
        if (is_on_frontier(field, cell)) {
            queue_push(&cells, (QueueEntry){cost_of(search, cell), cell}, &search->budget);
        }
    }
    QueueEntry entry;
    for (; most > 0 && search->task_count < MOST_TASKS && queue_pop(&cells, &entry); most--) {
        if (search->pushes[entry.item] < MOST_TRIES) {
            climb_toward(search, entry.item);
            entry.rank = cost_of(search, entry.item);
            queue_push(&cells, entry, &search->budget);
        }
    }
    queue_free(&cells, &search->budget);
}
