#include "key_scan.h"

#include "heap.h"

#include <stdlib.h>

enum { MOST_DOUBTS = 2 };

static bool works(const ScanSample *sample)
{
    return sample && sample->verdict == VERDICT_BEATABLE;
}

// Today's value needs no proof, since its verdict is shown as it is.
static bool needs_proof(const KeyScan *scan, const ScanSample *sample)
{
    return sample->by_hint && sample->position != scan->grid.today;
}

static const ScanSample *sample_within(const KeyScan *scan, double position, double reach)
{
    for (int i = 0; i < scan->count; i++) {
        if (fabs(scan->samples[i].position - position) <= reach) {
            return &scan->samples[i];
        }
    }
    return NULL;
}

const ScanSample *key_scan_at(const KeyScan *scan, double position)
{
    return sample_within(scan, position, 0);
}

// `sign` is the way to look, or 0 for both.
static const ScanSample *working_near(const KeyScan *scan, double position, int sign)
{
    const ScanSample *nearest = NULL;
    for (int i = 0; i < scan->count; i++) {
        const ScanSample *sample = &scan->samples[i];
        if (works(sample) && sign * (sample->position - position) >= 0 &&
            (!nearest || fabs(sample->position - position) < fabs(nearest->position - position))) {
            nearest = sample;
        }
    }
    return nearest;
}

const ScanSample *key_scan_nearest_working(const KeyScan *scan)
{
    return working_near(scan, scan->grid.today, 0);
}

static const ScanSample *beside(const KeyScan *scan, const ScanSample *sample, int sign)
{
    ptrdiff_t index = sample - scan->samples + sign;
    return index >= 0 && index < scan->count ? &scan->samples[index] : NULL;
}

static const ScanSample *end_of_stretch(const KeyScan *scan, const ScanSample *within, int sign)
{
    while (works(beside(scan, within, sign))) {
        within += sign;
    }
    return within;
}

// The next try to move one end of a working stretch outward.
static bool next_past(const KeyScan *scan, const ScanSample *end, int sign, Effort most,
                      ScanProbe *probe)
{
    const ScanGrid *grid = &scan->grid;
    Effort effort = effort_at_most(end->least_effort, most);
    *probe = (ScanProbe){.effort = effort,
                         .least_effort = end->least_effort,
                         .from_today = fabs(end->position - grid->today)};
    const ScanSample *failed = beside(scan, end, sign);
    if (!failed) { // a key's strides are so long that it would be slow to close in on a false edge
        probe->effort = grid->is_slider ? effort : effort_at_most(most, EFFORT_FULL);
        probe->is_stride = true;
        return scan_grid_stride(grid, end->position, sign, &probe->position);
    }
    if (failed->effort < effort) {
        probe->position = failed->position;
        return true;
    }
    // A key's values are so fine that it would take many more tries to close in on a false edge.
    Effort harder = effort_at_most(failed->effort + 1, EFFORT_FULL);
    Effort to_make_sure = most < EFFORT_FULL ? EFFORT_LONG : EFFORT_FULL;
    if (!grid->is_slider && failed->doubts >= MOST_DOUBTS && failed->effort < to_make_sure) {
        probe->position = failed->position;
        probe->effort = to_make_sure;
        probe->least_effort = harder;
        return true;
    }
    // A success is the cheaper of the two, so the guess leans that way.
    double middle = end->position + 0.45 * (failed->position - end->position);
    if (scan_grid_between(grid, end->position, failed->position, middle, &probe->position)) {
        return true;
    }
    probe->is_proof = needs_proof(scan, end);
    probe->least_effort = probe->is_proof ? end->least_effort : harder;
    probe->position = probe->is_proof ? end->position : failed->position;
    probe->effort = probe->is_proof ? EFFORT_WHOLE : most;
    return probe->is_proof || failed->effort < most;
}

// Looks for anything that works; or if something is `found`, for something nearer the other way.
static bool next_guess(const KeyScan *scan, const ScanSample *found, ScanProbe *probe)
{
    const ScanGrid *grid = &scan->grid;
    double to_found = found ? found->position - grid->today : 0;
    double too_near = grid->is_slider ? (grid->last - grid->first) / 40 : 0;
    *probe = (ScanProbe){.effort = EFFORT_QUICK};
    for (int i = 0; scan_grid_guess(grid, i, &probe->position); i++) {
        double to_guess = probe->position - grid->today;
        if ((!found || (to_guess * to_found < 0 && fabs(to_guess) < fabs(to_found))) &&
            !sample_within(scan, probe->position, too_near)) {
            return true;
        }
    }
    return false;
}

static bool next_toward_today(const KeyScan *scan, const ScanSample *from, Effort most,
                              ScanProbe *probe)
{
    int sign = from ? sign_of(scan->grid.today - from->position) : 0;
    return sign != 0 && !scan->grid.has_choices && next_past(scan, from, sign, most, probe);
}

bool key_scan_next_for_fix(const KeyScan *scan, Effort most, ScanProbe *probe)
{
    double today = scan->grid.today;
    const ScanSample *nearest = key_scan_nearest_working(scan);
    // What works on the other side may reach nearer than has been seen.
    const ScanSample *other =
        nearest ? working_near(scan, today, sign_of(today - nearest->position)) : NULL;
    return next_toward_today(scan, nearest, most, probe) ||
           next_toward_today(scan, other, most, probe) || next_guess(scan, nearest, probe);
}

// A level can work on both sides of a value at which it does not, as when a low, slow jump makes
// for a high kick off a wall. So a stretch is tried at every tenth of its slider too.
static bool next_in_gap(const KeyScan *scan, const ScanSample *within, ScanProbe *probe)
{
    const ScanGrid *grid = &scan->grid;
    const ScanSample *last = end_of_stretch(scan, within, 1);
    for (const ScanSample *sample = end_of_stretch(scan, within, -1); sample < last; sample++) {
        double from = max_of(sample[0].position, grid->first);
        double to = min_of(sample[1].position, grid->last);
        *probe = (ScanProbe){.effort = EFFORT_WHOLE, .from_today = grid->last - grid->first};
        if (to - from > (grid->last - grid->first) / 10 &&
            scan_grid_between(grid, from, to, (from + to) / 2, &probe->position)) {
            return true;
        }
    }
    return false;
}

bool key_scan_next_for_range(const KeyScan *scan, Effort most, ScanProbe *probe)
{
    if (key_scan_next_for_fix(scan, most, probe)) {
        return true;
    }
    const ScanSample *nearest = key_scan_nearest_working(scan);
    if (!nearest || scan->grid.has_choices) {
        return false;
    }
    bool any = false;
    for (int sign = -1; sign <= 1; sign += 2) {
        ScanProbe next;
        if (next_past(scan, end_of_stretch(scan, nearest, sign), sign, most, &next) &&
            (!any || next.from_today < probe->from_today)) {
            *probe = next;
            any = true;
        }
    }
    return any ||
           (scan->grid.is_slider && most == EFFORT_WHOLE && next_in_gap(scan, nearest, probe));
}

// If the least bit more than nought works, then the key only needs switching on, and a value that a
// person would choose is of more use than the nearest.
static const ScanSample *of_use(const KeyScan *scan, const ScanSample *fix)
{
    if (!fix || !scan_grid_is_barely_on(&scan->grid, fix->position)) {
        return fix;
    }
    const ScanSample *furthest = end_of_stretch(scan, fix, 1);
    return furthest->by_hint ? fix : furthest;
}

const ScanSample *key_scan_fix(const KeyScan *scan, bool unfinished)
{
    const ScanSample *fix = key_scan_nearest_working(scan);
    ScanProbe probe;
    if (!unfinished) {
        return next_toward_today(scan, fix, EFFORT_QUICK, &probe) ? NULL : of_use(scan, fix);
    }
    while (works(fix) && needs_proof(scan, fix)) {
        fix = beside(scan, fix, sign_of(fix->position - scan->grid.today));
    }
    return works(fix) ? fix : NULL;
}

double key_scan_margin(const KeyScan *scan, int sign)
{
    const ScanSample *end = end_of_stretch(scan, key_scan_at(scan, scan->grid.today), sign);
    if (end->position == (sign > 0 ? scan->grid.last : scan->grid.first)) {
        return sign > 0 ? INFINITY : -INFINITY;
    }
    while (needs_proof(scan, end)) {
        end -= sign;
    }
    return end->position;
}

static bool is_edge(const KeyScan *scan, const ScanSample *end, int sign)
{
    ScanProbe probe;
    return beside(scan, end, sign) && !next_past(scan, end, sign, EFFORT_QUICK, &probe);
}

static Range range_of(const KeyScan *scan)
{
    ScanProbe probe;
    Range range = {.done = !key_scan_next_for_range(scan, EFFORT_WHOLE, &probe)};
    const ScanSample *nearest = key_scan_nearest_working(scan);
    if (nearest && !scan->grid.has_choices) {
        const ScanSample *least = end_of_stretch(scan, nearest, -1);
        const ScanSample *most = end_of_stretch(scan, nearest, 1);
        range.any = true;
        range.least = least->value;
        range.most = most->value;
        range.least_is_edge = is_edge(scan, least, -1);
        range.most_is_edge = is_edge(scan, most, 1);
    }
    return range;
}

void key_scan_add_hints(const KeyScan *scan, double position, int count, RouteFinder *finder)
{
    const ScanSample *nearest = working_near(scan, position, 0);
    int sign = nearest && nearest->position > position ? 1 : -1;
    const ScanSample *sides[] = {nearest, working_near(scan, position, -sign)};
    sides[1] = sides[1] == nearest && nearest ? beside(scan, nearest, -sign) : sides[1];
    for (int i = 0; i < count; i++, sign = -sign) {
        const ScanSample **side = &sides[i % 2];
        while (*side && !works(*side)) {
            *side = beside(scan, *side, sign);
        }
        if (*side) {
            route_finder_add_hint(finder, &(*side)->route);
            *side = beside(scan, *side, sign);
        }
    }
}

// It replaces any sample at the same position.
static void insert(KeyScan *scan, ScanSample sample)
{
    int at = 0;
    while (at < scan->count && scan->samples[at].position < sample.position) {
        at++;
    }
    if (at < scan->count && scan->samples[at].position == sample.position) {
        script_free(&scan->samples[at].route);
    } else {
        (void)APPEND(scan->samples, scan->count);
        for (int i = scan->count - 1; i > at; i--) {
            scan->samples[i] = scan->samples[i - 1];
        }
    }
    scan->samples[at] = sample;
    for (int i = at - 1; works(&sample) && i <= at + 1; i += 2) {
        if (i >= 0 && i < scan->count) {
            scan->samples[i].doubts++;
        }
    }
    scan->range = range_of(scan);
}

// Otherwise the edge would creep back a value at a time, with a whole search at each.
static void forget_hints(KeyScan *scan)
{
    scan->hints_mislead = true;
    int kept = 0;
    for (int i = 0; i < scan->count; i++) {
        if (needs_proof(scan, &scan->samples[i])) {
            script_free(&scan->samples[i].route);
        } else {
            scan->samples[kept++] = scan->samples[i];
        }
    }
    scan->count = kept;
}

void key_scan_add(KeyScan *scan, ScanProbe probe, const Tuning *tuning, SearchResult *result)
{
    const ScanGrid *grid = &scan->grid;
    double value = probe.position == round(probe.position) ? scan_grid_value(grid, probe.position)
                                                           : knob_get(grid->knob, tuning);
    // A search that ran out of things to try was as good as a full one.
    bool ran_out = result->verdict == VERDICT_NOT_FOUND && probe.effort < EFFORT_FULL;
    Effort effort = ran_out ? EFFORT_FULL : probe.effort;
    if (result->verdict == VERDICT_BEATABLE && result->nodes > scan->usual_nodes) {
        scan->usual_nodes = result->nodes;
    }
    if (probe.is_proof && result->verdict != VERDICT_BEATABLE) {
        forget_hints(scan);
    }
    insert(scan,
           (ScanSample){probe.position, value, *tuning, result->verdict, effort, result->route,
                        result->by_hint, result->progress_nodes, probe.least_effort});
    result->route = (Script){0};
}

void key_scan_set_today(KeyScan *scan, ScanGrid grid, const SearchResult *today)
{
    scan->grid = grid;
    insert(scan, (ScanSample){grid.today, grid.value, grid.tuning, today->verdict, EFFORT_WHOLE,
                              script_copy(&today->route), today->by_hint, today->progress_nodes});
}

void key_scan_free(KeyScan *scan)
{
    for (int i = 0; i < scan->count; i++) {
        script_free(&scan->samples[i].route);
    }
    free(scan->samples);
    *scan = (KeyScan){0};
}
