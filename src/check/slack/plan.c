#include "plan.h"

#include "heap.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_CHANGES_IN_A_STAGE = 6 };

static void save_state(Plan *plan, const Stepper *stepper, int index)
{
    plan->states = array_grow(plan->states, (size_t)index, plan->state_size);
    stepper_save(stepper, plan->states + (size_t)index * plan->state_size);
}

// Fingers that move in the same tick may move in either order, and a button that no longer does
// anything may be let go at leisure. Those come first, since it is the first that can wait.
// `coming` has what is known of the next change.
static void add_changes(Plan *plan, const Stepper *stepper, Change coming, Input wanted)
{
    Input held = coming.held;
    Input idle = stepper_idle(stepper, held);
    while (held != wanted) {
        Input differing = held ^ wanted;
        Input finger = first_finger(differing & idle ? differing & idle : differing);
        held = with_finger(held, finger, wanted);
        Change *change = APPEND(plan->changes, plan->count);
        *change =
            (Change){stepper->tick, stepper->seen.at.position, finger, held, .stage = coming.stage};
        change->is_idle = finger & idle;
        change->can_wait = held != wanted || change->is_idle;
        change->is_at_rest = stepper->seen.at.is_still;
        change->near_movers = coming.near_movers;
        save_state(plan, stepper, plan->count);
    }
}

static void note_taking_hold(Plan *plan, const Stepper *stepper)
{
    Change *stop = plan->count >= 2 ? &plan->changes[plan->count - 2] : NULL;
    if (stop && (stop->finger & ARROWS) && !(stop->held & stop->finger) && !stop->can_wait &&
        stop->finger != stop[1].finger &&
        stepper->tick - stop[1].tick <= stepper->model->scale.span_ticks) {
        stop->stops_to_climb = true;
    }
}

Plan plan_of_route(Stepper *stepper, Moment start, const Script *route)
{
    Plan plan = {.start_tick = start.tick,
                 start.tick > 0 ? start.held : script_input(route, 0),
                 .state_size = stepper->model->state_size};
    Change coming = {.held = plan.start_held};
    int stage_began = 0; // with this change
    stepper_load(stepper, start.state, start.tick);
    save_state(&plan, stepper, 0);
    for (int64_t t = 0; t < script_ticks(route); t++) {
        Input input = script_input(route, t);
        if (input != coming.held) {
            add_changes(&plan, stepper, coming, input);
            coming = (Change){.held = input, .stage = coming.stage};
        }
        if (t % stepper->model->scale.span_ticks == 0 && stepper_wait_ticks(stepper) > 0) {
            coming.near_movers = true;
            if (plan.count > 0) {
                plan.changes[plan.count - 1].near_movers = true;
            }
        }
        Posture was = stepper->seen.at.posture;
        if (!stepper_step(stepper, input)) {
            break;
        }
        if (was == POSTURE_GROUND && stepper->seen.at.posture == POSTURE_CLIMBING) {
            note_taking_hold(&plan, stepper);
        }
        bool has_arrived = !posture_can_stay(was) && stepper->seen.at.posture == POSTURE_GROUND;
        if (plan.count - stage_began >= (has_arrived ? 1 : MOST_CHANGES_IN_A_STAGE)) {
            stage_began = plan.count;
            coming.stage++;
        }
    }
    coming.tick = stepper->tick;
    coming.position = stepper->seen.at.position;
    *APPEND(plan.changes, plan.count) = coming;
    plan.count--;
    return plan;
}

void plan_free(Plan *plan)
{
    free(plan->changes);
    free(plan->states);
    *plan = (Plan){0};
}

int plan_horizon(const Plan *plan, int stage)
{
    return stage >= plan->changes[plan->count].stage ? INT_MAX : stage;
}

int plan_change_at(const Plan *plan, int next, int horizon)
{
    while (next < plan->count && plan->changes[next].stage < horizon) {
        next++;
    }
    return next;
}

bool plan_meets_movers(const Plan *plan, int next, int horizon)
{
    for (; next <= plan->count && plan->changes[next].stage < horizon; next++) {
        if (plan->changes[next].near_movers) {
            return true;
        }
    }
    return false;
}

bool plan_has_press(const Plan *plan, int first, int end)
{
    for (const Change *change = plan->changes + first; change < plan->changes + end; change++) {
        if (change->held & change->finger & ~ARROWS) {
            return true;
        }
    }
    return false;
}
