// To name the jump that broke, this follows the route of the nearest tuning that works, up to the
// last place that today's tuning can get to. The search then comes as near as it can to the next.
#include "blocked_jump_search.h"

#include "hangtime/level_model.h"
#include "hangtime/targets.h"
#include "heap.h"
#include "level/zones.h"
#include "playback.h"
#include "search/near_misses.h"

#include <stdlib.h>
#include <string.h>

enum { CLIMB_ROUNDS = 3, CLIMB_TASKS = 8, LEDGE_UNITS = 16, STRICTNESS = 30 };

_Static_assert((int)BLOCKED_POINTS == ARC_POINTS, "an arc is copied whole");

struct BlockedJumpSearch {
    Search *search;
    Blocked blocked;
    bool roofed; // the first lot of tries came up under the target's floor
    bool over;

    // The route being followed.
    Tuning working;
    Script route; // borrowed
    World world;
    const Target *missed;
    bool has_target;

    // The tries under way. A miss along `strict` counts for much more than one across it.
    Target target;
    Axis strict;
    int rounds;
    double least_miss;
};

static const LevelModel *model_of(const Search *search)
{
    return (const LevelModel *)search->shared.model;
}

static double miss_at(const Search *search, const Target *target, Vec centre, double seconds)
{
    const LevelModel *model = model_of(search);
    return target_miss(target, target_box_at(target, seconds, model->level, &model->scale), centre);
}

static Target *listed_near(Search *search, TargetKind kind, Vec centre, double seconds)
{
    Target *nearest = NULL;
    double least = 2 * search->shared.model->scale.px;
    for (int i = 0; i < search->targets.count; i++) {
        Target *target = &search->targets.items[i];
        double miss = miss_at(search, target, centre, seconds);
        if (target->kind == kind && miss < least) {
            nearest = target;
            least = miss;
        }
    }
    return nearest;
}

// What the player has just got to, if that is something that a search looks for.
static Target *target_met(Search *search, const World *world, Events events)
{
    Vec centre = world->player.body.position;
    double seconds = world->movers.time;
    if (events_have(events, EVENT_GOAL)) {
        return listed_near(search, TARGET_GOAL, centre, seconds);
    }
    if (events_have(events, EVENT_SPRING) || events_have(events, EVENT_CLIMB)) {
        return listed_near(search, TARGET_THING, centre, seconds);
    }
    if (!events_have(events, EVENT_LAND)) {
        return NULL;
    }
    Target *platform = listed_near(search, TARGET_PLATFORM, centre, seconds);
    bool aboard = platform && miss_at(search, platform, centre, seconds) < 1;
    return aboard ? platform : listed_near(search, TARGET_PLACE, centre, seconds);
}

// What is missed is the first thing that the route gets to after the last place that the search has
// stood on. A platform does not count as such a place: it may go on to where only the route could
// board it. False at the route's end.
static bool follow_route(BlockedJumpSearch *jump_search)
{
    Search *search = jump_search->search;
    World *world = &jump_search->world;
    for (int i = 0; i < TICKS_A_SLICE && world->tick < script_ticks(&jump_search->route); i++) {
        Events events;
        world_step(world, model_of(search)->level, &jump_search->working,
                   script_input(&jump_search->route, world->tick), &events);
        Target *target = target_met(search, world, events);
        if (target && !target_is_reached(search, target)) {
            jump_search->missed = jump_search->missed ? jump_search->missed : target;
        } else if (target && target->kind == TARGET_PLACE) {
            jump_search->missed = NULL;
        }
    }
    return world->tick < script_ticks(&jump_search->route);
}

// With no route to go by: of what was nearly reached, the nearest to the goal.
static Target *likeliest_miss(Search *search)
{
    const DistanceField *field = &search->result.field;
    Target *likeliest = NULL;
    double least = INFINITY;
    for (int i = 0; i < search->targets.count; i++) {
        Target *target = &search->targets.items[i];
        double cells = field->distances[field_cell(field, box_centre(target->box))];
        double miss = min_of(target->miss, 1e6) / field->cell_px;
        double rank = (target->kind == TARGET_GOAL ? -1 : cells) + 2 * miss;
        if (cells <= search->least_distance + 2.0 && !target_is_reached(search, target) &&
            rank < least) {
            likeliest = target;
            least = rank;
        }
    }
    return likeliest;
}

static void begin_tries(BlockedJumpSearch *jump_search, Axis strict)
{
    jump_search->strict = strict;
    jump_search->target.extra = vec(0, 0);
    jump_search->target.extra.on[strict] = STRICTNESS;
    jump_search->target.tries = jump_search->rounds = 0;
    jump_search->least_miss = INFINITY;
}

static void keep_nearest_try(BlockedJumpSearch *jump_search)
{
    const Search *search = jump_search->search;
    Blocked *blocked = &jump_search->blocked;
    for (const Task *task = search->tasks; task < search->tasks + search->task_count; task++) {
        if (!search->budget.spent && task->miss < jump_search->least_miss) {
            jump_search->least_miss = task->miss;
            blocked->arc_count = task->arc_count;
            memcpy(blocked->arc, task->arc, (size_t)task->arc_count * sizeof(Vec));
            blocked->to = box_nearest(task->aimed_at, task->arc[task->arc_count - 1]);
        }
    }
    blocked->known = isfinite(jump_search->least_miss);
}

// Where a try came nearest, measured from the take-off's floor.
typedef struct {
    double below, beside; // the target
    bool at_its_top;
} Shortfall;

static Shortfall shortfall_of(const Blocked *blocked, Target target)
{
    if (!blocked->known) {
        return (Shortfall){INFINITY, INFINITY};
    }
    Vec down = HEADINGS[target.down].unit;
    Vec last = blocked->arc[blocked->arc_count - 1];
    double top = INFINITY;
    for (int i = 0; i < blocked->arc_count; i++) {
        top = min_of(top, vec_dot(blocked->arc[i], down));
    }
    Vec gap = vec_sub(last, blocked->to);
    return (Shortfall){vec_dot(gap, down), fabs(gap.on[axis_across(HEADINGS[target.down].axis)]),
                       vec_dot(last, down) < top + 0.5};
}

static void describe(Blocked *blocked, const Search *search, Target target, Shortfall by)
{
    const LevelScale *scale = &model_of(search)->scale;
    blocked->short_by = blocked->too_high ? by.below : by.beside;
    blocked->what = target.kind == TARGET_PLACE      ? TO_PLACE
                    : target.kind == TARGET_GOAL     ? TO_GOAL
                    : target.kind == TARGET_PLATFORM ? TO_PLATFORM
                                                     : TO_THING;
    blocked->from_down = zones_down_at(model_of(search)->level, blocked->arc[0], false);
    blocked->to_down = target.down;

    // Many take-offs do equally well, so the one to name is the end of their ledge.
    Target ledge;
    Vec above = vec_add(blocked->arc[0], floor_frame(blocked->from_down, 0, -0.5));
    bool fixed = target_at_place(&ledge, above, scale->jump.x, model_of(search)->level,
                                 model_of(search)->tuning, scale);
    blocked->from = fixed ? box_nearest(ledge.box, blocked->to) : blocked->arc[0];
    if (target.kind == TARGET_GOAL ||
        target.kind == TARGET_THING) { // so that its own tile is named
        blocked->to = vec_sub(box_centre(target.box), vec(0, scale->half.y));
    }
}

// Whether the try ended with floor between it and the target, which no higher jump would help.
static bool is_roofed(const Blocked *blocked, const Search *search, Target target, Shortfall by)
{
    const Heading *down = &HEADINGS[target.down];
    Terrain terrain = terrain_of(model_of(search)->level, NULL);
    Box middle = box_of_point(blocked->arc[blocked->arc_count - 1]);
    return terrain_within(&terrain, box_grown_by(middle, vec(SKIN * 2, SKIN * 2)), down->axis,
                          -down->sign, by.below);
}

// It is too high if the top of a jump is right under it. Otherwise it is too far, and that is
// measured by a second lot of tries, at its own height if a jump gets that high.
static void judge_tries(BlockedJumpSearch *jump_search)
{
    Blocked *blocked = &jump_search->blocked;
    Axis upright = HEADINGS[jump_search->target.down].axis;
    Shortfall by = shortfall_of(blocked, jump_search->target);
    bool is_second = jump_search->strict == upright;
    blocked->too_high =
        is_second ? by.below > by.beside : by.beside < 0.1 && by.below > 0 && by.at_its_top;
    if (!is_second && blocked->too_high) {
        jump_search->roofed = is_roofed(blocked, jump_search->search, jump_search->target, by);
        blocked->too_high = !jump_search->roofed;
    } else if (jump_search->roofed) {
        blocked->too_high = by.below > 0.5;
    }
    jump_search->over = is_second || blocked->too_high;
    if (!jump_search->over) {
        begin_tries(jump_search, upright);
    } else if (blocked->known) {
        describe(blocked, jump_search->search, jump_search->target, by);
    }
}

static void choose_target(BlockedJumpSearch *jump_search)
{
    Search *search = jump_search->search;
    const Target *missed = jump_search->missed ? jump_search->missed : likeliest_miss(search);
    jump_search->has_target = missed;
    jump_search->over = !missed;
    if (!missed) {
        return;
    }
    const LevelScale *scale = &model_of(search)->scale;
    jump_search->target = *missed;
    if (missed->kind == TARGET_PLACE) {
        Vec above = vec_add(box_centre(missed->box), floor_frame(missed->down, 0, -0.5));
        target_at_place(&jump_search->target, above, LEDGE_UNITS * scale->search.px,
                        model_of(search)->level, model_of(search)->tuning, scale);
    }
    begin_tries(jump_search, axis_across(HEADINGS[missed->down].axis));
}

BlockedJumpSearch *blocked_jump_search_begin(Search *search, const Tuning *working,
                                             const Script *route)
{
    BlockedJumpSearch *jump_search = heap_alloc(1, sizeof *jump_search);
    jump_search->search = search;
    jump_search->working = *working;
    jump_search->route = *route;
    world_start(&jump_search->world, model_of(search)->level, working);
    near_misses_measure(search, model_of(search)->scale.jump.x);
    return jump_search;
}

bool blocked_jump_search_go_on(BlockedJumpSearch *jump_search)
{
    Search *search = jump_search->search;
    if (jump_search->over) {
        return false;
    }
    if (!jump_search->has_target) {
        if (!follow_route(jump_search)) {
            choose_target(jump_search);
        }
        return !jump_search->over;
    }
    if (!search->round.under_way) {
        Vec jump = model_of(search)->scale.jump;
        near_misses_climb_to(search, &jump_search->target, 4 * max_of(jump.x, jump.y), CLIMB_TASKS);
    }
    if (!search_work_on_round(search)) {
        keep_nearest_try(jump_search);
        if (++jump_search->rounds == CLIMB_ROUNDS) {
            judge_tries(jump_search);
        }
    }
    return !jump_search->over;
}

Blocked blocked_jump_search_end(BlockedJumpSearch *jump_search)
{
    Blocked blocked = jump_search->blocked;
    free(jump_search);
    return blocked;
}
