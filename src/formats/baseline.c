#include "baseline.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>
#include <string.h>

Spot spot_at(SpotKind kind, Vec point, Vec tile_size)
{
    Spot spot = {.kind = (uint8_t)kind};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        spot.tile[axis] = (int32_t)clamp(floor(point.on[axis] / tile_size.on[axis]), -FURTHEST_TILE,
                                         FURTHEST_TILE);
    }
    return spot;
}

Box spot_box(const Spot *spot, Vec tile_size)
{
    return box_at(spot->tile[AXIS_X] * tile_size.x, spot->tile[AXIS_Y] * tile_size.y, tile_size.x,
                  tile_size.y);
}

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

LevelRecord record_filtered(const LevelRecord *record, bool (*keeps)(const Spot *spot))
{
    LevelRecord copy = {.kind = record->kind, .verdict = record->verdict};
    for (int i = 0; i < record->spot_count; i++) {
        if (!keeps || keeps(&record->spots[i])) {
            *APPEND(copy.spots, copy.spot_count) = record->spots[i];
        }
    }
    return copy;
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
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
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
