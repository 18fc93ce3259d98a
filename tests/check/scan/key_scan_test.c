// The scan by itself. Its searches are played by a function of the value, so that a test can say
// what a quick search misses, and where a hint works.
#include "scan/key_scan.h"
#include "test.h"

typedef struct {
    double whole, quick, hint; // the least value at which each finds a route
} LeastValues;

static KeyScan scan_from(double today, Verdict verdict)
{
    Tuning tuning = tuning_defaults();
    const TuningKey *key = tuning_find("jump.speed");
    tuning_set(&tuning, key, today);
    KeyScan scan = {0};
    key_scan_set_today(&scan, scan_grid_of_key(key, &tuning), &(SearchResult){verdict});
    return scan;
}

static void answer(KeyScan *scan, ScanProbe probe, LeastValues least)
{
    Tuning tuning = scan->grid.tuning;
    knob_set(scan->grid.knob, &tuning, probe.position);
    SearchResult result = {.by_hint = !probe.is_proof && !scan->hints_mislead &&
                                      probe.position >= least.hint};
    bool is_quick = probe.effort == EFFORT_QUICK;
    bool found = result.by_hint || probe.position >= (is_quick ? least.quick : least.whole);
    result.verdict = found      ? VERDICT_BEATABLE
                     : is_quick ? VERDICT_OUT_OF_BUDGET
                                : VERDICT_NOT_FOUND;
    key_scan_add(scan, probe, &tuning, &result);
}

static const LeastValues CASES[] = {
    {301.5, 301.5, INFINITY}, {301.5, 330, INFINITY}, {301.5, 301.5, 270}, {301.5, 320, 260}};

TEST(a_margin_ends_within_one_percent_of_where_a_whole_search_stops_finding_routes)
{
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        KeyScan scan = scan_from(400, VERDICT_BEATABLE);
        ScanProbe probe;
        for (int probes = 0; key_scan_next_for_range(&scan, EFFORT_WHOLE, &probe); probes++) {
            assert_true(probes < 50);
            // If time ran out now, it would still give no value that only a hint has shown.
            assert_true(key_scan_margin(&scan, -1) >= CASES[i].whole);
            answer(&scan, probe, CASES[i]);
        }
        assert_near(key_scan_margin(&scan, -1) / CASES[i].whole, 1.005, 0.005);
        assert_true(isinf(key_scan_margin(&scan, 1)));
        key_scan_free(&scan);
    }
}

TEST(a_fix_is_within_one_percent_of_where_a_whole_search_starts_finding_routes)
{
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        KeyScan scan = scan_from(250, VERDICT_NOT_FOUND);
        ScanProbe probe;
        for (int probes = 0; key_scan_next_for_fix(&scan, EFFORT_WHOLE, &probe); probes++) {
            assert_true(probes < 50);
            const ScanSample *so_far = key_scan_fix(&scan, true);
            assert_true(!so_far || so_far->value >= CASES[i].whole);
            answer(&scan, probe, CASES[i]);
        }
        const ScanSample *fix = key_scan_fix(&scan, false);
        assert_near(fix ? fix->value / CASES[i].whole : 0, 1.005, 0.005);
        key_scan_free(&scan);
    }
}

TEST(a_key_that_only_needs_switching_on_gets_an_ordinary_value)
{
    KeyScan scan = scan_from(0, VERDICT_NOT_FOUND);
    for (ScanProbe probe; key_scan_next_for_fix(&scan, EFFORT_WHOLE, &probe);) {
        answer(&scan, probe, (LeastValues){1e-9, 1e-9, INFINITY});
    }
    const ScanSample *fix = key_scan_fix(&scan, false);
    assert_true(fix && fix->value > 1);
    key_scan_free(&scan);
}

static int probes_for_margin(LeastValues least, double *margin)
{
    KeyScan scan = scan_from(400, VERDICT_BEATABLE);
    int probes = 0;
    for (ScanProbe probe; key_scan_next_for_range(&scan, EFFORT_WHOLE, &probe); probes++) {
        answer(&scan, probe, least);
    }
    *margin = key_scan_margin(&scan, -1);
    key_scan_free(&scan);
    return probes;
}

TEST(quick_searches_that_always_miss_at_most_double_the_tries)
{
    double margin = 0;
    int sure = probes_for_margin((LeastValues){30, 30, INFINITY}, &margin);
    int missing = probes_for_margin((LeastValues){30, 60, INFINITY}, &margin);
    assert_true(missing <= 2 * sure);
    assert_near(margin, 30.2, 0.2);
}

TEST(a_key_that_fails_only_at_nought_needs_no_halving)
{
    double margin = 0;
    int never_failing = probes_for_margin((LeastValues){0, 0, INFINITY}, &margin);
    assert_true(probes_for_margin((LeastValues){1e-9, 1e-9, INFINITY}, &margin) <=
                never_failing + 1);
    assert_true(margin > 0 && margin < 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_margin_ends_within_one_percent_of_where_a_whole_search_stops_finding_routes),
        cmocka_unit_test(a_fix_is_within_one_percent_of_where_a_whole_search_starts_finding_routes),
        cmocka_unit_test(a_key_that_only_needs_switching_on_gets_an_ordinary_value),
        cmocka_unit_test(quick_searches_that_always_miss_at_most_double_the_tries),
        cmocka_unit_test(a_key_that_fails_only_at_nought_needs_no_halving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
