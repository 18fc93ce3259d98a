#include "pack_check.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>
#include <string.h>

PackCheck *pack_check_new(const Folders *folders)
{
    PackCheck *check = heap_alloc(1, sizeof *check);
    check->folders = folders;
    check->results.settled = true;
    return check;
}

void pack_check_free(PackCheck *check)
{
    for (int i = 0; i < MOST_VERDICTS; i++) {
        pack_level_free(&check->levels[i]);
    }
    check_request_free(&check->request);
    field_free(&check->results.reached);
    free(check);
}

void pack_check_take(PackCheck *check, const CheckRequest *request)
{
    const CheckRequest *old = &check->request;
    bool is_new = !check_request_is_same(request, old);
    if (check->task.level && (is_new || check->task.for_sight)) {
        checker_drop_task(check->task.level->checker);
        check->task.level = NULL;
    }
    if (request->changes != old->changes || request->tile_px != old->tile_px) {
        bool only_dragged = check_request_keeps(request, old, request->dragged);
        for (int i = 0; i < MOST_VERDICTS; i++) {
            pack_level_ask(&check->levels[i], request, only_dragged);
        }
    }
    if (is_new) {
        check->sent_reached = false;
        check_results_outdate(&check->results, request, old);
    }
    check->arriving |= request->loads != old->loads;
    check_request_copy(&check->request, request);
    check->results.settled = false;
}

static LevelVerdict verdict_of(const PackLevel *level)
{
    const Report *report = pack_level_report(level);
    return level->loaded && !level->checker                  ? LEVEL_NO_GOAL
           : !report->has.verdict                            ? LEVEL_WAITING
           : report->search.verdict == VERDICT_BEATABLE      ? LEVEL_BEATABLE
           : report->search.verdict == VERDICT_OUT_OF_BUDGET ? LEVEL_UNSURE
                                                             : LEVEL_BROKEN;
}

static void gather_level(PackCheck *check, const PackLevel *level, int index)
{
    const KnobsInSight *sight = &check->request.sight;
    bool in_sight[MOST_KNOBS] = {0};
    for (int i = 0; i < sight->count; i++) {
        in_sight[sight->knobs[i]] = true;
    }
    check->results.verdicts[index] = verdict_of(level);
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        check->results.ranges[knob][index] =
            level->checker ? checker_range(level->checker, knob, in_sight[knob])
                           : (Range){.done = level->loaded};
    }
}

static int harmless_first(const void *a, const void *b)
{
    return (((const Fix *)a)->breaks > 0) - (((const Fix *)b)->breaks > 0);
}

static void gather_current(PackCheck *check, const Report *report)
{
    CheckResults *results = &check->results;
    results->route_count = report->route_point_count;
    memcpy(results->route, report->route_points, (size_t)results->route_count * sizeof(Vec));
    const DistanceField *field = &report->search.field;
    if (report->has.verdict && field->visits && !check->sent_reached) {
        check->sent_reached = true;
        results->reached = reached_copy(field, field->visits);
        results->closest = report->search.closest;
    }
    results->cause = report->cause;
    results->fix_count = report->fix_count;
    for (int i = 0; i < report->fix_count; i++) {
        results->fixes[i] = report->fixes[i];
        results->fixes[i].breaks =
            pack_level_broken_by(check->levels, check->request.level_count, &report->fixes[i]);
    }
    sort_stably(results->fixes, (size_t)results->fix_count, sizeof(Fix), harmless_first);
    results->fixes_done =
        report_is_broken(report) && (results->fixes_done || check->task.fixes_done);
}

// False if it must wait, since a verdict comes with its route.
static bool gather_results(PackCheck *check)
{
    const PackLevel *current = &check->levels[check->request.place];
    const Report *report = pack_level_report(current);
    if (report_is_beatable(report) && !report->has.route_points) {
        return false;
    }
    gather_level(check, current, 0);
    for (int i = 1; i < check->request.level_count; i++) {
        gather_level(check, &check->levels[i], i);
    }
    gather_current(check, report);
    return true;
}

static void load(PackCheck *check, int place)
{
    const CheckRequest *request = &check->request;
    bool is_current = place == request->place;
    pack_level_load(&check->levels[place],
                    is_current ? request->level : request->pack->items[place - 1],
                    is_current ? request->legend : NULL, check->folders, request);
}

bool pack_check_go_on(PackCheck *check)
{
    NextTask *task = &check->task;
    if (check->arriving) {
        check->arriving = false;
        *task = (NextTask){0};
        load(check, check->request.place);
    } else if (!task->level) {
        *task = order_begin_next(check->levels, &check->request);
        check->results.settled = !task->level;
        if (task->must_load) {
            load(check, (int)(task->level - check->levels));
            task->level = NULL;
        } else if (task->level && (check->results.fixes_done || !task->fixes_done)) {
            return false;
        }
    } else if (checker_go_on(task->level->checker)) {
        return false;
    } else {
        task->level = NULL;
    }
    return gather_results(check);
}
