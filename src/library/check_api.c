#include "check_handle.h"
#include "handles.h"

#include "checker/checker.h"
#include "heap.h"
#include "measure.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)HANGTIME_LAW_FREE == LAW_FREE && (int)HANGTIME_LAW_NEVER == LAW_NEVER &&
                   (int)HANGTIME_LAW_ALWAYS == LAW_ALWAYS && (int)HANGTIME_LAW_GROUND == LAW_GROUND,
               "the uses of a law are passed straight through");
_Static_assert((int)MOST_FIXES <= MOST_CHECK_FIXES, "a check has room for every fix");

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

bool read_limits(Call call, HangtimeCheckOptions options, SearchLimits *limits)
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

static HangtimeBlocked public_blocked(const Report *report)
{
    const Blocked *blocked = &report->cause.blocked;
    Vec from = report_tile_of_player(report, blocked->from, blocked->from_down);
    Vec to = report_tile_of_destination(report);
    return (HangtimeBlocked){whole_tile(from.x), whole_tile(from.y), whole_tile(to.x),
                             whole_tile(to.y),   blocked->short_by,  blocked->too_high};
}

static HangtimeOpening public_opening(const Report *report)
{
    const Opening *opening = &report->cause.opening;
    Vec tile = report_tile_of_opening(report);
    return (HangtimeOpening){whole_tile(tile.x), whole_tile(tile.y), opening->short_by,
                             opening->too != TOO_NARROW, opening->too != TOO_LOW};
}

HangtimeCheck *new_check(Verdict verdict)
{
    HangtimeCheck *check = heap_alloc(1, sizeof *check);
    check->verdict = verdict == VERDICT_BEATABLE            ? HANGTIME_BEATABLE
                     : verdict == VERDICT_NOT_FOUND         ? HANGTIME_NOT_FOUND
                     : verdict == VERDICT_NOT_DETERMINISTIC ? HANGTIME_NOT_DETERMINISTIC
                                                            : HANGTIME_OUT_OF_BUDGET;
    check->slack_ms = NAN;
    return check;
}

static HangtimeCheck *public_check(const Report *report)
{
    HangtimeCheck *check = new_check(report->search.verdict);
    check->route = script_copy(&report->search.route);
    check->fix_count = report->fix_count;
    for (int i = 0; i < report->fix_count; i++) {
        check->fixes[i] = (HangtimeFix){knob_name(report->fixes[i].knob), report->fixes[i].value};
    }
    check->is_shut = report->cause.shut.proved;
    check->has_opening = report->cause.opening.known;
    if (check->has_opening) {
        check->opening = public_opening(report);
    }
    check->has_blocked = report->cause.blocked.known;
    if (check->has_blocked) {
        check->blocked = public_blocked(report);
    }
    return check;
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
    if (!level_has_goal(&copy)) {
        call_refuse(call, "the level has no goal to reach");
        return NULL;
    }
    CheckerState *checker = checker_new((CheckedLevel){&copy});
    checker_ask(checker, &(Question){tuning->tuning, limits, .explain = chosen.explain});
    while (checker_work(checker)) {
    }
    HangtimeCheck *check = public_check(checker_report(checker));
    checker_free(checker);
    return check;
}

void hangtime_check_free(HangtimeCheck *check)
{
    if (check) {
        script_free(&check->route);
        names_free(&check->fix_keys);
        free(check->coins);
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

bool hangtime_check_shut(const HangtimeCheck *check)
{
    return check && check->is_shut;
}

bool hangtime_check_opening(const HangtimeCheck *check, HangtimeOpening *opening)
{
    if (!check || !opening || !check->has_opening) {
        return false;
    }
    *opening = check->opening;
    return true;
}

bool hangtime_check_blocked(const HangtimeCheck *check, HangtimeBlocked *blocked)
{
    if (!check || !blocked || !check->has_blocked) {
        return false;
    }
    *blocked = check->blocked;
    return true;
}

bool hangtime_check_fix(const HangtimeCheck *check, int index, HangtimeFix *fix)
{
    if (!check || !fix || index < 0 || index >= check->fix_count) {
        return false;
    }
    *fix = check->fixes[index];
    return true;
}
