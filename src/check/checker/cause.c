// The jump that falls short, or the opening that is too small where the way is not shut. They are
// found from the search that failed, by following the routes of the fixes.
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

// With an opening on one way and a jump on another, the cause is the one whose key was changed, or
// else the nearer miss.
static void take_cause(CheckerState *checker, BlockedWay way)
{
    const Explaining *explaining = &checker->explaining;
    Report *report = &checker->report;
    bool prefers_jump = explaining->changed_size != explaining->changed_other
                            ? explaining->changed_other
                            : way.blocked.short_by < way.opening.short_by;
    if (way.opening.known && !(way.blocked.known && prefers_jump)) {
        way.blocked = (Blocked){0};
        script_free(&way.best_try);
    } else {
        way.opening = (Opening){0};
    }
    if (report->level->needs_all_coins && way.blocked.what == TO_GOAL) {
        way.blocked.what = TO_COIN;
    }
    report->cause.opening = way.opening;
    report->cause.blocked = way.blocked;
    script_free(&report->best_try);
    report->best_try = way.best_try;
}

static bool find_jump(CheckerState *checker)
{
    Explaining *explaining = &checker->explaining;
    if (blocked_jump_search_go_on(explaining->blocked_search)) {
        return true;
    }
    BlockedWay way = blocked_jump_search_end(explaining->blocked_search);
    explaining->blocked_search = NULL;
    take_cause(checker, way);
    end_search(checker);
    script_free(&explaining->late_route);
    explaining->late_route = way.route;
    if (way.route.count > 0) {
        verdict_begin_trying_route(checker, &explaining->late_route);
    }
    return way.route.count > 0;
}

static void add_route(CheckerState *checker, WorkingRoutes *working, const RankedFix *fix)
{
    WorkingRoute *route = &working->routes[working->count++];
    *route = (WorkingRoute){fix->sample->tuning, checker->verdict.level, fix->sample->route};
    Level level;
    checked_level_under(checker->checked, &route->tuning, &level);
    route->level.spawn = level.spawn;
}

// Those of the plain controls are a last resort, so that the tuner blames what the command does.
static WorkingRoutes working_routes(CheckerState *checker)
{
    Explaining *explaining = &checker->explaining;
    const Tuning *today = &checker->question.tuning;
    RankedFix ranked[MOST_KNOBS];
    int count = fixes_ranked(checker, FOR_A_ROUTE, must_stop(&checker->question.limits), ranked);
    WorkingRoutes working = {0};
    const RankedFix *smaller = NULL;
    explaining->changed_size = explaining->changed_other = false;
    for (const RankedFix *fix = ranked; !smaller && fix < ranked + count; fix++) {
        if (knob_is_size(checker, fix->knob) && fix->sample->value < knob_get(fix->knob, today) &&
            shut_opens_for(shut_search_under(checker, &checker->level, today),
                           tuning_player_size(today), tuning_player_size(&fix->sample->tuning))) {
            smaller = fix;
            working.has_smaller = true;
            explaining->changed_size = knob_was_changed(checker, fix->knob);
            add_route(checker, &working, fix);
        }
    }
    for (const RankedFix *fix = ranked; fix < ranked + count; fix++) {
        if (knob_key(fix->knob) && fix != smaller && working.count < MOST_WORKING_ROUTES) {
            explaining->changed_other |= knob_was_changed(checker, fix->knob);
            add_route(checker, &working, fix);
        }
    }
    if (working.count == 0 && count > 0) {
        add_route(checker, &working, ranked);
    }
    return working;
}

// A search that a limit stopped while it was still reaching new places has no jump to blame.
static bool is_stuck(const SearchResult *result)
{
    return result->verdict == VERDICT_NOT_FOUND ||
           (result->verdict == VERDICT_OUT_OF_BUDGET &&
            result->nodes >= result->progress_nodes + STUCK_NODES);
}

// There is no search if the player has no room to start.
static bool begin_finding_jump(CheckerState *checker)
{
    Search *search = checker->verdict.search;
    if (!search || checker->report.cause.shut.proved || !is_stuck(&checker->report.search) ||
        search->result.verdict == VERDICT_BEATABLE) {
        end_search(checker);
        return false;
    }
    WorkingRoutes working = working_routes(checker);
    checker->explaining.blocked_search = blocked_jump_search_begin(search, &working);
    checker->task = find_jump;
    return true;
}

static bool search_again(CheckerState *checker)
{
    return route_finder_go_on(&checker->verdict) || begin_finding_jump(checker);
}

// Of a level that needs all its coins, the jump to explain is that to the first coin that no route
// reached. NULL if there is none.
static const Level *level_with_missed_coin(CheckerState *checker)
{
    const BoxSet *coins = &checker->level.sets[BOXES_COIN];
    const uint8_t *fates = checker->report.search.pickups;
    Level *level = &checker->explaining.one_coin;
    for (int i = 0; fates && i < coins->count; i++) {
        if (fates[i] == PICKUP_UNREACHED) {
            box_set_free(&level->sets[BOXES_GOAL]);
            *level = checker->level;
            level->needs_all_coins = false;
            level->sets[BOXES_GOAL] = (BoxSet){0};
            box_set_add(&level->sets[BOXES_GOAL], coins->boxes[i]);
            box_set_index(&level->sets[BOXES_GOAL]);
            return level;
        }
    }
    return NULL;
}

// A search always goes the same way, so a quick one can stop once it is stuck.
static void begin_searching_again(CheckerState *checker, Effort effort)
{
    RouteFinder finder = finder_for(checker, &checker->question.tuning);
    if (checker->level.needs_all_coins) {
        finder.checked = (CheckedLevel){level_with_missed_coin(checker)};
    } else if (effort != EFFORT_WHOLE) {
        finder.limits.most_nodes = checker->report.search.progress_nodes + STUCK_NODES;
    }
    if (finder.checked.level) {
        checker->verdict = finder;
        checker->task = search_again;
    }
}

bool checker_begin_blocked(CheckerState *checker, Effort effort)
{
    Report *report = &checker->report;
    Explaining *explaining = &checker->explaining;
    if (!report_is_broken(report) ||
        (report->has.blocked && effort <= explaining->blocked_effort)) {
        return false;
    }
    if (shut_begin(checker)) {
        return true;
    }
    checker->keeps_search = false;
    explaining->blocked_effort = effort;
    report->has.blocked = false; // the cause found so far stays in the report meanwhile
    checker->task = begin_finding_jump;
    bool needs_search = !report->cause.shut.proved || !report->search.field.visits;
    if (!checker->verdict.search && needs_search && is_stuck(&report->search)) {
        begin_searching_again(checker, effort);
    }
    return true;
}
