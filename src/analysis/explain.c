// To name the jump that broke, this follows the route of the nearest tuning that works, up to the
// last place that today's tuning can get to. The search then comes as near as it can to the next.
#include "explain.h"

#include "heap.h"
#include "level/zones.h"
#include "player/choices.h"
#include "search/explorer.h"

#include <string.h>

enum { POLISH_ROUNDS = 3, POLISH_TASKS = 8, LEDGE_UNITS = 16, STRICTNESS = 30 };

_Static_assert((int)BLOCKED_POINTS == ARC_POINTS, "an arc is copied whole");

// A box can stand on a ledge with its middle over the drop. The tile to name is the ledge's.
static Vec onto_ledge(Vec centre, Direction down, const Level *level, Vec half)
{
    const Heading *heading = &HEADINGS[down];
    Terrain terrain = terrain_of(level, NULL);
    double side = half.on[axis_across(heading->axis)];
    half.on[axis_across(heading->axis)] = 2 * SKIN;
    const double shifts[] = {0, side - 0.001, 0.001 - side, side + 0.1, -side - 0.1};
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        Vec shifted = vec_add(centre, floor_frame(down, shifts[i], 0));
        if (terrain_within(&terrain, box_grown_by(box_of_point(shifted), half), heading->axis,
                           heading->sign, 0.1)) {
            return shifted;
        }
    }
    return centre;
}

Vec tile_of_place(Vec centre, Direction down, const Level *level, const Tuning *tuning)
{
    Vec half = vec_scale(tuning_player_size(tuning), 0.5);
    Vec feet = vec_add(onto_ledge(centre, down, level, half),
                       floor_frame(down, 0, half.on[HEADINGS[down].axis] + 0.01));
    return vec(floor(feet.x / level->grid.cell_size.x), floor(feet.y / level->grid.cell_size.y));
}

static double change_of(const Fix *fix, const Tuning *tuning)
{
    return fabs(fix->value / tuning_get(tuning, fix->key) - 1);
}

// Leaves in `route` that of the first fix.
static void find_fixes(Explanation *explanation, Script *route, const Search *search)
{
    static const char *const KEYS[] = {"jump.speed", "jump.height", "world.gravity",
                                       "jump.time_to_apex", "run.speed"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const TuningKey *key = tuning_find(KEYS[i]);
        Fix fix;
        Script its_route = {0};
        if (!tuning_states(search->tuning, key) ||
            !fix_find(&fix, &its_route, search->level, search->tuning, key, search->limits)) {
            continue;
        }
        int at = explanation->fix_count++;
        for (; at > 0 && change_of(&fix, search->tuning) <
                             change_of(&explanation->fixes[at - 1], search->tuning);
             at--) {
            explanation->fixes[at] = explanation->fixes[at - 1];
        }
        explanation->fixes[at] = fix;
        script_free(at == 0 ? route : &its_route);
        *route = at == 0 ? its_route : *route;
    }
}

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

// The first thing that the route gets to after the last place that the search has stood on. A
// platform does not count as such a place: it may go on to where only the route could board it.
static Target *first_out_of_reach(Search *search, const Fix *fix, const Script *route)
{
    Tuning tuning = *search->tuning;
    tuning_set(&tuning, fix->key, fix->value);
    World world;
    world_start(&world, search->level, &tuning);
    Target *missed = NULL;
    while (world.tick < script_ticks(route)) {
        Events events;
        world_step(&world, search->level, &tuning, script_input(route, world.tick), &events);
        Target *target = target_met(search, &world, events);
        if (target && !schedule_is_reached(search, target)) {
            missed = missed ? missed : target;
        } else if (target && target->kind == TARGET_PLACE) {
            missed = NULL;
        }
    }
    return missed;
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

// Where a try came nearest, measured from the take-off's floor.
typedef struct {
    double below, beside; // the target
    bool at_its_top;
} Shortfall;

// The try that comes nearest when a miss along `strict` counts for much more than one across it.
static Shortfall try_for(Blocked *blocked, Search *search, Target target, Axis strict)
{
    target.extra.on[strict] = STRICTNESS;
    target.tries = 0;
    double least = INFINITY;
    for (int round = 0; round < POLISH_ROUNDS; round++) {
        schedule_polish(search, &target, POLISH_TASKS);
        search_run_round(search);
        for (const Task *task = search->tasks; task < search->tasks + search->task_count; task++) {
            if (!search->budget.spent && task->miss < least) {
                least = task->miss;
                blocked->arc_count = task->arc_count;
                memcpy(blocked->arc, task->arc, (size_t)task->arc_count * sizeof(Vec));
                blocked->to = box_nearest(task->aimed_at, task->arc[task->arc_count - 1]);
            }
        }
    }
    blocked->known = isfinite(least);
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

// It is too high if the top of a jump is right under it. Otherwise it is too far, and that is
// measured at its own height, if a jump gets that high.
static void measure_miss(Blocked *blocked, Search *search, Target target)
{
    const Gauge *gauge = &search->known.gauge;
    Axis upright = HEADINGS[target.down].axis;
    if (target.kind == TARGET_PLACE) {
        Vec above = vec_add(box_centre(target.box), floor_frame(target.down, 0, -0.5));
        target_at_place(&target, above, LEDGE_UNITS * gauge->px, search->level, search->tuning,
                        gauge);
    }
    Shortfall by = try_for(blocked, search, target, axis_across(upright));
    blocked->too_high = by.beside < 0.1 && by.below > 0 && by.at_its_top;
    if (!blocked->too_high) {
        by = try_for(blocked, search, target, upright);
        blocked->too_high = by.below > by.beside;
    }
    if (!blocked->known) {
        return;
    }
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

Finding explain_level(Explanation *explanation, const Level *level, const Tuning *tuning,
                      const Script *hint, SearchLimits limits)
{
    *explanation = (Explanation){0};
    Finding finding = {.by_hint = true};
    if (hint && limits.law == LAW_FREE && route_accept(&finding, level, tuning, hint)) {
        return finding;
    }
    limits.most_bytes /= 2; // this search is kept while others look for fixes
    Search *search = search_begin(level, tuning, limits);
    while (search_go_on(search)) {
    }
    finding = search->finding;
    if (finding.verdict != VERDICT_BEATABLE && finding.verdict != VERDICT_CANCELLED) {
        Script route = {0};
        find_fixes(explanation, &route, search);
        schedule_note_misses(search);
        Target *missed =
            route.count > 0 ? first_out_of_reach(search, explanation->fixes, &route) : NULL;
        missed = missed ? missed : likeliest_miss(search);
        if (missed) {
            measure_miss(&explanation->blocked, search, *missed);
        }
        script_free(&route);
    }
    search_end(search);
    return finding;
}
