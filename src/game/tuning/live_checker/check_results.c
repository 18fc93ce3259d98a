#include "check_results.h"

#include "heap.h"

#include <string.h>

static void clear_level(CheckResults *results, int index)
{
    results->verdicts[index] = LEVEL_WAITING;
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        results->ranges[knob][index] = (Range){0};
    }
}

void check_results_outdate(CheckResults *results, const CheckRequest *request,
                           const CheckRequest *old)
{
    bool same_pack = request->level_count == old->level_count;
    if (!same_pack || request->changes != old->changes) {
        memset(results->verdicts, 0, sizeof results->verdicts);
    }
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        if (!same_pack || !check_request_keeps(request, old, knob)) {
            memset(results->ranges[knob], 0, sizeof results->ranges[knob]);
        }
    }
    if (request->loads != old->loads) {
        clear_level(results, 0);
        if (request->place == old->place) { // it was read again, so it has probably been edited
            clear_level(results, request->place);
        }
    }
    results->pack = request->pack;
    results->verdict_count = request->level_count;
    results->route_count = results->fix_count = 0;
    results->cause = (Cause){0};
    results->fixes_done = false;
    field_free(&results->reached);
}

size_t reached_size(const DistanceField *field)
{
    return (size_t)field->columns * (size_t)field->rows * sizeof *field->visits;
}

DistanceField reached_copy(const DistanceField *field, const uint32_t *visits)
{
    return (DistanceField){field->origin, field->cell_px, field->columns, field->rows,
                           .visits = visits ? heap_copy(visits, reached_size(field)) : NULL};
}
