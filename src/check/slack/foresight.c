#include "foresight.h"

// In the model's units. States as near as the first share an answer. A change is made within the
// second of where the plan has it, and as much further as the player goes in a window.
#define SAME_UNITS (1.0 / 6)
#define NEAR_UNITS 4

enum { LOOKS_AHEAD = 3 }; // at the movers, half a second apart

// It must last until the last change that may be made from it, and a window or two more.
void foresight_begin_trajectory(const Solver *solver, Trajectory *trajectory, Turn turn)
{
    const Plan *plan = &solver->plan;
    int last = turn.next + (turn.liberty > 0 || plan_is_near_end(plan, turn.next) ? 2 : 0);
    while (last < plan->count && plan->changes[last].can_wait) {
        last++;
    }
    const Change *due = &plan->changes[turn.next];
    const Change *furthest = &plan->changes[last < plan->count ? last : plan->count];
    int32_t began = plan_moment_before(plan, turn.next).tick;
    TrajectoryBounds bounds = {
        solver->finish, settling_ticks(solver->stepper, solver->width), .rest = solver->width + 2,
        .may_wait = turn.liberty > 0 || due->is_at_rest || furthest->is_at_rest};
    bounds.ticks =
        furthest->tick - began + 2 * solver->width + bounds.settling + solver->stepper->second / 2;
    bounds.least_ticks = due->near_movers  ? bounds.ticks
                         : due->is_at_rest ? due->tick - began + bounds.rest
                                           : 0;
    trajectory_begin(trajectory, solver->stepper, turn.moment, bounds);
}

uint64_t foresight_key(const Solver *solver, Trajectory *trajectory, Turn turn, bool *has_begun)
{
    const Stepper *stepper = solver->stepper;
    const Change *due = &solver->plan.changes[turn.next];
    double px = SAME_UNITS * stepper->model->scale.px;
    CloseKeys keys = stepper_close_keys(stepper, px);
    uint64_t key = hash_mix(hash_mix(keys.player, keys.movers),
                            (uint64_t)stepper->seen.at.changes << 32 | turn.moment.held);
    int ticks = due->tick - plan_moment_before(&solver->plan, turn.next).tick;
    int every = (int)max_of(stepper->second / 2.0, 1);
    *has_begun = due->near_movers && ticks > every;
    if (*has_begun) {
        foresight_begin_trajectory(solver, trajectory, turn);
        for (int tick = every;
             tick <= LOOKS_AHEAD * every && tick < ticks && trajectory_reach(trajectory, tick);
             tick += every) {
            key = hash_mix(key, stepper_close_keys(stepper, px).movers);
        }
    }
    return key;
}

Passage foresight_passage(const Solver *solver, Trajectory *trajectory, NextMove move)
{
    if (move.like == AS_BEFORE) {
        return (Passage){move.tick, move.tick, move.tick, true};
    }
    if (move.like == ANYWHERE) {
        return (Passage){solver->width / 2, 0, trajectory->limit, true};
    }
    const Change *like = &solver->plan.changes[move.like];
    const SearchScale *scale = &solver->stepper->model->scale;
    double units = NEAR_UNITS + (double)solver->width / scale->span_ticks;
    return trajectory_passage(trajectory, like->position, like->tick, units * scale->px);
}
