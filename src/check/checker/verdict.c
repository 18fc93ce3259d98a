// Whether the level can be beaten under today's tuning, and the points along its route.
#include "state.h"

// Gives the finder the routes from nearby on the slider that is being dragged. Returns what is
// already known at today's position, or NULL.
static const ScanSample *hint_from_slider(CheckerState *checker, RouteFinder *finder)
{
    const Question *question = &checker->question;
    if (!checker->stale_slider) {
        return NULL;
    }
    const KeyScan *scan = checker->slider_scans[question->moved];
    ScanGrid grid = scan_grid_of_slider(question->moved, &question->tuning, question->tile_px);
    key_scan_add_hints(scan, grid.today, MOST_HINTS - 1, finder);
    return key_scan_at(scan, grid.today);
}

static void take_verdict(CheckerState *checker, SearchResult result, bool is_final)
{
    Report *report = &checker->report;
    search_result_free(&report->search);
    report->search = result;
    report->has.verdict = is_final || result.verdict != VERDICT_OUT_OF_BUDGET;
    if (report_is_beatable(report)) {
        script_free(&checker->last_route);
        checker->last_route = script_copy(&result.route);
        checker->usual_nodes = result.nodes > 0
                                   ? (int64_t)min_of((double)result.nodes, MOST_USUAL_NODES)
                                   : checker->usual_nodes;
    } else if (report->has.verdict && checker->usual_nodes == 0) { // it has never been solved
        checker->usual_nodes = MOST_USUAL_NODES / 2;
    }
}

static void forget_the_break(CheckerState *checker)
{
    Report *report = &checker->report;
    explaining_forget(checker);
    checker->keeps_search = false;
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        KeyScan *scan = checker->slider_scans[knob];
        if (scan && !(checker->stale_slider && knob == checker->question.moved)) {
            key_scan_set_today(scan, scan->grid, &report->search);
        }
        forget_scan(&checker->key_scans[knob]);
    }
}

static bool try_second_chances(CheckerState *checker)
{
    if (checker->chances && second_chances_go_on(checker->chances)) {
        return true;
    }
    SearchResult result = checker->report.search;
    checker->report.search = (SearchResult){0};
    second_chances_end(checker->chances, &result);
    checker->chances = NULL;
    take_verdict(checker, result, true);
    checker->verdict_is_final = true;
    if (report_is_beatable(&checker->report)) {
        forget_the_break(checker);
    }
    return false;
}

static void begin_second_chances(CheckerState *checker)
{
    const Tuning *tuning = &checker->question.tuning;
    checker->chances = second_chances_begin(
        checker->checked, tuning, finder_for(checker, tuning).limits, &checker->report.search);
    checker->task = try_second_chances;
}

static bool find_verdict(CheckerState *checker)
{
    RouteFinder *finder = &checker->verdict;
    if (route_finder_go_on(finder)) {
        return true;
    }
    Effort effort = checker->probe.effort;
    SearchResult result = finder->search ? search_so_far(finder->search) : finder->result;
    bool failed = result.verdict != VERDICT_BEATABLE && result.verdict != VERDICT_CANCELLED;
    checker->keeps_search =
        checker->question.explain && effort == EFFORT_WHOLE && finder->search && failed;
    bool is_known = finder->hints_only;
    result = checker->keeps_search ? result : route_finder_end(finder);
    take_verdict(checker, result, effort >= EFFORT_FULL);
    checker->verdict_is_final = result.verdict == VERDICT_BEATABLE;
    checker->verdict_effort = checker->report.has.verdict ? EFFORT_WHOLE : effort + 1;
    if (effort == EFFORT_WHOLE && !checker->verdict_is_final && !is_known) {
        checker->report.has.verdict = false;
        begin_second_chances(checker);
        return true;
    }
    return false;
}

bool checker_begin_verdict(CheckerState *checker, Effort effort)
{
    if (checker->verdict_is_final || effort < checker->verdict_effort ||
        !level_has_goal(&checker->level)) {
        return false;
    }
    if (checker->verdict_effort == EFFORT_WHOLE) {
        begin_second_chances(checker);
        return true;
    }
    RouteFinder *finder = &checker->verdict;
    *finder = finder_for(checker, &checker->question.tuning);
    finder->limits = effort_limits(effort, checker->usual_nodes, finder->limits);
    const ScanSample *known = hint_from_slider(checker, finder);
    route_finder_add_hint(finder, &checker->last_route);
    finder->hints_may_die = checker->question.hint != NULL;

    // Dragging back to where a full search has already failed needs no second one.
    if (known && known->verdict == VERDICT_NOT_FOUND &&
        tuning_equal(&known->tuning, &finder->tuning)) {
        finder->hints_only = true;
        finder->result.progress_nodes = known->progress_nodes;
    }
    checker->probe.effort = effort;
    checker->task = find_verdict;
    return true;
}

static bool try_route(CheckerState *checker)
{
    if (route_finder_go_on(&checker->finder)) {
        return true;
    }
    SearchResult result = route_finder_end(&checker->finder);
    if (result.verdict == VERDICT_BEATABLE) {
        int64_t nodes = checker->report.search.nodes;
        take_verdict(checker, result, true);
        checker->report.search.nodes = nodes;
        checker->verdict_is_final = true;
        forget_the_break(checker);
    }
    return false;
}

void verdict_begin_trying_route(CheckerState *checker, const Script *route)
{
    checker->finder = finder_for(checker, &checker->question.tuning);
    checker->finder.hints_only = true;
    route_finder_add_hint(&checker->finder, route);
    checker->task = try_route;
}

static bool trace_route(CheckerState *checker)
{
    if (playback_go_on(&checker->playback)) {
        return true;
    }
    checker->report.route_point_count = checker->playback.point_count;
    checker->report.has.route_points = true;
    return false;
}

bool checker_begin_route_points(CheckerState *checker)
{
    Report *report = &checker->report;
    if (!report_is_beatable(report) || report->has.route_points) {
        return false;
    }
    playback_begin(&checker->playback, report->level, &checker->question.tuning,
                   &report->search.route);
    playback_trace(&checker->playback, report->route_points, ROUTE_POINTS);
    checker->task = trace_route;
    return true;
}
