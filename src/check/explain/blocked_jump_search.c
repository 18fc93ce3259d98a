// A jump is blamed only if it is shown to be on the way. Either a route under a nearby tuning makes
// it, just after the last place that today's search has stood on; or, if there is no such route, a
// search that starts beyond it gets nearer to the goal than today's did.
#include "blocked_jump_search.h"

#include "heap.h"
#include "jump_measure.h"
#include "level/zones.h"
#include "scan/effort.h"
#include "search/near_misses.h"

#include <stdlib.h>

enum { MOST_GUESSES = 3, NEARER_BY_CELLS = 2 };

struct BlockedJumpSearch {
    Search *search;
    const LevelModel *model;
    WorkingRoutes working;
    BlockedWay way;
    bool (*stage)(BlockedJumpSearch *jump_search); // does a slice, and is false at the very end

    int next_route, next_waypoint;
    RouteFollower follower;
    JumpMeasure measure;

    Box guessed[MOST_GUESSES]; // with no route to go by
    int guess_count;
    Level beyond; // the level, with its spawn at the latest guess
    Search *onward;
};

static bool choose_landmark(BlockedJumpSearch *jump_search);

static bool forget_jump(BlockedJumpSearch *jump_search)
{
    jump_search->way.blocked = (Blocked){0};
    script_free(&jump_search->way.best_try);
    jump_search->stage = choose_landmark;
    return true;
}

static double cells_from_goal(const Search *search, Vec centre)
{
    const DistanceField *field = &search->result.field;
    return field->distances[field_cell(field, centre)];
}

static bool search_onward(BlockedJumpSearch *jump_search)
{
    const Search *search = jump_search->search;
    bool goes_on = search_go_on(jump_search->onward);
    SearchResult so_far = search_so_far(jump_search->onward);
    bool gets_nearer =
        so_far.verdict == VERDICT_BEATABLE ||
        (so_far.nodes > 0 && cells_from_goal(search, so_far.closest) + NEARER_BY_CELLS <
                                 cells_from_goal(search, search->result.closest));
    if (goes_on && !gets_nearer) {
        return true;
    }
    so_far = search_end(jump_search->onward);
    search_result_free(&so_far);
    jump_search->onward = NULL;
    return !gets_nearer && forget_jump(jump_search);
}

static bool begin_searching_onward(BlockedJumpSearch *jump_search)
{
    const LevelModel *model = jump_search->model;
    jump_search->beyond = *model->level;
    jump_search->beyond.spawn =
        vec_add(jump_search->measure.landmark.middle, vec(0, model->scale.half.y));
    jump_search->onward = search_begin(&jump_search->beyond, model->tuning,
                                       effort_limits(EFFORT_LONG, 0, jump_search->search->limits));
    jump_search->stage = search_onward;
    return true;
}

// A try has got somewhere new, so the failed search has more to do.
static bool search_further(BlockedJumpSearch *jump_search)
{
    Search *search = jump_search->search;
    if (search_go_on(search)) {
        return true;
    }
    jump_search->way.route = script_copy(&search->result.route);
    jump_search->stage = choose_landmark;
    return search->result.verdict != VERDICT_BEATABLE;
}

// Of two causes, the nearer miss is kept. A try that shows none is kept only for want of one.
static void keep_jump(BlockedWay *way, Blocked blocked, Script inputs)
{
    bool is_better = blocked.known ? !way->blocked.known || blocked.short_by < way->blocked.short_by
                                   : blocked_has_try(&blocked) && !blocked_has_try(&way->blocked);
    if (is_better) {
        script_free(&way->best_try);
        way->blocked = blocked;
        way->best_try = script_copy(&inputs);
    }
}

static bool measure_jump(BlockedJumpSearch *jump_search)
{
    JumpMeasure *measure = &jump_search->measure;
    if (jump_measure_go_on(measure)) {
        return true;
    }
    Script inputs = {0};
    Blocked blocked = jump_measure_end(measure, &inputs);
    jump_search->stage = measure->newly_reached ? search_further : choose_landmark;
    if (measure->newly_reached) {
        jump_search->search->over = false;
        jump_search->search->result.verdict = VERDICT_NOT_FOUND;
    }
    bool is_guess = jump_search->guess_count > 0;
    const RouteFollower *follower = &jump_search->follower;
    int *next = &jump_search->next_waypoint;
    if (!is_guess && !measure->reached) {
        blocked.up_chimney |= blocked.too_high && follower->waypoints[*next - 1].up_chimney;
        if (*next == follower->waypoint_count || !follower->waypoints[*next].is_under_goal) {
            *next = follower->waypoint_count; // what lies beyond is not to blame
        }
    }
    if (blocked.known || !is_guess) {
        keep_jump(&jump_search->way, blocked, inputs);
    }
    script_free(&inputs);
    return !is_guess || !blocked.known ||
           (blocked.what == TO_PLACE && begin_searching_onward(jump_search));
}

static bool follow_route(BlockedJumpSearch *jump_search)
{
    RouteFollower *follower = &jump_search->follower;
    if (route_follower_go_on(follower)) {
        return true;
    }
    bool squeezes = jump_search->working.has_smaller &&
                    follower->working == jump_search->working.routes && follower->opening.known;
    jump_search->way.opening = squeezes ? follower->opening : jump_search->way.opening;
    jump_search->next_waypoint = squeezes ? follower->waypoint_count : 0;
    jump_search->stage = choose_landmark;
    return true;
}

static bool was_guessed(const BlockedJumpSearch *jump_search, Box box)
{
    bool was = false;
    for (int i = 0; i < jump_search->guess_count; i++) {
        was |= box_overlaps(box_grown(jump_search->guessed[i], 1), box_grown(box, 1));
    }
    return was;
}

// Of the places and goals that were nearly reached, the nearest to the goal.
static Target *likeliest_miss(BlockedJumpSearch *jump_search)
{
    Search *search = jump_search->search;
    Target *likeliest = NULL;
    double least = INFINITY;
    for (int i = 0; i < search->targets.count; i++) {
        Target *target = &search->targets.items[i];
        double cells = cells_from_goal(search, box_centre(target->box));
        double miss = min_of(target->miss, 1e6) / search->result.field.cell_px;
        double rank = (target->kind == TARGET_GOAL ? -1 : cells) + 2 * miss;
        if ((target->kind == TARGET_GOAL || target->kind == TARGET_PLACE) && rank < least &&
            cells <= search->least_distance + 2.0 && !target_is_reached(search, target) &&
            !was_guessed(jump_search, target->box)) {
            likeliest = target;
            least = rank;
        }
    }
    return likeliest;
}

static bool guess_landmark(BlockedJumpSearch *jump_search, Landmark *landmark)
{
    const LevelModel *model = jump_search->model;
    if (jump_search->guess_count == 0) {
        near_misses_measure(jump_search->search, 4 * model->scale.jump.x);
    }
    const Target *target =
        jump_search->guess_count < MOST_GUESSES ? likeliest_miss(jump_search) : NULL;
    if (!target) {
        return false;
    }
    Vec half = model->scale.half;
    Vec centre = box_centre(target->box);
    *landmark = target->kind == TARGET_PLACE
                    ? landmark_of_ledge(centre, half, target->down, model->level, model->tuning)
                    : landmark_of_thing(TO_GOAL, box_grown_by(target->box, vec_scale(half, -1)),
                                        half, zones_down_at(model->level, centre, false));
    jump_search->guessed[jump_search->guess_count++] =
        box_union(target->box, landmark_bounds(landmark));
    return true;
}

static bool choose_landmark(BlockedJumpSearch *jump_search)
{
    RouteFollower *follower = &jump_search->follower;
    const WorkingRoutes *working = &jump_search->working;
    Landmark landmark;
    if (jump_search->next_waypoint < follower->waypoint_count) {
        landmark = waypoint_landmark(&follower->waypoints[jump_search->next_waypoint++],
                                     jump_search->model);
    } else if (jump_search->next_route < working->count && !jump_search->way.blocked.known) {
        free(follower->waypoints);
        *follower =
            (RouteFollower){jump_search->search, &working->routes[jump_search->next_route++]};
        jump_search->stage = follow_route;
        return true;
    } else if (working->count > 0 || !guess_landmark(jump_search, &landmark)) {
        return false;
    }
    jump_measure_begin(&jump_search->measure, jump_search->search, landmark);
    jump_search->stage = measure_jump;
    return true;
}

BlockedJumpSearch *blocked_jump_search_begin(Search *search, const WorkingRoutes *working)
{
    BlockedJumpSearch *jump_search = heap_alloc(1, sizeof *jump_search);
    jump_search->search = search;
    jump_search->model = (const LevelModel *)search->shared.model;
    jump_search->working = *working;
    jump_search->stage = choose_landmark;
    return jump_search;
}

bool blocked_jump_search_go_on(BlockedJumpSearch *jump_search)
{
    return jump_search->stage(jump_search);
}

BlockedWay blocked_jump_search_end(BlockedJumpSearch *jump_search)
{
    if (jump_search->measure.search) {
        jump_measure_end(&jump_search->measure, NULL);
    }
    if (jump_search->onward) {
        SearchResult result = search_end(jump_search->onward);
        search_result_free(&result);
    }
    BlockedWay way = jump_search->way;
    free(jump_search->follower.waypoints);
    free(jump_search);
    return way;
}
