#include "hop_check.h"

#include "solver.h"

enum { MOST_LANDINGS = 4 }; // before a hop, that it is tried from

// That solving may take with one slip: some, and more for each pair of the hop's changes.
enum { LEAST_STEPS = 20000, STEPS_A_PAIR = 400 };

// The way to a hop's end from so many landings back.
static Solver *solver_for(HopSearch *search, Hop hop, int landings)
{
    int32_t from = branch_tree_landing(&search->tree, hop.branch, landings);
    Moment start = branch_tree_load(&search->tree, from);
    Script route = {0};
    branch_tree_add_route(&search->tree, from, hop.branch, &route);
    Solver *solver = solver_new(search->stepper, plan_of_route(search->stepper, start, &route),
                                hop.floor == GOAL ? NULL : &search->floors.items[hop.floor].places);
    script_free(&route);
    return solver;
}

// Whether the first change that matters comes so soon that a late landing could cost it its window.
static bool starts_in_haste(const Solver *solver, int haste)
{
    const Change *first = solver->plan.changes;
    while (first->can_wait && !(first->held & first->finger)) {
        first++;
    }
    return first->finger && first->tick - solver->plan.start_tick < haste;
}

// Where things move, when the player sets off decides all that follows until it next stops.
static int landings_since_rest(const HopSearch *search, Hop hop)
{
    const Branch *branches = search->tree.branches;
    int32_t index = hop.branch;
    int landings = 1;
    for (; branches[hop.branch].is_timed && !branches[index].has_rested && landings < MOST_LANDINGS;
         landings++) {
        index = branch_tree_landing(&search->tree, index, 1);
    }
    return landings;
}

// Hops to floors that were won already have not been tried.
static int landings_since_accepted(const BranchTree *tree, Hop hop)
{
    int landings = 1;
    for (int32_t index = branch_tree_landing(tree, hop.branch, 1);
         !tree->branches[index].is_accepted && landings <= MOST_LANDINGS; landings++) {
        index = branch_tree_landing(tree, index, 1);
    }
    return landings;
}

// The first change from a tick on; or the plan's count.
static int first_change_from(const Plan *plan, int32_t tick)
{
    int index = 0;
    while (index < plan->count && plan->changes[index].tick < tick) {
        index++;
    }
    return index;
}

// Returns the change that is to blame, or -1. It works back from the end, where most hops fail,
// each time from the route's own state. That may be unfair to this route, but the search has
// another like it that makes each change within its window.
static int find_fault(Solver *solver, int first)
{
    const Plan *plan = &solver->plan;
    int64_t steps = LEAST_STEPS + (int64_t)STEPS_A_PAIR * plan->count * plan->count;
    for (int next = plan->count - 1; next > 0 && next >= first; next--) {
        if (!plan->changes[next - 1].can_wait &&
            !solver_solve(solver, (Turn){plan_moment_before(plan, next), next, 1}, SOLVE_AS_KNOWN,
                          (Patience){0, steps}, &(Decision){0})) {
            return next;
        }
    }
    for (int slips = 1; slips <= MOST_SLIPS; slips++) {
        if (!solver_solve(solver, (Turn){plan_moment_before(plan, 0), 0, slips},
                          plan->start_tick > 0 ? SOLVE_LENIENTLY : SOLVE_AS_KNOWN,
                          (Patience){0, steps * slips * slips}, &(Decision){0})) {
            return first;
        }
    }
    return -1;
}

bool hop_passes(HopSearch *search, Hop hop, int width)
{
    int64_t began = search->stepper->steps;
    int untried = landings_since_accepted(&search->tree, hop);
    if (untried > MOST_LANDINGS) {
        return false;
    }
    Solver *solver = solver_for(search, hop, 1);
    int32_t landing_tick = solver->plan.start_tick;
    int landings = (int)max_of(max_of(1 + starts_in_haste(solver, search->haste), untried),
                               landings_since_rest(search, hop));
    if (landings > 1) {
        solver_free(solver);
        solver = solver_for(search, hop, landings);
    }
    solver->width = width;
    int fault = find_fault(solver, first_change_from(&solver->plan, landing_tick));
    if (fault >= 0 && fault < solver->plan.count) {
        hop_search_blame(search, hop, solver->plan.changes[fault].tick);
    }
    if (fault >= 0 && search->stepper->steps - began > LEAST_STEPS) {
        hop_search_discourage(search, hop);
    }
    solver_free(solver);
    return fault < 0;
}
