#include "order.h"

typedef struct {
    PackLevel *levels;
    const CheckRequest *request;
    NextTask next;
} Chooser;

// Every level gets a quick search before any gets a full one, and that before any gets its second
// chances, so that one broken level does not hold up the marks of the rest.
static bool begin_mark(Chooser *chooser, Effort effort)
{
    for (int i = 1; i < chooser->request->level_count; i++) {
        PackLevel *level = &chooser->levels[i];
        if (!level->loaded || (level->checker && checker_begin_verdict(level->checker, effort))) {
            chooser->next.level = level;
            chooser->next.must_load = !level->loaded;
            return true;
        }
    }
    return false;
}

// Of the levels from `first` up to `end`, the one whose range is known for the shortest way from
// today goes first. So the level that binds is pinned down before those with room to spare.
static bool begin_range(Chooser *chooser, int most_knobs, int first, int end, Effort effort)
{
    const KnobsInSight *sight = &chooser->request->sight;
    for (int i = 0; i < sight->count && i < most_knobs; i++) {
        double least = INFINITY;
        for (PackLevel *level = chooser->levels + first; level < chooser->levels + end; level++) {
            double known = level->checker
                               ? checker_range_known_for(level->checker, sight->knobs[i], effort)
                               : INFINITY;
            chooser->next.level = known < least ? level : chooser->next.level;
            least = min_of(least, known);
        }
        if (isfinite(least)) {
            chooser->next.for_sight = true;
            return checker_begin_range(chooser->next.level->checker, sight->knobs[i], effort);
        }
    }
    return false;
}

// Tries the fixes on the other levels. Unless `all`, it stops at the first that breaks none.
static bool begin_trying_fixes(Chooser *chooser, const Report *report, bool all)
{
    int count = chooser->request->level_count;
    for (const Fix *fix = report->fixes; fix < report->fixes + report->fix_count; fix++) {
        if (pack_level_broken_by(chooser->levels, count, fix)) {
            continue;
        }
        for (PackLevel *level = chooser->levels + 1; level < chooser->levels + count; level++) {
            if (level->checker && checker_begin_trying(level->checker, fix)) {
                chooser->next.level = level;
                return true;
            }
        }
        if (!all) {
            break;
        }
    }
    return false;
}

static bool begin_fixes(CheckerState *checker, Effort effort)
{
    return checker && checker_begin_fixes(checker, effort);
}

// The jump is found by following a fix's route, so it waits for the first, if there is one to be
// had. It is found again once all the fixes are in, so that it ends as the one that `check` gives.
static bool begin_on_current(CheckerState *checker)
{
    return checker &&
           (checker_begin_verdict(checker, EFFORT_WHOLE) || checker_begin_route_points(checker) ||
            (checker_report(checker)->fix_count == 0 && begin_fixes(checker, EFFORT_QUICK)) ||
            checker_begin_blocked(checker, EFFORT_QUICK));
}

NextTask order_begin_next(PackLevel *levels, const CheckRequest *request)
{
    int place = request->place;
    int count = request->level_count;
    CheckerState *current = levels[place].checker;
    const Report *report = pack_level_report(&levels[place]);
    Chooser chooser = {levels, request, {&levels[place]}};
    if (begin_on_current(current) || begin_mark(&chooser, EFFORT_QUICK) ||
        begin_range(&chooser, 1, place, place + 1, EFFORT_QUICK) ||
        begin_mark(&chooser, EFFORT_FULL) || begin_fixes(current, EFFORT_LONG) ||
        begin_trying_fixes(&chooser, report, false) || begin_mark(&chooser, EFFORT_WHOLE) ||
        begin_range(&chooser, MOST_KNOBS, place, place + 1, EFFORT_QUICK) ||
        begin_fixes(current, EFFORT_WHOLE) || begin_trying_fixes(&chooser, report, true) ||
        (current && checker_begin_blocked(current, EFFORT_WHOLE))) {
        return chooser.next;
    }
    chooser.next.fixes_done = true;
    if (!begin_range(&chooser, MOST_KNOBS, 1, count, EFFORT_QUICK) &&
        !begin_range(&chooser, MOST_KNOBS, place, place + 1, EFFORT_WHOLE) &&
        !begin_range(&chooser, MOST_KNOBS, 1, count, EFFORT_WHOLE)) {
        chooser.next.level = NULL;
    }
    return chooser.next;
}
