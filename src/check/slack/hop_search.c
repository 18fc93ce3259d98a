#include "hop_search.h"

#include "branching.h"

// Of a change. Steering in the air is seldom needed, and multiplies the flights.
enum { USUAL_COST = 1, STEERING_COST = 2, SIMPLE_COST = 3 };

// The solver varies a hop's timing by itself, so each style of hop is proposed only a few times.
enum { TRIES_OF_A_STYLE = 12, TRIES_BETWEEN_FLOORS = 300, BLAMES_FOR_A_BAN = 3 };

#define LARGEST_CELL_UNITS 3

// The inputs that one finger can change `held` to, on the way to any of the model's choices.
static int list_changes(const Stepper *stepper, Input held, Input *changes)
{
    Input choices[MOST_CHOICES];
    int choice_count = stepper->model->choices(stepper->game, choices);
    int count = 0;
    for (int i = 0; i < choice_count; i++) {
        for (Input moved = held ^ choices[i]; moved; moved &= (Input)~first_finger(moved)) {
            changes[count] = with_finger(held, first_finger(moved), choices[i]);
            int same = 0;
            while (changes[same] != changes[count]) {
                same++;
            }
            count += same == count;
        }
    }
    return count;
}

// What is held at the very start takes no timing, so there it may be anything.
static void expand(HopSearch *search, int32_t index)
{
    Stepper *stepper = search->stepper;
    branch_tree_load(&search->tree, index);
    Branch from = search->tree.branches[index];
    Input changes[MOST_CHOICES];
    int count = from.tick == 0 ? stepper->model->choices(stepper->game, changes)
                               : list_changes(stepper, from.held, changes);
    Branch next = {index,       .floor = from.floor, from.bound_for,    from.calm_at, from.style,
                   from.origin, from.flight,         .held = from.held, from.cost};
    if (!from.is_landing) {
        next.has_rested = from.has_rested;
        next.is_timed = from.is_timed;
    }
    if (from.is_landing || (from.parent < 0 && from.tick > 0)) {
        branching_follow(search, next);
    }
    next.air_changes = (uint8_t)(from.air_changes + from.is_in_air);
    for (int i = 0; i < count; i++) {
        bool steers = from.is_in_air && ((from.held ^ changes[i]) & ARROWS);
        next.held = changes[i];
        next.cost = (uint8_t)min_of(from.cost + (steers ? STEERING_COST : USUAL_COST), MOST_COST);
        next.style = (uint32_t)hash_mix(from.style, changes[i]);
        next.flight = from.is_in_air || from.is_unsettled
                          ? (uint32_t)hash_mix(hash_mix(from.flight, from.held), changes[i])
                          : from.flight;
        branching_follow(search, next);
    }
}

static void go_on_from_landing(HopSearch *search, int32_t index, int floor)
{
    Branch *branch = &search->tree.branches[index];
    branch->floor = floor;
    branch->bound_for = NOWHERE;
    branch->style = branch->held;
    branch->flight = branch->origin = IN_HASTE;
    branch->calm_at = branch->tick + search->haste;
    branch->is_unsettled = false;
    if (branching_claim(search, branch) || branch->cost <= 1) {
        expand(search, index);
    }
}

void hop_search_accept(HopSearch *search, Hop hop)
{
    search->floors.items[hop.floor].is_won = true;
    search->tree.branches[hop.branch].is_accepted = true;
    search->news_at = search->stepper->steps;
    branch_tree_load(&search->tree, hop.branch);
    search->tree.branches[hop.branch].cost = search->stepper->seen.at.posture == POSTURE_SLIDING;
    go_on_from_landing(search, hop.branch, hop.floor);
}

// Whether it has been asked about a key fewer than `most` times before.
static bool is_under(HopSearch *search, SeenKind kind, uint64_t key, int most)
{
    for (int i = 0; i < most; i++) {
        if (hop_search_is_new(search, kind, hash_mix(key, (uint64_t)i))) {
            return true;
        }
    }
    return false;
}

static uint64_t floors_key(const Branch *branch, int floor)
{
    return hash_mix(hash_mix(0, (uint32_t)branch->floor), (uint32_t)floor);
}

static uint64_t style_key(const Branch *branch, int floor)
{
    return hash_mix(floors_key(branch, floor), branch->style);
}

void hop_search_discourage(HopSearch *search, Hop hop)
{
    for (int i = 0; i < TRIES_OF_A_STYLE / 3; i++) {
        is_under(search, SEEN_STYLE, style_key(&search->tree.branches[hop.branch], hop.floor),
                 TRIES_OF_A_STYLE);
    }
}

static void arrive(HopSearch *search, int32_t index, Hop *hop)
{
    int floor = branching_floor(search, index);
    const Branch *branch = &search->tree.branches[index];
    if (floor >= 0 && search->floors.items[floor].is_won) {
        go_on_from_landing(search, index, floor);
    } else if (is_under(search, SEEN_STYLE, style_key(branch, floor), TRIES_OF_A_STYLE) &&
               is_under(search, SEEN_FLOORS, floors_key(branch, floor), TRIES_BETWEEN_FLOORS)) {
        *hop = (Hop){index, floor};
    }
}

// Names the change at a branch's parent, wherever in that area of the same trajectory it is made.
static uint64_t change_key(const HopSearch *search, const Branch *branch)
{
    const Branch *before = &search->tree.branches[branch->parent];
    return hash_mix(hash_mix(hash_mix(0, before->area), (uint32_t)before->parent),
                    (uint64_t)before->held << 32 | branch->held);
}

void hop_search_blame(HopSearch *search, Hop hop, int32_t tick)
{
    const Branch *branches = search->tree.branches;
    const Branch *branch = &branches[hop.branch];
    while (branches[branch->parent].tick > tick) {
        branch = &branches[branch->parent];
    }
    if (!is_under(search, SEEN_BLAME, change_key(search, branch), BLAMES_FOR_A_BAN)) {
        hop_search_is_new(search, SEEN_BAN, change_key(search, branch));
    }
}

static bool is_banned(const HopSearch *search, int32_t index)
{
    const Branch *branches = search->tree.branches;
    if (branches[index].cost <= SIMPLE_COST) {
        return false;
    }
    for (const Branch *branch = &branches[index]; branch->parent >= 0;
         branch = &branches[branch->parent]) {
        if (hash_set_has(&search->seen, seen_key(SEEN_BAN, change_key(search, branch)))) {
            return true;
        }
        if (branches[branch->parent].is_landing) {
            break;
        }
    }
    return false;
}

bool hop_search_go_on(HopSearch *search, Hop *hop)
{
    int32_t index = 0;
    *hop = (Hop){-1};
    do {
        if (search->stepper->budget.spent || !branch_queue_take(&search->queue, &index)) {
            return false;
        }
    } while (!search->tree.branches[index].is_wanted);
    Branch *branch = &search->tree.branches[index];
    branch->is_wanted = false;
    if (is_banned(search, index)) {
        return true;
    }
    if (branch->is_landing || branch->wins) {
        arrive(search, index, hop);
    } else {
        expand(search, index);
    }
    return true;
}

void hop_search_begin(HopSearch *search, Stepper *stepper, Input held, const Bearings *bearings,
                      int width, double stride_share)
{
    const SearchScale *scale = &stepper->model->scale;
    int stride = (int)clamp(stride_share * width, 1, max_of(stepper->second / 2.0, 1));
    *search =
        (HopSearch){stepper,
                    bearings,
                    stride,
                    settling_ticks(stepper, width),
                    (int)min_of(width + stepper->second / 4.0, stepper->second / 2.0),
                    scale->px * min_of((double)stride / scale->span_ticks, LARGEST_CELL_UNITS),
                    stepper->steps,
                    {stepper}};
    branch_tree_add(&search->tree, (Branch){-1, .bound_for = NOWHERE, .held = held,
                                            .has_rested = stepper->tick == 0, .is_wanted = true,
                                            .is_accepted = true});
    branch_tree_save(&search->tree, 0);
    if (!stepper->budget.spent &&
        floors_add(&search->floors, stepper, branch_tree_load(&search->tree, 0)) == 0) {
        search->floors.items[0].is_won = true;
        branch_queue_add(&search->queue, 0, 0, 0, 0, &stepper->budget);
    }
}

void hop_search_free(HopSearch *search)
{
    if (search->stepper) {
        Budget *budget = &search->stepper->budget;
        branch_tree_free(&search->tree);
        branch_queue_free(&search->queue, budget);
        floors_free(&search->floors, budget);
        hash_set_free(&search->seen, budget);
    }
    *search = (HopSearch){0};
}
