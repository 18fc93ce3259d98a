// Tries one tuning as a fix: a search, and then the slack if that is wanted.
#include "heap.h"
#include "state.h"

KeyScan *scan_for(CheckerState *checker, FixPurpose purpose, Knob knob)
{
    if (purpose == FOR_A_ROUTE) {
        return knob_key(knob) ? scan_of_key(checker, knob_key(knob))
                              : scan_of_slider(checker, knob);
    }
    KeyScan **scan = &checker->explaining.slack_scans[knob];
    if (!*scan) {
        *scan = heap_alloc(1, sizeof **scan);
        key_scan_set_today(*scan, scan_grid_of_key(knob_key(knob), &checker->question.tuning),
                           &(SearchResult){VERDICT_NOT_FOUND});
    }
    return *scan;
}

static bool end_trial(CheckerState *checker, bool works)
{
    Explaining *explaining = &checker->explaining;
    SearchResult *result = &explaining->result;
    if (works || !must_stop(&checker->question.limits)) {
        result->verdict = works ? VERDICT_BEATABLE : VERDICT_NOT_FOUND;
        if (explaining->scan && (works || !explaining->is_of_group)) {
            key_scan_add(explaining->scan, (ScanProbe){explaining->position}, &explaining->tuning,
                         result);
        }
        if (explaining->is_of_group) {
            key_groups_note(&explaining->groups[explaining->purpose], works);
        }
    }
    return false;
}

static bool try_slack(CheckerState *checker)
{
    if (!must_stop(&checker->question.limits) && slack_go_on(checker->measuring)) {
        return true;
    }
    Slack slack = slack_end(checker->measuring);
    checker->measuring = NULL;
    slack_free(&slack);
    return end_trial(checker, slack.found && !slack.cut_short &&
                                  slack_ms(&slack) >= checker->question.least_slack_ms);
}

static bool run_trial(CheckerState *checker)
{
    if (route_finder_go_on(&checker->finder)) {
        return true;
    }
    Explaining *explaining = &checker->explaining;
    SlackRequest request = {checker->finder.limits.most_bytes,
                            checker->question.least_slack_ms / 1000, .only_least = true};
    explaining->tuning = checker->finder.tuning;
    explaining->result = route_finder_end(&checker->finder);
    bool has_route = explaining->result.verdict == VERDICT_BEATABLE;
    if (has_route && explaining->result.nodes > explaining->usual_nodes) {
        explaining->usual_nodes = explaining->result.nodes;
    }
    if (!has_route || explaining->purpose == FOR_A_ROUTE) {
        return end_trial(checker, has_route);
    }
    checked_level_under(checker->checked, &explaining->tuning, &explaining->level);
    checker->measuring =
        slack_begin(&explaining->level, &explaining->tuning, &explaining->result.route, request);
    checker->task = try_slack;
    return true;
}

// Until a route has been found, nothing says how long one takes.
static void begin_search(CheckerState *checker, FixPurpose purpose, const Tuning *tuning,
                         Effort effort)
{
    const Report *report = &checker->report;
    int64_t usual = report_is_beatable(report) ? report->search.nodes : checker->first_key_nodes;
    usual = usual > checker->explaining.usual_nodes ? usual : checker->explaining.usual_nodes;
    checker->finder = finder_for(checker, tuning);
    checker->finder.limits =
        effort_limits(usual > 0 ? effort : EFFORT_LONG, usual, checker->finder.limits);
    checker->explaining.purpose = purpose;
    checker->task = run_trial;
}

// The geometry may show that a value fails, and so may the scan for a route, which came first.
static bool is_sure_to_fail(const CheckerState *checker, FixPurpose purpose, const ScanGrid *grid,
                            double position, const Tuning *tuning)
{
    const Report *report = &checker->report;
    const KeyScan *plain = scan_so_far(checker, FOR_A_ROUTE, grid->knob);
    const ScanSample *fix = purpose == FOR_THE_SLACK && report_is_broken(report) && plain
                                ? key_scan_nearest_working(plain)
                                : NULL;
    Level level;
    return (fix && fabs(position - grid->today) < fabs(fix->position - grid->today)) ||
           (report->cause.shut.proved && checked_level_under(checker->checked, tuning, &level) &&
            shut_is_proved(shut_search_under(checker, &level, tuning)));
}

void trial_begin(CheckerState *checker, FixPurpose purpose, KeyScan *scan, ScanProbe probe)
{
    const ScanGrid *grid = &scan->grid;
    Tuning tuning = grid->tuning;
    if (!grid->is_slider) {
        knob_set(grid->knob, &tuning, probe.position);
    }
    if (!grid->is_slider && is_sure_to_fail(checker, purpose, grid, probe.position, &tuning)) {
        key_scan_add(scan, probe, &tuning, &(SearchResult){VERDICT_NOT_FOUND});
    } else if (purpose == FOR_A_ROUTE) {
        probe_begin(checker, scan, probe, NULL);
    } else {
        Explaining *explaining = &checker->explaining;
        explaining->is_of_group = false;
        explaining->scan = scan;
        explaining->position = probe.position;
        begin_search(checker, purpose, &tuning, EFFORT_LONG);
    }
}

void trial_begin_group(CheckerState *checker, FixPurpose purpose)
{
    Explaining *explaining = &checker->explaining;
    const KeyGroups *groups = &explaining->groups[purpose];
    const TurnedKey *single = key_groups_single(groups);
    explaining->is_of_group = true;
    explaining->scan = single ? scan_for(checker, purpose, knob_of_key(single->key)) : NULL;
    explaining->position = single ? single->value : 0;
    Tuning tuning = key_groups_tuning(groups, &checker->question.tuning);
    begin_search(checker, purpose, &tuning, EFFORT_QUICK);
}
