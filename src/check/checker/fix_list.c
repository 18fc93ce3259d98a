// The order of the fixes that have been found.
#include "heap.h"
#include "sort.h"
#include "state.h"

#include <string.h>

bool knob_was_changed(const CheckerState *checker, Knob knob)
{
    const TuningKey *key = knob_key(knob);
    const Tuning *today = &checker->question.tuning;
    return key && tuning_states(today, key) && tuning_states(&checker->before, key) &&
           tuning_differs(today, &checker->before, key);
}

bool knob_is_usual(const CheckerState *checker, Knob knob)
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

bool knob_is_size(const CheckerState *checker, Knob knob)
{
    const char *name = knob_name(knob);
    bool has_width = checker->question.tuning.player.width >= 1;
    bool has_height = checker->question.tuning.player.height >= 1;
    return strcmp(name, "player.width") == 0 ? has_width
           : strcmp(name, "player.height") == 0
               ? has_height
               : strcmp(name, "player.size") == 0 && !(has_width && has_height);
}

// A key's own slider made the change, or no slider did: a key was changed in the file, or by --set.
static bool is_matter_of_keys(const CheckerState *checker)
{
    Knob moved = checker->question.moved;
    bool any_changed = false;
    for (Knob knob = PLAIN_KNOB_COUNT; knob < PLAIN_KNOB_COUNT + TUNING_KEY_COUNT; knob++) {
        any_changed |= knob_was_changed(checker, knob);
    }
    return moved == NO_KNOB ? any_changed : knob_key(moved) != NULL;
}

int knob_rank(const CheckerState *checker, Knob knob)
{
    if (knob_key(knob)) {
        return knob_was_changed(checker, knob) ? 1 : 2;
    }
    return is_matter_of_keys(checker) ? 3 : 0;
}

const KeyScan *scan_so_far(const CheckerState *checker, FixPurpose purpose, Knob knob)
{
    if (purpose == FOR_THE_SLACK) {
        return checker->explaining.slack_scans[knob];
    }
    if (knob_key(knob)) {
        return checker->key_scans[knob];
    }
    bool is_stale = checker->stale_slider && knob == checker->question.moved;
    return knob_is_usual(checker, knob) && !is_stale ? checker->slider_scans[knob] : NULL;
}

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

int fixes_ranked(const CheckerState *checker, FixPurpose purpose, bool unfinished,
                 RankedFix ranked[MOST_KNOBS])
{
    int count = 0;
    for (Knob knob = 0; knob < PLAIN_KNOB_COUNT + TUNING_KEY_COUNT; knob++) {
        const KeyScan *scan = scan_so_far(checker, purpose, knob);
        const ScanSample *sample = scan ? key_scan_fix(scan, unfinished) : NULL;
        if (sample) {
            bool mends_cause = checker->report.cause.opening.known && knob_is_size(checker, knob);
            ranked[count++] = (RankedFix){knob, mends_cause ? -1 : knob_rank(checker, knob),
                                          change_to(&scan->grid, sample), sample};
        }
    }
    sort_stably(ranked, (size_t)count, sizeof *ranked, by_rank_then_change);
    return count;
}

void fixes_list(CheckerState *checker)
{
    const Question *question = &checker->question;
    RankedFix ranked[MOST_KNOBS];
    int count = fixes_ranked(checker, question->least_slack_ms > 0 ? FOR_THE_SLACK : FOR_A_ROUTE,
                             must_stop(&question->limits), ranked);
    Report *report = &checker->report;
    report->fix_count = 0;
    for (int i = 0, keys = 0; i < count; i++) {
        if (!knob_key(ranked[i].knob) || keys++ < MOST_KEY_FIXES) {
            report->fixes[report->fix_count++] =
                (Fix){ranked[i].knob, ranked[i].sample->value, ranked[i].sample->tuning};
        }
    }
}
