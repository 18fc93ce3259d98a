// The jump that falls short. It is found from the search that failed, by following the route of the
// first fix.
#include "state.h"

static void end_search(CheckerState *checker)
{
    Report *report = &checker->report;
    SearchResult result = route_finder_end(&checker->verdict);
    if (!report->search.field.visits) {
        report->search.field = result.field;
        report->search.closest = result.closest;
        result.field = (DistanceField){0};
    }
    search_result_free(&result);
    report->has.blocked = true;
}

static bool find_jump(CheckerState *checker)
{
    if (blocked_jump_search_go_on(checker->blocked_search)) {
        return true;
    }
    checker->report.blocked = blocked_jump_search_end(checker->blocked_search);
    checker->blocked_search = NULL;
    end_search(checker);
    return false;
}

// A search that a limit stopped while it was still reaching new places has no jump to blame.
static bool is_stuck(const SearchResult *result)
{
    return result->verdict == VERDICT_NOT_FOUND ||
           result->nodes >= result->progress_nodes + STUCK_NODES;
}

// There is no search if the player has no room to start.
static bool begin_finding_jump(CheckerState *checker)
{
    if (!checker->verdict.search || !is_stuck(&checker->report.search)) {
        end_search(checker);
        return false;
    }
    const ScanSample *fix = fixes_list(checker, must_stop(&checker->question.limits));
    checker->blocked_search = blocked_jump_search_begin(
        checker->verdict.search, fix ? &fix->tuning : &checker->question.tuning,
        fix ? &fix->route : &(Script){0});
    checker->task = find_jump;
    return true;
}

static bool search_again(CheckerState *checker)
{
    return route_finder_go_on(&checker->verdict) || begin_finding_jump(checker);
}

bool checker_begin_blocked(CheckerState *checker, Effort effort)
{
    Report *report = &checker->report;
    if (!report_is_broken(report) || (report->has.blocked && effort <= checker->blocked_effort)) {
        return false;
    }
    checker->keeps_search = false;
    checker->blocked_effort = effort;
    report->has.blocked = false; // the jump found so far stays in the report meanwhile
    checker->task = begin_finding_jump;
    if (!checker->verdict.search && is_stuck(&report->search)) {
        // A search always goes the same way, so a quick one can stop once it is stuck.
        checker->verdict = finder_for(checker, &checker->question.tuning);
        if (effort != EFFORT_WHOLE) {
            checker->verdict.limits.most_nodes = report->search.progress_nodes + STUCK_NODES;
        }
        checker->task = search_again;
    }
    return true;
}
