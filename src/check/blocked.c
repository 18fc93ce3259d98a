// To name the jump that broke, this follows the route of the nearest tuning that works, up to the
// last place that today's tuning can get to. The search then comes as near as it can to the next.
#include "blocked.h"

#include "heap.h"
#include "level/zones.h"
#include "search/explorer.h"

#include <stdlib.h>
#include <string.h>

enum { POLISH_ROUNDS = 3, POLISH_TASKS = 8, LEDGE_UNITS = 16, STRICTNESS = 30 };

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

static Target *listed_near(Search *search, TargetKind kind, Vec centre, double seconds)
{
    Target *nearest = NULL;
    double least = 2 * search->known.gauge.px;
    for (Target *target = search->targets.items; target < targets_end(&search->targets); target++) {
        double miss = target_miss(target, centre, seconds, search->level, &search->known.gauge);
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
    bool aboard =
        platform && target_miss(platform, centre, seconds, search->level, &search->known.gauge) < 1;
    return aboard ? platform : listed_near(search, TARGET_PLACE, centre, seconds);
}

// What is missed is the first thing that the route gets to after the last place that the search has
// stood on. A platform does not count as such a place: it may go on to where only the route could
// board it. False at the route's end.
static bool follow_route(BlockedJumpSearch *inquest)
{
    Search *search = inquest->search;
    World *world = &inquest->world;
    for (int i = 0; i < TICKS_A_SLICE && world->tick < script_ticks(&inquest->route); i++) {
        Events events;
        world_step(world, search->level, &inquest->working,
                   script_input(&inquest->route, world->tick), &events);
        Target *target = target_met(search, world, events);
        if (target && !schedule_is_reached(search, target)) {
            inquest->missed = inquest->missed ? inquest->missed : target;
        } else if (target && target->kind == TARGET_PLACE) {
            inquest->missed = NULL;
        }
    }
    return world->tick < script_ticks(&inquest->route);
}

// With no route to go by: of what was nearly reached, the nearest to the goal.
static Target *likeliest_miss(Search *search)
{
    const Field *field = &search->finding.field;
    Target *likeliest = NULL;
    double least = INFINITY;
    for (Target *target = search->targets.items; target < targets_end(&search->targets); target++) {
        double cells = field->distances[field_cell(field, box_centre(target->box))];
        double miss = min_of(target->miss, 1e6) / field->cell_px;
        double rank = (target->kind == TARGET_GOAL ? -1 : cells) + 2 * miss;
        if (cells <= search->least_distance + 2.0 && !schedule_is_reached(search, target) &&
            rank < least) {
            likeliest = target;
            least = rank;
        }
    }
    return likeliest;
}

static void begin_tries(BlockedJumpSearch *inquest, Axis strict)
{
    inquest->strict = strict;
    inquest->target.extra = vec(0, 0);
    inquest->target.extra.on[strict] = STRICTNESS;
    inquest->target.tries = inquest->rounds = 0;
    inquest->least_miss = INFINITY;
}

static void keep_nearest_try(BlockedJumpSearch *inquest)
{
    const Search *search = inquest->search;
    Blocked *blocked = &inquest->blocked;
    for (const Task *task = search->tasks; task < search->tasks + search->task_count; task++) {
        if (!search->budget.spent && task->miss < inquest->least_miss) {
            inquest->least_miss = task->miss;
            blocked->arc_count = task->arc_count;
            memcpy(blocked->arc, task->arc, (size_t)task->arc_count * sizeof(Vec));
            blocked->to = box_nearest(task->aimed_at, task->arc[task->arc_count - 1]);
        }
    }
    blocked->known = isfinite(inquest->least_miss);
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
    const Gauge *gauge = &search->known.gauge;
    blocked->short_by = blocked->too_high ? by.below : by.beside;
    blocked->what = target.kind == TARGET_PLACE      ? TO_PLACE
                    : target.kind == TARGET_GOAL     ? TO_GOAL
                    : target.kind == TARGET_PLATFORM ? TO_PLATFORM
                                                     : TO_THING;
    blocked->from_down = zones_down_at(search->level, blocked->arc[0], false);
    blocked->to_down = target.down;

    // Many take-offs do equally well, so the one to name is the end of their ledge.
    Target ledge;
    Vec above = vec_add(blocked->arc[0], floor_frame(blocked->from_down, 0, -0.5));
    bool fixed =
        target_at_place(&ledge, above, gauge->jump.x, search->level, search->tuning, gauge);
    blocked->from = fixed ? box_nearest(ledge.box, blocked->to) : blocked->arc[0];
    if (target.kind == TARGET_GOAL ||
        target.kind == TARGET_THING) { // so that its own tile is named
        blocked->to = vec_sub(box_centre(target.box), vec(0, gauge->half.y));
    }
}

// Whether the try ended with floor between it and the target, which no higher jump would help.
static bool is_roofed(const Blocked *blocked, const Search *search, Target target, Shortfall by)
{
    const Heading *down = &HEADINGS[target.down];
    Terrain terrain = terrain_of(search->level, NULL);
    Box middle = box_of_point(blocked->arc[blocked->arc_count - 1]);
    return terrain_within(&terrain, box_grown_by(middle, vec(SKIN * 2, SKIN * 2)), down->axis,
                          -down->sign, by.below);
}

// It is too high if the top of a jump is right under it. Otherwise it is too far, and that is
// measured by a second lot of tries, at its own height if a jump gets that high.
static void judge_tries(BlockedJumpSearch *inquest)
{
    Blocked *blocked = &inquest->blocked;
    Axis upright = HEADINGS[inquest->target.down].axis;
    Shortfall by = shortfall_of(blocked, inquest->target);
    bool is_second = inquest->strict == upright;
    blocked->too_high =
        is_second ? by.below > by.beside : by.beside < 0.1 && by.below > 0 && by.at_its_top;
    if (!is_second && blocked->too_high) {
        inquest->roofed = is_roofed(blocked, inquest->search, inquest->target, by);
        blocked->too_high = !inquest->roofed;
    } else if (inquest->roofed) {
        blocked->too_high = by.below > 0.5;
    }
    inquest->over = is_second || blocked->too_high;
    if (!inquest->over) {
        begin_tries(inquest, upright);
    } else if (blocked->known) {
        describe(blocked, inquest->search, inquest->target, by);
    }
}

static void choose_target(BlockedJumpSearch *inquest)
{
    Search *search = inquest->search;
    const Target *missed = inquest->missed ? inquest->missed : likeliest_miss(search);
    inquest->has_target = missed;
    inquest->over = !missed;
    if (!missed) {
        return;
    }
    const Gauge *gauge = &search->known.gauge;
    inquest->target = *missed;
    if (missed->kind == TARGET_PLACE) {
        Vec above = vec_add(box_centre(missed->box), floor_frame(missed->down, 0, -0.5));
        target_at_place(&inquest->target, above, LEDGE_UNITS * gauge->px, search->level,
                        search->tuning, gauge);
    }
    begin_tries(inquest, axis_across(HEADINGS[missed->down].axis));
}

BlockedJumpSearch *blocked_jump_search_begin(Search *search, const Tuning *working,
                                             const Script *route)
{
    BlockedJumpSearch *inquest = heap_alloc(1, sizeof *inquest);
    inquest->search = search;
    inquest->working = *working;
    inquest->route = *route;
    world_start(&inquest->world, search->level, working);
    schedule_note_misses(search);
    return inquest;
}

bool blocked_jump_search_go_on(BlockedJumpSearch *inquest)
{
    Search *search = inquest->search;
    if (inquest->over) {
        return false;
    }
    if (!inquest->has_target) {
        if (!follow_route(inquest)) {
            choose_target(inquest);
        }
        return !inquest->over;
    }
    if (!search->round.under_way) {
        schedule_polish(search, &inquest->target, POLISH_TASKS);
    }
    if (!search_work_on_round(search)) {
        keep_nearest_try(inquest);
        if (++inquest->rounds == POLISH_ROUNDS) {
            judge_tries(inquest);
        }
    }
    return !inquest->over;
}

Blocked blocked_jump_search_end(BlockedJumpSearch *inquest)
{
    Blocked blocked = inquest->blocked;
    free(inquest);
    return blocked;
}
