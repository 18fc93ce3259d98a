// Runs the searches that a scan asks for. Sliders' ranges need nothing more than that.
#include "heap.h"
#include "state.h"

KeyScan *scan_of_slider(CheckerState *checker, Knob knob)
{
    const Question *question = &checker->question;
    KeyScan **scan = &checker->slider_scans[knob];
    if (!*scan || (checker->stale_slider && knob == question->moved)) {
        checker->stale_slider &= knob != question->moved;
        *scan = *scan ? *scan : heap_alloc(1, sizeof **scan);
        key_scan_set_today(*scan, scan_grid_of_slider(knob, &question->tuning, question->tile_px),
                           &checker->report.search);
    }
    return *scan;
}

KeyScan *scan_of_key(CheckerState *checker, const TuningKey *key)
{
    KeyScan **scan = &checker->key_scans[knob_of_key(key)];
    if (!*scan) {
        *scan = heap_alloc(1, sizeof **scan);
        key_scan_set_today(*scan, scan_grid_of_key(key, &checker->question.tuning),
                           &checker->report.search);
    }
    return *scan;
}

static void note_success(CheckerState *checker, int64_t nodes)
{
    if (!checker->probed->grid.is_slider) {
        checker->first_key_nodes = checker->first_key_nodes ? checker->first_key_nodes : nodes;
    } else if (checker->probe.effort == EFFORT_QUICK && nodes > checker->usual_nodes) {
        checker->usual_nodes = (int64_t)min_of((double)nodes, MOST_USUAL_NODES);
    }
}

static bool end_probe(CheckerState *checker)
{
    if (checker->chances && second_chances_go_on(checker->chances)) {
        return true;
    }
    SearchResult result = checker->probe_result;
    checker->probe_result = (SearchResult){0};
    second_chances_end(checker->chances, &result);
    checker->chances = NULL;
    bool is_new_route = result.verdict == VERDICT_BEATABLE && !result.by_hint;
    if (is_new_route) {
        note_success(checker, result.nodes);
    }
    if (result.verdict != VERDICT_CANCELLED && !result.out_of_time) {
        key_scan_add(checker->probed, checker->probe, &checker->probe_tuning, &result);
    }
    search_result_free(&result);
    if (is_new_route && checker->report.search.verdict == VERDICT_NOT_FOUND) {
        verdict_begin_trying_route(checker,
                                   &key_scan_at(checker->probed, checker->probe.position)->route);
        return true;
    }
    return false;
}

static bool run_probe(CheckerState *checker)
{
    if (route_finder_go_on(&checker->finder)) {
        return true;
    }
    SearchLimits limits = checker->finder.limits;
    checker->probe_tuning = checker->finder.tuning;
    checker->probe_result = route_finder_end(&checker->finder);
    if (checker->probe.effort == EFFORT_WHOLE) {
        checker->chances = second_chances_begin(checker->checked, &checker->probe_tuning, limits,
                                                &checker->probe_result);
    }
    checker->task = end_probe;
    return true;
}

void probe_begin(CheckerState *checker, KeyScan *scan, ScanProbe probe, const Tuning *tuning)
{
    const ScanGrid *grid = &scan->grid;
    RouteFinder *finder = &checker->finder;
    if (probe.is_proof) {
        tuning = &key_scan_at(scan, probe.position)->tuning;
    }
    *finder = finder_for(checker, tuning ? tuning : &grid->tuning);
    if (!tuning) {
        knob_set(grid->knob, &finder->tuning, scan_grid_value(grid, probe.position));
    }
    int64_t usual_nodes = grid->is_slider     ? checker->usual_nodes
                          : scan->usual_nodes ? scan->usual_nodes
                                              : checker->first_key_nodes;
    finder->limits = effort_limits(probe.effort, usual_nodes, finder->limits);
    // A margin ends with whole searches, so it gains nothing by stopping one that is getting on.
    if (!grid->is_slider && report_is_beatable(&checker->report)) {
        finder->limits.most_nodes = checker->question.limits.most_nodes;
    }

    // Near a key's edge a hint saves nothing, since the value would then need its proof.
    if (!probe.is_proof && !scan->hints_mislead && (grid->is_slider || probe.is_stride)) {
        key_scan_add_hints(scan, probe.position, probe.effort == EFFORT_QUICK ? 2 : MOST_HINTS,
                           finder);
        if (grid->is_slider && finder->hint_count == 0) {
            route_finder_add_hint(finder, &checker->last_route);
        }
    }
    const ScanSample *known = key_scan_at(scan, probe.position);
    if (known && known->verdict == VERDICT_NOT_FOUND) { // only its second chances are left
        finder->hints_only = true;
        finder->result.progress_nodes = known->progress_nodes;
    }
    checker->probed = scan;
    checker->probe = probe;
    checker->task = run_probe;
}

static bool next_for_range(CheckerState *checker, Knob slider, Effort effort, ScanProbe *probe)
{
    return checker->report.has.verdict &&
           key_scan_next_for_range(scan_of_slider(checker, slider), effort, probe);
}

bool checker_begin_range(CheckerState *checker, Knob slider, Effort effort)
{
    ScanProbe probe;
    bool any = next_for_range(checker, slider, effort, &probe);
    if (any) {
        probe_begin(checker, scan_of_slider(checker, slider), probe, NULL);
    }
    return any;
}

double checker_range_known_for(CheckerState *checker, Knob slider, Effort effort)
{
    ScanProbe probe;
    return next_for_range(checker, slider, effort, &probe) ? probe.from_today : INFINITY;
}

Range checker_range(CheckerState *checker, Knob slider, bool wanted)
{
    const KeyScan *scan = wanted && checker->report.has.verdict ? scan_of_slider(checker, slider)
                                                                : checker->slider_scans[slider];
    return scan ? scan->range : (Range){0};
}

// What is known of this level at a fix's value, which is kept with the rest of that slider.
static const ScanSample *sample_at_fix(CheckerState *checker, const Fix *fix, double *position)
{
    const KeyScan *scan = scan_of_slider(checker, fix->knob);
    *position = scan_grid_position(&scan->grid, fix->value);
    return key_scan_at(scan, *position);
}

bool checker_begin_trying(CheckerState *checker, const Fix *fix)
{
    if (!report_is_beatable(&checker->report)) {
        return false;
    }
    ScanProbe probe = {.effort = EFFORT_WHOLE};
    const ScanSample *known = sample_at_fix(checker, fix, &probe.position);
    if (known && (known->verdict == VERDICT_BEATABLE || known->effort == EFFORT_WHOLE)) {
        return false;
    }
    probe_begin(checker, scan_of_slider(checker, fix->knob), probe, &fix->tuning);
    return true;
}

bool checker_is_broken_by(CheckerState *checker, const Fix *fix)
{
    double position = 0;
    const ScanSample *known =
        report_is_beatable(&checker->report) ? sample_at_fix(checker, fix, &position) : NULL;
    return known && known->verdict == VERDICT_NOT_FOUND && known->effort == EFFORT_WHOLE;
}
