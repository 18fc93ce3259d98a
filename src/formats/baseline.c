#include "baseline.h"

#include "sort.h"

#include <stdlib.h>
#include <string.h>

bool spot_is_followed_by(const Spot *spot, const Spot *next)
{
    Axis along = spot_axis(spot);
    return spot->kind == SPOT_LEDGE && next->kind == SPOT_LEDGE && spot->down == next->down &&
           spot->tile[axis_across(along)] == next->tile[axis_across(along)] &&
           spot->tile[along] + 1 == next->tile[along];
}

static int by_position(const Spot *first, const Spot *second)
{
    Axis along = spot_axis(first);
    int order = first->kind - second->kind;
    order = order ? order : first->down - second->down;
    order = order ? order : first->tile[axis_across(along)] - second->tile[axis_across(along)];
    return order ? order : first->tile[along] - second->tile[along];
}

// Several coins can share a tile.
static int by_position_then_reached(const void *a, const void *b)
{
    const Spot *first = a;
    const Spot *second = b;
    int order = by_position(first, second);
    return order ? order : second->reached - first->reached;
}

void record_sort(LevelRecord *record)
{
    sort_stably(record->spots, (size_t)record->spot_count, sizeof(Spot), by_position_then_reached);
}

int record_find(const LevelRecord *record, Spot like)
{
    int low = 0;
    for (int high = record->spot_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (by_position(&record->spots[middle], &like) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < record->spot_count && by_position(&record->spots[low], &like) == 0 ? low : -1;
}

void record_free(LevelRecord *record)
{
    free(record->name);
    free(record->spots);
    *record = (LevelRecord){0};
}

static int by_name(const void *a, const void *b)
{
    const LevelRecord *first = a;
    const LevelRecord *second = b;
    return first->shipped != second->shipped ? first->shipped - second->shipped
                                             : strcmp(first->name, second->name);
}

void baseline_sort(Baseline *baseline)
{
    sort_stably(baseline->records, (size_t)baseline->count, sizeof(LevelRecord), by_name);
}

void baseline_free(Baseline *baseline)
{
    for (int i = 0; i < baseline->count; i++) {
        record_free(&baseline->records[i]);
    }
    free(baseline->records);
    *baseline = (Baseline){0};
}
