// What would mend a broken level. A fix is the nearest working value on one knob's scan.
#include "heap.h"
#include "sort.h"
#include "state.h"

#include <string.h>

static bool was_changed(const CheckerState *checker, Knob knob)
{
    const TuningKey *key = knob_key(knob);
    const Tuning *today = &checker->question.tuning;
    return key && tuning_states(today, key) && tuning_states(&checker->before, key) &&
           tuning_differs(today, &checker->before, key);
}

// These are tried whether or not they were changed.
static bool is_usual(const CheckerState *checker, Knob knob)
{
    static const char *const KEYS[] = {"jump.speed", "jump.height", "world.gravity",
                                       "jump.time_to_apex", "run.speed"};
    const Question *question = &checker->question;
    const TuningKey *key = knob_key(knob);
    if (!key) {
        return question->has_sliders && (knob == question->moved || knob == KNOB_JUMP_HEIGHT ||
                                         knob == KNOB_AIR_TIME || knob == KNOB_RUN_SPEED);
    }
    bool usual = false;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        usual |= strcmp(key->name, KEYS[i]) == 0;
    }
    return usual && tuning_states(&question->tuning, key);
}

// A key's own slider made the change, or no slider did: a key was changed in the file, or by --set.
static bool is_matter_of_keys(const CheckerState *checker)
{
    Knob moved = checker->question.moved;
    bool any_changed = false;
    for (Knob knob = PLAIN_KNOB_COUNT; knob < PLAIN_KNOB_COUNT + TUNING_KEY_COUNT; knob++) {
        any_changed |= was_changed(checker, knob);
    }
    return moved == NO_KNOB ? any_changed : knob_key(moved) != NULL;
}

// The lower goes first, both in the searching and in the list.
static int rank_of(const CheckerState *checker, Knob knob)
{
    if (knob_key(knob)) {
        return was_changed(checker, knob) ? 1 : 2;
    }
    return is_matter_of_keys(checker) ? 3 : 0;
}

// Gives the scans that may have a fix, in order of rank, and returns how many.
static int list_scans(CheckerState *checker, KeyScan *scans[MOST_KNOBS])
{
    int count = 0;
    for (int rank = 0; rank <= 3; rank++) {
        for (Knob knob = 0; knob < PLAIN_KNOB_COUNT + TUNING_KEY_COUNT; knob++) {
            if (rank_of(checker, knob) == rank && (rank == 1 || is_usual(checker, knob))) {
                scans[count++] = knob_key(knob) ? scan_of_key(checker, knob_key(knob))
                                                : scan_of_slider(checker, knob);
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
    bool has_moved = was_changed(checker, grid->knob);
    if (grid->is_slider) {
        old = clamp(old > grid->today ? ceil(old) : floor(old), grid->first, grid->last);
        has_moved = fabs(old - grid->today) >= 1;
    }
    *probe = (ScanProbe){old, EFFORT_LONG};
    return has_moved && !key_scan_at(scan, old);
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

static bool next_along(const CheckerState *checker, const KeyScan *scan, Effort effort,
                       ScanProbe *probe)
{
    if (key_scan_nearest_working(scan)) {
        return key_scan_next_for_fix(
            scan, scan->grid.is_slider ? effort : effort_at_most(effort, EFFORT_LONG), probe);
    }
    if (next_at_old_value(checker, scan, probe)) {
        return true;
    }
    if (!is_usual(checker, scan->grid.knob) || !key_scan_next_for_fix(scan, effort, probe)) {
        return false;
    }
    lengthen_blind_guess(checker, scan, probe);
    return true;
}

// Every quick search comes before any longer one, whatever the `effort`. So the keys get the same
// searches in the same order, however the caller spreads them out.
bool checker_begin_fixes(CheckerState *checker, Effort effort)
{
    KeyScan *scans[MOST_KNOBS];
    int count = report_is_broken(&checker->report) ? list_scans(checker, scans) : 0;
    for (Effort stage = EFFORT_QUICK; stage <= effort; stage++) {
        for (int i = 0; i < count; i++) {
            ScanProbe probe;
            if (next_along(checker, scans[i], stage, &probe)) {
                probe_begin(checker, scans[i], probe, NULL);
                return true;
            }
        }
    }
    return false;
}

typedef struct {
    Knob knob;
    int rank;
    double change;
    const ScanSample *sample;
} RankedFix;

// From nothing, or from or to no limit, a change has no ratio. It counts as the whole value.
static double change_to(const ScanGrid *grid, const ScanSample *sample)
{
    double change = fabs(sample->value / grid->value - 1);
    return !grid->has_choices && isfinite(change) ? change : 1;
}

static int by_rank_then_change(const void *a, const void *b)
{
    const RankedFix *first = a;
    const RankedFix *second = b;
    return first->rank != second->rank ? first->rank - second->rank
                                       : sign_of(first->change - second->change);
}

const ScanSample *fixes_list(CheckerState *checker, bool unfinished)
{
    KeyScan *scans[MOST_KNOBS];
    RankedFix ranked[MOST_KNOBS];
    int count = 0;
    for (int i = 0, end = list_scans(checker, scans); i < end; i++) {
        const ScanGrid *grid = &scans[i]->grid;
        const ScanSample *sample = key_scan_fix(scans[i], unfinished);
        if (sample) {
            ranked[count++] = (RankedFix){grid->knob, rank_of(checker, grid->knob),
                                          change_to(grid, sample), sample};
        }
    }
    sort_stably(ranked, (size_t)count, sizeof *ranked, by_rank_then_change);
    Report *report = &checker->report;
    report->fix_count = 0;
    for (int i = 0, keys = 0; i < count; i++) {
        if (!knob_key(ranked[i].knob) || keys++ < MOST_KEY_FIXES) {
            report->fixes[report->fix_count++] =
                (Fix){ranked[i].knob, ranked[i].sample->value, ranked[i].sample->tuning};
        }
    }
    for (int i = 0; i < count; i++) {
        if (knob_key(ranked[i].knob)) {
            return ranked[i].sample;
        }
    }
    return count > 0 ? ranked[0].sample : NULL;
}
