#include "shut_search.h"

#include "opening.h"

enum { STEPS_A_PX = 100, LEAST_SIZE_PX = 1 };

static const BoxSet *goals_of(const Level *level)
{
    return &level->sets[level->needs_all_coins ? BOXES_COIN : BOXES_GOAL];
}

// A goal that must be reached and cannot be, or -1 if the way may be open.
static int goal_shut_off(const Flood *flood)
{
    const BoxSet *goals = goals_of(flood->rules.level);
    bool needs_all = flood->rules.level->needs_all_coins;
    for (int i = 0; flood->is_whole && i < goals->count; i++) {
        bool touched = flood_cell_touching(flood, goals->boxes[i]) >= 0;
        if (touched != needs_all) {
            return touched ? -1 : i;
        }
    }
    return flood->is_whole && goals->count > 0 && !needs_all ? 0 : -1;
}

static bool is_shut(FloodRules rules)
{
    Flood flood = flood_from_spawn(rules);
    bool shut = goal_shut_off(&flood) >= 0;
    flood_free(&flood);
    return shut;
}

static bool changes_size(const Law *law)
{
    bool changes = false;
    for (int i = 0; i < law->change_count; i++) {
        const TuningKey *key = law->changes[i].key;
        changes |= key == tuning_find("player.size") || key == tuning_find("player.width") ||
                   key == tuning_find("player.height");
    }
    return changes;
}

// A law at the top of the map goes on above it.
static Box law_area(const Level *level, int index)
{
    Box area = box_grown(level->sets[BOXES_LAW].boxes[index], 4 * SKIN);
    if (area.min.y < level_top_at(level, box_centre(area)) + 2) {
        area.min.y = -INFINITY;
    }
    return area;
}

static void allow_size(FloodRules *rules, const Tuning *bent)
{
    Vec size = tuning_player_size(bent);
    rules->size = vec(min_of(rules->size.x, size.x), min_of(rules->size.y, size.y));
    rules->resizes = true;
}

// A player that a law has shrunk stays small until it has room to grow, so it may be small
// anywhere. A bent law applies on top of one that is always on.
static void allow_for_laws(FloodRules *rules, const Flood *flood, LawUse use)
{
    const Level *level = rules->level;
    const BoxSet *set = &level->sets[BOXES_LAW];
    const Law *laws = set->data;
    for (int i = 0; i < set->count; i++) {
        if (!changes_size(&laws[i]) || (!laws[i].always && use == LAW_NEVER) ||
            flood_cell_in(flood, law_area(level, i)) < 0) {
            continue;
        }
        Tuning bent = law_applied(&laws[i], rules->tuning);
        allow_size(rules, &bent);
        for (int under = 0; !laws[i].always && under < set->count; under++) {
            if (laws[under].always && box_overlaps(law_area(level, under), law_area(level, i))) {
                Tuning first = law_applied(&laws[under], rules->tuning);
                bent = law_applied(&laws[i], &first);
                allow_size(rules, &bent);
            }
        }
    }
}

static FloodRules rules_for(const ShutSearch *search, Vec size)
{
    return (FloodRules){search->level, search->tuning, search->most_bytes / 2, size};
}

// Floods again for as long as that reaches a law that lets the player get further.
static void prove(ShutSearch *search)
{
    FloodRules *rules = &search->rules;
    *rules = rules_for(search, tuning_player_size(search->tuning));
    int goal = 0;
    for (bool changed = true; changed && goal >= 0;) {
        Flood flood = flood_from_spawn(*rules);
        goal = goal_shut_off(&flood);
        allow_for_laws(rules, &flood, search->law);
        changed = rules->resizes != flood.rules.resizes || rules->size.x < flood.rules.size.x ||
                  rules->size.y < flood.rules.size.y;
        flood_free(&flood);
    }
    if (goal >= 0) {
        search->shut = (Shut){true, box_centre(goals_of(search->level)->boxes[goal])};
    }
}

// A box that is one step smaller gets half a step nearer to every wall.
static bool is_within(const Flood *flood, Vec centre)
{
    return flood_cell_in(flood, box_grown(box_of_point(centre), 1.0 / STEPS_A_PX)) >= 0;
}

// Follows the wider flood's way to the goal backward, to where it leaves the narrower one's. Cells
// are convex, so the way is straight from one entry to the next.
static bool find_exit(const Flood *narrower, const Flood *wider, Vec *exit)
{
    const BoxSet *goals = goals_of(wider->rules.level);
    int cell = -1;
    Vec beyond = {0};
    for (int i = 0; cell < 0 && i < goals->count; i++) {
        if (flood_cell_touching(narrower, goals->boxes[i]) < 0) {
            cell = flood_cell_touching(wider, goals->boxes[i]);
            beyond = box_centre(goals->boxes[i]);
        }
    }
    for (; cell >= 0; cell = wider->entries[cell].from) {
        *exit = wider->entries[cell].at;
        if (wider->entries[cell].from < 0 || is_within(narrower, *exit)) {
            break;
        }
        beyond = *exit;
    }
    for (int halvings = 0; cell >= 0 && halvings < 48; halvings++) {
        Vec middle = vec_lerp(*exit, beyond, 0.5);
        *(is_within(narrower, middle) ? exit : &beyond) = middle;
    }
    return cell >= 0;
}

// False unless the way is open under the second rules.
static bool exit_between(FloodRules shut, FloodRules open, Vec *exit)
{
    Flood wider = flood_from_spawn(open);
    bool found = wider.is_whole && goal_shut_off(&wider) < 0;
    if (found) {
        Flood narrower = flood_from_spawn(shut);
        found = find_exit(&narrower, &wider, exit);
        flood_free(&narrower);
    }
    flood_free(&wider);
    return found;
}

static void look_for_top_wall(ShutSearch *search)
{
    const Level *level = search->level;
    const BoxSet *barriers = &level->outside.barriers;
    FloodRules open = search->rules;
    open.open_top = true;
    Vec exit;
    if (barriers->count == 0 || !exit_between(search->rules, open, &exit)) {
        return;
    }
    double least = INFINITY;
    for (const Box *wall = barriers->boxes; wall < barriers->boxes + barriers->count; wall++) {
        double inset = min_of(box_size(*wall).x, level->grid.cell_size.x) / 2;
        Vec nearest = box_nearest(box_grown_by(*wall, vec(-inset, 0)), exit);
        double distance = fabs(nearest.x - exit.x) + fabs(nearest.y - exit.y);
        if (barrier_is_top_wall(level, *wall) && distance < least) {
            least = distance;
            search->shut.by_top_wall = true;
            search->shut.top_wall = vec(nearest.x, wall->max.y);
        }
    }
}

static double shrunk(double px, int steps)
{
    return clamp((ceil(px * STEPS_A_PX - 1e-6) - steps) / STEPS_A_PX, LEAST_SIZE_PX, px);
}

static FloodRules shrunk_rules(const ShutSearch *search, Misfit too, int steps)
{
    FloodRules rules = search->rules;
    rules.size.x = shrunk(rules.size.x, too == TOO_LOW ? 0 : steps);
    rules.size.y = shrunk(rules.size.y, too == TOO_NARROW ? 0 : steps);
    return rules;
}

// Only less than is already known to do is of interest. To shrink both ways counts double.
static int most_steps(const ShutSearch *search)
{
    if (search->least_to_pass == 0) {
        return (int)ceil(max_of(search->rules.size.x, search->rules.size.y) * STEPS_A_PX);
    }
    return search->too == TOO_SMALL ? search->least_to_pass / 2 - 2 : search->least_to_pass - 1;
}

static void place_opening(ShutSearch *search)
{
    Misfit too = search->least_too;
    FloodRules fits = shrunk_rules(search, too, search->least_to_pass);
    Vec excess = vec_sub(search->rules.size, fits.size);
    Opening *opening = &search->opening;
    *opening = (Opening){.too = too,
                         .short_by = max_of(excess.x, excess.y),
                         .size = search->rules.size,
                         .fits = fits.size};
    opening->known =
        exit_between(shrunk_rules(search, too, search->least_to_pass - 1), fits, &opening->at);
    opening_find_inside(opening, search->level);
}

// One step of a bisection, for each way of shrinking in turn. False after the last.
static bool shrink(ShutSearch *search)
{
    int steps = search->passes ? (search->fails + search->passes) / 2 : most_steps(search);
    bool fails = steps <= 0 || is_shut(shrunk_rules(search, search->too, steps));
    *(fails ? &search->fails : &search->passes) = steps;
    if (search->passes > 0 && search->passes - search->fails > 1) {
        return true;
    }
    if (search->passes > 0) {
        search->least_too = search->too;
        search->least_to_pass = search->passes;
    }
    search->fails = search->passes = 0;
    if (search->too < TOO_SMALL) {
        search->too++;
        return true;
    }
    if (search->least_to_pass > 0) {
        place_opening(search);
    }
    return false;
}

bool shut_search_go_on(ShutSearch *search)
{
    if (search->stage == SHUT_PROVING) {
        prove(search);
        search->stage = search->shut.proved ? SHUT_SHRINKING : SHUT_OVER;
    } else if (search->stage == SHUT_SHRINKING && !shrink(search)) {
        look_for_top_wall(search);
        search->stage = SHUT_OVER;
    }
    return search->stage != SHUT_OVER;
}

bool shut_is_proved(ShutSearch search)
{
    prove(&search);
    return search.shut.proved;
}

static int loops_for(const ShutSearch *search, Vec size)
{
    Flood flood = flood_from_spawn(rules_for(search, size));
    int loops = flood_loop_count(&flood);
    flood_free(&flood);
    return loops;
}

bool shut_opens_for(ShutSearch search, Vec larger, Vec smaller)
{
    return loops_for(&search, larger) != loops_for(&search, smaller);
}
