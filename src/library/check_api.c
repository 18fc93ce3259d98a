#include "handles.h"

#include "explain.h"
#include "heap.h"
#include "measure.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)HANGTIME_LAW_FREE == LAW_FREE && (int)HANGTIME_LAW_NEVER == LAW_NEVER &&
                   (int)HANGTIME_LAW_ALWAYS == LAW_ALWAYS && (int)HANGTIME_LAW_GROUND == LAW_GROUND,
               "the uses of a law are passed straight through");

// It points to neither the level nor the tuning, which may change or go.
struct HangtimeCheck {
    HangtimeVerdict verdict;
    Script route;
    Explanation explanation;
    HangtimeBlocked blocked;
};

double hangtime_measure(const HangtimeTuning *tuning, const char *figure, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!call_has(call, "tuning", tuning) || !call_has(call, "figure", figure)) {
        return NAN;
    }
    int index = 0;
    while (index < FIGURE_COUNT && strcmp(FIGURE_NAMES[index].name, figure) != 0) {
        index++;
    }
    Measures measures;
    if (index == FIGURE_COUNT) {
        call_refuse(call, "there is no figure '%s'", text_excerpt(figure).text);
    } else if (!measure_tuning(&measures, &tuning->tuning)) {
        call_refuse(call, "a jump has not landed after %d s", MEASURE_MOST_SECONDS);
    } else {
        return measures.figures[index];
    }
    return NAN;
}

static bool read_limits(Call call, HangtimeCheckOptions options, SearchLimits *limits)
{
    if (!call_in_range(call, "most_nodes", (double)options.most_nodes, 0, 4e9) ||
        !call_in_range(call, "most_mib", options.most_mib, 0, 65536) ||
        !call_in_range(call, "most_seconds", options.most_seconds, 0, 1e9) ||
        !call_in_range(call, "threads", options.threads, 0, 1024) ||
        !call_in_range(call, "law", options.law, 0, LAW_GROUND)) {
        return false;
    }
    uint64_t bytes = (uint64_t)(options.most_mib ? options.most_mib : SEARCH_DEFAULT_MIB) << 20;
    *limits = (SearchLimits){
        .most_nodes = options.most_nodes ? options.most_nodes : SEARCH_DEFAULT_NODES,
        .most_bytes = (size_t)(bytes < SIZE_MAX / 2 ? bytes : SIZE_MAX / 2),
        .threads = options.threads,
        .law = (LawUse)options.law,
        .deadline = options.most_seconds > 0 ? system_seconds() + options.most_seconds : 0};
    return true;
}

static int whole_tile(double tile)
{
    return (int)clamp(tile, -INT32_MAX, INT32_MAX);
}

static HangtimeBlocked public_blocked(const Blocked *blocked, const Level *level,
                                      const Tuning *tuning)
{
    Vec from = tile_of_place(blocked->from, blocked->from_down, level, tuning);
    Vec to = tile_of_place(blocked->to, blocked->to_down, level, tuning);
    return (HangtimeBlocked){whole_tile(from.x), whole_tile(from.y), whole_tile(to.x),
                             whole_tile(to.y),   blocked->short_by,  blocked->too_high};
}

// The copy shares the level's arrays. It has a spawn of its own, since another thread may go on to
// place that for a player of another size.
static bool copy_finished_level(Call call, Level *copy, HangtimeLevel *level,
                                const HangtimeTuning *tuning)
{
    if (!call_has(call, "level", level) || !call_has(call, "tuning", tuning)) {
        return false;
    }
    World start;
    mutex_lock(level->lock);
    bool started = start_world(call, &start, level, tuning);
    *copy = level->file.level;
    mutex_unlock(level->lock);
    return started;
}

HangtimeCheck *hangtime_check(HangtimeLevel *level, const HangtimeTuning *tuning,
                              const HangtimeCheckOptions *options, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    HangtimeCheckOptions chosen = options ? *options : (HangtimeCheckOptions){0};
    SearchLimits limits;
    Level copy;
    if (!read_limits(call, chosen, &limits) || !copy_finished_level(call, &copy, level, tuning)) {
        return NULL;
    }
    const Level *finished = &copy;
    if (finished->sets[BOXES_GOAL].count == 0) {
        call_refuse(call, "the level has no goal to reach");
        return NULL;
    }
    HangtimeCheck *check = heap_alloc(1, sizeof *check);
    SearchResult finding =
        chosen.explain ? explain_level(&check->explanation, finished, &tuning->tuning, NULL, limits)
                       : search_level(finished, &tuning->tuning, NULL, limits);
    check->verdict = finding.verdict == VERDICT_BEATABLE    ? HANGTIME_BEATABLE
                     : finding.verdict == VERDICT_NOT_FOUND ? HANGTIME_NOT_FOUND
                                                            : HANGTIME_OUT_OF_BUDGET;
    check->route = finding.route;
    finding.route = (Script){0};
    search_result_free(&finding);
    if (check->explanation.blocked.known) {
        check->blocked = public_blocked(&check->explanation.blocked, finished, &tuning->tuning);
    }
    return check;
}

void hangtime_check_free(HangtimeCheck *check)
{
    if (check) {
        script_free(&check->route);
    }
    free(check);
}

HangtimeVerdict hangtime_check_verdict(const HangtimeCheck *check)
{
    return check ? check->verdict : HANGTIME_NO_VERDICT;
}

int64_t hangtime_check_route_ticks(const HangtimeCheck *check)
{
    return check ? script_ticks(&check->route) : 0;
}

unsigned hangtime_check_route_buttons(const HangtimeCheck *check, int64_t tick)
{
    return check && tick >= 0 ? script_input(&check->route, tick) : 0;
}

bool hangtime_check_blocked(const HangtimeCheck *check, HangtimeBlocked *blocked)
{
    if (!check || !blocked || !check->explanation.blocked.known) {
        return false;
    }
    *blocked = check->blocked;
    return true;
}

bool hangtime_check_fix(const HangtimeCheck *check, int index, HangtimeFix *fix)
{
    if (!check || !fix || index < 0 || index >= check->explanation.fix_count) {
        return false;
    }
    const KeyFix *found = &check->explanation.fixes[index];
    *fix = (HangtimeFix){found->key->name, found->value};
    return true;
}
