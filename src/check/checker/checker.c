// The checker's life, and the order in which it answers a question.
#include "heap.h"
#include "state.h"

#include <stdlib.h>
#include <string.h>

CheckerState *checker_new(CheckedLevel level)
{
    CheckerState *checker = heap_alloc(1, sizeof *checker);
    checker->checked = level;
    return checker;
}

static void drop_finder(RouteFinder *finder)
{
    SearchResult result = route_finder_end(finder);
    search_result_free(&result);
}

void checker_drop_task(CheckerState *checker)
{
    explaining_drop_task(&checker->explaining);
    if (!checker->keeps_search) {
        drop_finder(&checker->verdict);
    }
    if (checker->explorer) {
        Reach reach = reach_end(checker->explorer);
        reach_free(&reach);
        checker->explorer = NULL;
    }
    drop_finder(&checker->finder);
    second_chances_end(checker->chances, NULL);
    checker->chances = NULL;
    search_result_free(&checker->probe_result);
    playback_end(&checker->playback, NULL);
    slack_task_drop(checker);
    checker->task = NULL;
}

// All but the scan of one slider, which may be NO_KNOB.
static void forget_answers(CheckerState *checker, Knob kept)
{
    checker->keeps_search = false;
    checker_drop_task(checker);
    explaining_forget(checker);
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        forget_scan(&checker->key_scans[knob]);
        if (knob != kept) {
            forget_scan(&checker->slider_scans[knob]);
        }
    }
    checker->stale_slider = kept != NO_KNOB && checker->slider_scans[kept];
    checker->first_key_nodes = 0;
    checker->verdict_effort = EFFORT_QUICK;
    checker->verdict_is_final = false;

    Report *report = &checker->report;
    search_result_free(&report->search);
    slack_free(&report->slack);
    reach_free(&report->reach);
    memset(report, 0, sizeof *report);
}

void checker_free(CheckerState *checker)
{
    if (checker) {
        forget_answers(checker, NO_KNOB);
        script_free(&checker->last_route);
    }
    free(checker);
}

void checker_ask(CheckerState *checker, const Question *question)
{
    forget_answers(checker, question->only_moved ? question->moved : NO_KNOB);
    checker->question = *question;
    checker->question.moved = question->has_sliders ? question->moved : NO_KNOB;
    checker->before = question->before ? *question->before : question->tuning;
    checker->question.before = &checker->before;
    if (question->hint) {
        script_free(&checker->last_route);
        checker->last_route = script_copy(question->hint);
        checker->question.hint = &checker->last_route;
    }
    checked_level_under(checker->checked, &question->tuning, &checker->level);
    checker->report.level = &checker->level;
    checker->report.question = &checker->question;
}

const Report *checker_report(const CheckerState *checker)
{
    return &checker->report;
}

bool checker_go_on(CheckerState *checker)
{
    if (checker->task && checker->task(checker)) {
        return true;
    }
    checker_drop_task(checker);
    if (report_is_broken(&checker->report)) {
        fixes_list(checker);
    }
    return false;
}

// The jump is found even after the deadline, since that takes no new search.
static bool begin_explaining(CheckerState *checker)
{
    Report *report = &checker->report;
    if (!checker->question.explain || report->has.explain ||
        !(report_is_broken(report) || report_is_too_tight(report))) {
        return false;
    }
    bool cut_short = must_stop(&checker->question.limits);
    if ((!cut_short && checker_begin_fixes(checker, EFFORT_WHOLE)) ||
        checker_begin_blocked(checker, EFFORT_WHOLE) ||
        (!cut_short && fixes_begin_for_slack(checker))) {
        return true;
    }
    fixes_list(checker);
    report->has.explain = whole_unless(cut_short);
    return false;
}

static bool begin_margin(CheckerState *checker)
{
    Report *report = &checker->report;
    KeyScan *scan = scan_of_key(checker, checker->question.margin);
    ScanProbe probe;
    bool unfinished = key_scan_next_for_range(scan, EFFORT_WHOLE, &probe);
    if (unfinished && !must_stop(&checker->question.limits)) {
        probe_begin(checker, scan, probe, NULL);
        return true;
    }
    report->margin = (Margin){key_scan_margin(scan, -1), key_scan_margin(scan, 1)};
    report->has.margin = whole_unless(unfinished);
    return false;
}

bool checker_work_on_verdict(CheckerState *checker)
{
    if (checker->task) {
        checker_go_on(checker);
        return true;
    }
    return checker_begin_verdict(checker, EFFORT_WHOLE) || begin_explaining(checker);
}

bool checker_work(CheckerState *checker)
{
    const Question *question = &checker->question;
    const Report *report = &checker->report;
    if (checker_work_on_verdict(checker)) {
        return true;
    }
    bool beatable = report_is_beatable(report);
    if ((question->coins && !report->has.coins) || (question->places && !report->has.places) ||
        (question->traps && beatable && !report->has.traps)) {
        begin_coins_traps_places(checker);
        return true;
    }
    if (question->slack && beatable && !report->has.slack) {
        slack_task_begin(checker);
        return true;
    }
    return question->margin && beatable && !report->has.margin && begin_margin(checker);
}
