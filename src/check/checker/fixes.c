// What to try next, to mend a level. A fix is the nearest working value on one knob's scan. The
// keys that were changed come first, with the usual ones and the player's size, and then all the
// others.
#include "heap.h"
#include "state.h"

static bool has_fix(const CheckerState *checker, FixPurpose purpose, Knob knob)
{
    const KeyScan *scan = scan_so_far(checker, purpose, knob);
    return scan && key_scan_nearest_working(scan);
}

// Nothing but the player's size opens a way that is shut. What gives no route gives no slack.
static bool is_worth_trying(const CheckerState *checker, FixPurpose purpose, Knob knob)
{
    const Report *report = &checker->report;
    if (has_fix(checker, purpose, knob)) {
        return true;
    }
    if (purpose == FOR_THE_SLACK && report_is_broken(report)) {
        return knob_key(knob) && has_fix(checker, FOR_A_ROUTE, knob);
    }
    if (report->cause.shut.proved) {
        return report->cause.opening.known && knob_is_size(checker, knob);
    }
    return knob_was_changed(checker, knob) || knob_is_usual(checker, knob) ||
           knob_is_size(checker, knob);
}

// Gives the scans that may have a fix, in order of rank, and returns how many.
static int list_scans(CheckerState *checker, FixPurpose purpose, KeyScan *scans[MOST_KNOBS])
{
    int count = 0;
    for (int rank = 0; rank <= 3; rank++) {
        for (Knob knob = purpose == FOR_A_ROUTE ? 0 : PLAIN_KNOB_COUNT;
             knob < PLAIN_KNOB_COUNT + TUNING_KEY_COUNT; knob++) {
            if (knob_rank(checker, knob) == rank && is_worth_trying(checker, purpose, knob)) {
                scans[count++] = scan_for(checker, purpose, knob);
            }
        }
    }
    return count;
}

// Where the knob was before the change is the likeliest place to work again.
static bool next_at_old_value(const CheckerState *checker, const KeyScan *scan, ScanProbe *probe)
{
    const ScanGrid *grid = &scan->grid;
    double old = scan_grid_position(grid, knob_get(grid->knob, &checker->before));
    bool has_moved = knob_was_changed(checker, grid->knob);
    if (grid->is_slider) {
        old = clamp(old > grid->today ? ceil(old) : floor(old), grid->first, grid->last);
        has_moved = fabs(old - grid->today) >= 1;
    }
    *probe = (ScanProbe){old, EFFORT_LONG};
    return has_moved && !key_scan_at(scan, old);
}

// The largest value at which the player fits the opening that shuts the way.
static bool next_at_fit(const CheckerState *checker, const KeyScan *scan, ScanProbe *probe)
{
    const Cause *cause = &checker->report.cause;
    if (!cause->shut.proved) {
        return false;
    }
    const Opening *opening = &cause->opening;
    const TuningKey *key = knob_key(scan->grid.knob);
    double fit = scan->grid.value *
                 min_of(opening->fits.x / opening->size.x, opening->fits.y / opening->size.y);
    double rounded = scan_grid_rounded(key, fit);
    rounded = rounded > fit + SKIN ? scan_grid_rounded(key, fit * 0.994) : rounded;
    *probe = (ScanProbe){rounded, EFFORT_LONG};
    return !key_scan_at(scan, rounded);
}

// A smaller player is tried only where the geometry gives it a new way through.
static bool next_smaller(CheckerState *checker, FixPurpose purpose, const KeyScan *scan,
                         ScanProbe *probe)
{
    static const double SHARES[] = {1, 0.8, 0.55, 0.3, 0.1};
    const ScanGrid *grid = &scan->grid;
    const TuningKey *key = knob_key(grid->knob);
    int *looked_at = &checker->explaining.sizes_looked_at[purpose][grid->knob];
    for (; *looked_at + 1 < COUNT_OF(SHARES); ++*looked_at) {
        Tuning larger = grid->tuning;
        Tuning smaller = grid->tuning;
        *probe =
            (ScanProbe){scan_grid_rounded(key, grid->value * SHARES[*looked_at + 1]), EFFORT_LONG};
        tuning_set(&larger, key, scan_grid_rounded(key, grid->value * SHARES[*looked_at]));
        tuning_set(&smaller, key, max_of(probe->position, 1));
        if (probe->position >= 1 && !key_scan_at(scan, probe->position) &&
            shut_opens_for(shut_search_under(checker, &checker->level, &grid->tuning),
                           tuning_player_size(&larger), tuning_player_size(&smaller))) {
            return true;
        }
    }
    return false;
}

// Until a route has been found, nothing says how long one takes, and a quick search may be too
// short for a large level. So the likeliest of the larger guesses gets a long one.
static void lengthen_blind_guess(const CheckerState *checker, const KeyScan *scan, ScanProbe *probe)
{
    double position = 0;
    if (!scan->grid.is_slider && checker->first_key_nodes == 0 &&
        scan_grid_guess(&scan->grid, 1, &position) && position == probe->position) {
        probe->effort = EFFORT_LONG;
    }
}

// With two small fixes in hand, nobody wants one that is many times as large.
static bool is_outdone(const CheckerState *checker, FixPurpose purpose, const ScanGrid *grid,
                       double position)
{
    double change = fabs(position / grid->value - 1);
    RankedFix ranked[MOST_KNOBS];
    int count =
        !grid->is_slider && change > 0.6 ? fixes_ranked(checker, purpose, false, ranked) : 0;
    int far_smaller = 0;
    for (const RankedFix *fix = ranked; fix < ranked + count; fix++) {
        far_smaller += knob_key(fix->knob) && 10 * fix->change < change;
    }
    return far_smaller >= 2;
}

static bool next_along(CheckerState *checker, FixPurpose purpose, const KeyScan *scan,
                       Effort effort, ScanProbe *probe)
{
    Knob knob = scan->grid.knob;
    if (key_scan_nearest_working(scan)) {
        return key_scan_next_for_fix(
            scan, scan->grid.is_slider ? effort : effort_at_most(effort, EFFORT_LONG), probe);
    }
    if (next_at_fit(checker, scan, probe) || next_at_old_value(checker, scan, probe) ||
        (knob_is_size(checker, knob) && next_smaller(checker, purpose, scan, probe))) {
        return true;
    }
    bool guesses = knob_is_usual(checker, knob) ||
                   (report_is_broken(&checker->report) && has_fix(checker, FOR_A_ROUTE, knob));
    if (!guesses || !key_scan_next_for_fix(scan, effort, probe) ||
        is_outdone(checker, purpose, &scan->grid, probe->position)) {
        return false;
    }
    lengthen_blind_guess(checker, scan, probe);
    return true;
}

// The other keys are tried for as long as one might give a smaller change than the second smallest
// so far. Unless a key that was changed mends the level, they get one round, and twice that scope.
static bool wants_another_round(const CheckerState *checker, const KeyGroups *groups,
                                const RankedFix *ranked, int count)
{
    bool change_is_known = false;
    for (const RankedFix *fix = ranked; fix < ranked + count; fix++) {
        change_is_known |= knob_was_changed(checker, fix->knob);
    }
    double next = key_groups_next_change(groups);
    int smaller = 0;
    for (const RankedFix *fix = ranked; fix < ranked + count; fix++) {
        smaller += knob_key(fix->knob) && fix->change * (change_is_known ? 1 : 2) <= next;
    }
    return isfinite(next) && !checker->report.cause.shut.proved &&
           (smaller < 2 || (!change_is_known && groups->rounds == 0));
}

static bool begin_other_keys(CheckerState *checker, FixPurpose purpose)
{
    KeyGroups *groups = &checker->explaining.groups[purpose];
    RankedFix ranked[MOST_KNOBS];
    int count = fixes_ranked(checker, purpose, false, ranked);
    uint64_t mending = 0;
    for (const RankedFix *fix = ranked; fix < ranked + count; fix++) {
        mending |= knob_key(fix->knob) ? (uint64_t)1 << (fix->knob - PLAIN_KNOB_COUNT) : 0;
    }
    while (groups->waiting_count == 0 && wants_another_round(checker, groups, ranked, count)) {
        key_groups_begin_round(groups, &checker->question.tuning, mending);
    }
    if (groups->waiting_count > 0) {
        trial_begin_group(checker, purpose);
    }
    return groups->waiting_count > 0;
}

// Every quick search comes before any longer one, whatever the `effort`. So the keys get the same
// searches in the same order, however the caller spreads them out.
static bool begin_trial(CheckerState *checker, FixPurpose purpose, Effort effort)
{
    KeyScan *scans[MOST_KNOBS];
    int count = list_scans(checker, purpose, scans);
    for (Effort stage = EFFORT_QUICK; stage <= effort; stage++) {
        for (int i = 0; i < count; i++) {
            ScanProbe probe;
            if (next_along(checker, purpose, scans[i], stage, &probe)) {
                trial_begin(checker, purpose, scans[i], probe);
                return true;
            }
        }
    }
    return effort == EFFORT_WHOLE && begin_other_keys(checker, purpose);
}

bool checker_begin_fixes(CheckerState *checker, Effort effort)
{
    return report_is_broken(&checker->report) &&
           (shut_begin(checker) || begin_trial(checker, FOR_A_ROUTE, effort));
}

bool fixes_begin_for_slack(CheckerState *checker)
{
    return checker->question.least_slack_ms > 0 &&
           begin_trial(checker, FOR_THE_SLACK, EFFORT_WHOLE);
}
