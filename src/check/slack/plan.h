// A route as a person would remember it: which finger moves next, and where. It says nothing of how
// exact each move must be, which solver.c works out.
#pragma once

#include "script.h"
#include "stepper.h"

// One press or release.
typedef struct {
    int32_t tick;
    Vec position;
    Input finger;
    Input held;          // after it
    bool can_wait;       // the next change may as well come first
    bool is_idle;        // it lets go of a button that no longer does anything
    bool is_at_rest;     // the player is still
    bool stops_to_climb; // the player walks up to a ladder, and takes hold with the next change
    bool near_movers;    // on the way to it, or just after
    int stage;           // how many landings have come before it; a long flight counts as several
} Change;

typedef struct {
    Change *changes; // and one more after them, with no finger, for the route's end
    int count;
    int32_t start_tick;
    Input start_held;
    char *states; // at the start, and at each change
    size_t state_size;
} Plan;

// Plays a route that is not empty. What it holds in the game's first tick is no change.
Plan plan_of_route(Stepper *stepper, Moment start, const Script *route);
void plan_free(Plan *plan);

// Where the way to a change begins: at the change before it, or at the start.
static inline Moment plan_moment_before(const Plan *plan, int next)
{
    const char *state = plan->states + (size_t)next * plan->state_size;
    return next > 0 ? (Moment){state, plan->changes[next - 1].tick, plan->changes[next - 1].held}
                    : (Moment){state, plan->start_tick, plan->start_held};
}

static inline bool plan_is_near_end(const Plan *plan, int next)
{
    return next + 2 >= plan->count;
}

// A stage as a horizon: the last and any later one mean the plan's very end.
int plan_horizon(const Plan *plan, int stage);

// The first change from `next` on that is at the horizon; or the plan's count.
int plan_change_at(const Plan *plan, int next, int horizon);

// Whether any change from `first` up to `end` presses a button other than an arrow.
bool plan_has_press(const Plan *plan, int first, int end);
bool plan_meets_movers(const Plan *plan, int next, int horizon);
