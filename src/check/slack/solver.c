#include "solver.h"

#include "foresight.h"
#include "heap.h"
#include "window.h"

#include <limits.h>
#include <stdlib.h>

enum {
    STAGES_AHEAD = 2,    // at least; and just so many after a slip
    SLIPS_WITHIN = 3,    // changes of each other
    TRIES_A_SECOND = 15, // inside a window
    MOST_FAILED_MIDDLES = 2,
    MOST_TRIES = 7, // of a change after the last slip
    MOST_IDLE_TRIES = 2
};

// Steps for finding some way on, for each tick that there is to go; and how many times as many it
// takes if the player may stray, or must wait for things that move.
enum { STEPS_A_TICK = 12, WITH_LIBERTY = 4, WITH_MOVERS = 3 };

// Patience is for steps that lead nowhere, so those that find a way on count for little.
#define REFUND (7.0 / 8)

Solver *solver_new(Stepper *stepper, Plan plan, const HashSet *finish)
{
    Solver *solver = heap_alloc(1, sizeof *solver);
    solver->stepper = stepper;
    solver->plan = plan;
    solver->finish = finish;
    solver->states = heap_alloc(MOST_DEPTH, stepper->model->state_size);
    return solver;
}

void solver_free(Solver *solver)
{
    if (solver) {
        for (int i = 0; i < MOST_DEPTH; i++) {
            trajectory_free(&solver->trajectories[i]);
        }
        memo_free(&solver->won, &solver->stepper->budget);
        plan_free(&solver->plan);
        free(solver->states);
    }
    free(solver);
}

static bool has_patience(const Solver *solver)
{
    return solver->stepper->steps <= solver->last_step;
}

// A finger cannot move twice in one tick, since the game would never see the first move.
static bool is_too_soon(const Turn *turn, Input held, int ticks)
{
    Input moved = held ^ turn->moment.held;
    return ticks == 0 && moved && (turn->moment.tick == 0 || (moved & turn->just_moved));
}

static void move_fingers(Turn *turn, Moment moment)
{
    turn->just_moved = (moment.tick == turn->moment.tick ? turn->just_moved : 0) |
                       first_finger(moment.held ^ turn->moment.held);
    turn->moment = moment;
}

// The turn that follows a move at a tick of the trajectory, with so many slips left.
static Turn turn_after(Solver *solver, int depth, Turn before, NextMove move, int tick, int slips)
{
    Stepper *stepper = solver->stepper;
    char *state = solver->states + (size_t)depth * stepper->model->state_size;
    trajectory_seek(&solver->trajectories[depth], tick);
    stepper_save(stepper, state);
    Turn turn = before;
    move_fingers(&turn, (Moment){state, stepper->tick, move.held});
    turn.next = move.next;
    turn.slips_until = slips < before.slips ? move.next + SLIPS_WITHIN : before.slips_until;
    turn.slips = move.next < turn.slips_until ? slips : 0;
    turn.has_slipped |= turn.slips < before.slips;
    turn.liberty -= move.strays;
    if (solver->plan.changes[move.next].stage > turn.stage) {
        turn.stage = solver->plan.changes[move.next].stage;
        turn.liberty = solver->liberty;
    }
    return turn;
}

static int64_t steps_for_a_way_on(const Solver *solver, Turn turn)
{
    const Plan *plan = &solver->plan;
    int64_t ticks = plan->changes[plan_change_at(plan, turn.next, turn.horizon)].tick -
                    plan_moment_before(plan, turn.next).tick;
    return (ticks + solver->stepper->second + 2 * (int64_t)solver->width) * STEPS_A_TICK *
           (turn.liberty > 0 ? WITH_LIBERTY : 1);
}

// NOLINTBEGIN(misc-no-recursion): one level for each change, and at most MOST_DEPTH

static bool solve(Solver *solver, int depth, Turn turn, Solving how, Decision *decision);

// After the last slip there is a limit of its own, so that one bad tick cannot use up the patience.
static bool is_good_tick(Solver *solver, int depth, Turn before, NextMove move, int tick, int slips)
{
    if (is_too_soon(&before, move.held, tick) ||
        trajectory_ignores(&solver->trajectories[depth], tick, move.held)) {
        return false;
    }
    Turn turn = turn_after(solver, depth, before, move, tick, slips);
    if (turn.stage >= turn.horizon) {
        return true;
    }
    if (turn.slips < before.slips) {
        turn.horizon =
            (int)min_of(turn.horizon, plan_horizon(&solver->plan, turn.stage + STAGES_AHEAD));
    }
    if (turn.slips > 0 || before.slips == 0) {
        return solve(solver, depth + 1, turn, SOLVE_AS_KNOWN, &(Decision){0});
    }
    int64_t last_step = solver->last_step;
    int64_t began = solver->stepper->steps;
    int64_t own_last = began + steps_for_a_way_on(solver, turn);
    solver->last_step = own_last < last_step ? own_last : last_step;
    bool is_good = solve(solver, depth + 1, turn, SOLVE_AS_KNOWN, &(Decision){0});
    double spent = (double)(solver->stepper->steps - began);
    solver->last_step = last_step + (is_good ? (int64_t)(REFUND * spent) : 0);
    return is_good;
}

static bool is_idle(const Solver *solver, int depth, NextMove move)
{
    Input held = solver->trajectories[depth].held;
    return move.like >= 0 ? solver->plan.changes[move.like].is_idle
                          : !move.strays && !(move.held & ~held);
}

// With no slips left, any tick will do. They are tried half a window apart, so luck seldom helps.
// Returns the tick, or -1.
static int find_tick(Solver *solver, int depth, Turn turn, NextMove move)
{
    Trajectory *trajectory = &solver->trajectories[depth];
    Passage passage = foresight_passage(solver, trajectory, move);
    int apart = (solver->width + 1) / 2;
    if (move.like >= 0 && solver->plan.changes[move.like].stops_to_climb) {
        apart = (int)min_of(apart, stepper_fine_ticks(solver->stepper));
    }
    int most_tries = is_idle(solver, depth, move)              ? MOST_IDLE_TRIES
                     : trajectory->has_waited || move.like < 0 ? INT_MAX
                                                               : MOST_TRIES;
    for (int tries = 0; passage.is_near && tries < most_tries; tries++) {
        int off = (tries + 1) / 2 * apart;
        if (off > passage.last - passage.first + solver->width || trajectory->wins ||
            !has_patience(solver)) {
            break;
        }
        int tick = passage.nearest + (tries % 2 ? off : -off);
        tick = tick <= 0 && tick > -apart ? is_too_soon(&turn, move.held, 0) : tick;
        if (tick >= 0 && trajectory_reach(trajectory, tick) &&
            is_good_tick(solver, depth, turn, move, tick, 0)) {
            return tick;
        }
    }
    return -1;
}

// A window's ends cost the opponent one slip, and the ticks between them all that it has. Its
// middle costs none, and so comes last. Returns that, or -1.
static int find_window(Solver *solver, int depth, Turn turn, NextMove move, Solving how)
{
    Trajectory *trajectory = &solver->trajectories[depth];
    Passage passage = foresight_passage(solver, trajectory, move);
    if (!passage.is_near) {
        return -1;
    }
    if (how == SOLVE_LENIENTLY && passage.first < solver->width &&
        is_good_tick(solver, depth, turn, move, 0, turn.slips)) {
        return 0;
    }
    WindowScan scan = {
        solver->width,    trajectory->is_over ? trajectory->length : trajectory->limit,
        passage.nearest,  passage.first,
        passage.last,     (int)max_of(solver->stepper->second / (double)TRIES_A_SECOND, 1),
        trajectory->marks};
    window_begin(&scan);
    for (int failures = 0, tick = 0;
         failures < MOST_FAILED_MIDDLES && !trajectory->wins && has_patience(solver);) {
        if (!window_next(&scan, &tick) && !scan.is_found) {
            break;
        }
        tick = scan.is_found ? scan.first + scan.width / 2 : tick;
        int slips = scan.is_found ? turn.slips : window_ends_at(&scan, tick) ? turn.slips - 1 : 0;
        bool is_on_trajectory = trajectory_reach(trajectory, tick);
        scan.marks = trajectory->marks;
        if (!is_on_trajectory) {
            scan.last = trajectory->length;
            continue;
        }
        bool is_good = is_good_tick(solver, depth, turn, move, tick, slips);
        scan.marks = trajectory->marks; // they may have moved
        if (is_good && scan.is_found) {
            return tick;
        }
        failures += scan.is_found;
        window_mark(&scan, tick, is_good);
    }
    return -1;
}

// A press that the player leaves out when all goes well would be a second try after a slip, and one
// that needs no window.
static bool may_go_on_to(const Solver *solver, Turn turn, int change)
{
    return turn.has_slipped || turn.slips == 0 || !plan_has_press(&solver->plan, turn.next, change);
}

// A player who strays, or comes back, must show windows for that and for what follows, or else any
// press could pass for one that can be taken back. Walking back to a ladder is the one exception,
// and only once.
static bool try_move(Solver *solver, int depth, Turn turn, NextMove move, Solving how,
                     Decision *decision)
{
    *decision = (Decision){solver->width, turn.slips, turn.horizon, .held = move.held, move.next};
    if (move.like == BACK_TO_LADDER) {
        turn.slips = turn.liberty = 0;
        turn.has_slipped = false;
        decision->ticks = move.tick;
        return is_good_tick(solver, depth, turn, move, move.tick, 0);
    }
    if (!may_go_on_to(solver, turn, move.next - 1)) {
        return false;
    }
    if (turn.has_slipped && !solver->any_way_will_do &&
        (move.strays || (move.like == ANYWHERE && !is_idle(solver, depth, move)))) {
        turn.slips = 1;
        turn.slips_until = move.next + SLIPS_WITHIN;
    }
    decision->ticks = turn.slips == 0 ? find_tick(solver, depth, turn, move)
                                      : find_window(solver, depth, turn, move, how);
    return decision->ticks >= 0;
}

// All that keeps to the plan is tried before anything that strays once, and so on. `known` is the
// decision for a state that is all but the same, or NULL.
static bool decide(Solver *solver, int depth, Turn turn, Solving how, const Decision *known,
                   Decision *decision)
{
    const Plan *plan = &solver->plan;
    Trajectory *trajectory = &solver->trajectories[depth];
    NextMove move;
    if (turn.next == plan->count) {
        trajectory_reach(trajectory, trajectory->bounds.ticks);
    }
    if (turn.has_slipped && next_move_to_ladder(plan, turn.next, trajectory, &move) &&
        try_move(solver, depth, turn, move, how, decision)) {
        return true;
    }
    NextMoves moves = {0};
    if (known && !known->wins) {
        moves.items[moves.count++] =
            (NextMove){known->held, known->next, AS_BEFORE, .tick = known->ticks};
    }
    next_moves_in_plan(plan, turn.next, trajectory->held, &moves);
    int most_liberty = turn.liberty;
    for (turn.liberty = 0; turn.liberty <= most_liberty && !trajectory->wins; turn.liberty++) {
        if (turn.liberty == 1) {
            next_moves_that_stray(plan, turn.next, trajectory, &moves);
        }
        for (int i = 0; i < moves.count && !trajectory->wins; i++) {
            if (try_move(solver, depth, turn, moves.items[i], how, decision)) {
                return true;
            }
        }
    }
    if (plan_is_near_end(plan, turn.next)) {
        trajectory_reach(trajectory, trajectory->bounds.ticks);
    }
    *decision = (Decision){INT_MAX, turn.slips, INT_MAX, .wins = true, trajectory->length + 1};
    return trajectory->wins && may_go_on_to(solver, turn, plan->count);
}

// The stepper must be in the turn's state.
static bool solve(Solver *solver, int depth, Turn turn, Solving how, Decision *decision)
{
    Budget *budget = &solver->stepper->budget;
    if (depth == MOST_DEPTH || !has_patience(solver) || budget->spent) {
        return false;
    }
    Trajectory *trajectory = &solver->trajectories[depth];
    bool has_begun = false;
    uint64_t key = foresight_key(solver, trajectory, turn, &has_begun);
    Decision known;
    bool is_known = memo_recall(&solver->won, key, turn, solver->width, &known) &&
                    (known.wins || !is_too_soon(&turn, known.held, known.ticks));
    if (is_known && how == SOLVE_AS_KNOWN) {
        *decision = known;
        return true;
    }
    uint64_t terms =
        (uint64_t)turn.liberty << 8 | (uint64_t)turn.has_slipped << 4 | (uint64_t)turn.slips;
    if (!hash_set_add(&solver->lost, hash_mix(hash_mix(key, (uint64_t)turn.next), terms), budget)) {
        return false;
    }
    if (!has_begun) {
        foresight_begin_trajectory(solver, trajectory, turn);
    }
    bool wins = decide(solver, depth, turn, how, is_known ? &known : NULL, decision);
    if (wins && how != SOLVE_LENIENTLY) {
        memo_add(&solver->won, key, *decision, budget);
    }
    return wins;
}

// NOLINTEND(misc-no-recursion)

// The horizon moves on by steps, so that most turns find the answer of the one before still good.
bool solver_solve(Solver *solver, Turn turn, Solving how, Patience patience, Decision *decision)
{
    Stepper *stepper = solver->stepper;
    const Plan *plan = &solver->plan;
    turn.stage = plan->changes[turn.next].stage;
    turn.slips_until = INT_MAX;
    turn.horizon = plan_horizon(plan, turn.stage - turn.stage % STAGES_AHEAD + 2 * STAGES_AHEAD);
    int64_t steps =
        patience.steps * (plan_meets_movers(plan, turn.next, turn.horizon) ? WITH_MOVERS : 1);
    bool wins = false;
    for (turn.liberty = 0; turn.liberty <= patience.liberty && !wins; turn.liberty++) {
        solver->liberty = turn.liberty;
        solver->last_step = stepper->steps + steps;
        stepper_load(stepper, turn.moment.state, turn.moment.tick);
        wins = solve(solver, 0, turn, how, decision);
        hash_set_free(&solver->lost, &stepper->budget);
    }
    return wins;
}

bool solver_play(const Solver *solver, Turn *turn, Decision decision, int ticks, void *state)
{
    Stepper *stepper = solver->stepper;
    stepper_load(stepper, turn->moment.state, turn->moment.tick);
    if (is_too_soon(turn, decision.held, ticks)) {
        return false;
    }
    for (; ticks > 0; ticks--) {
        if (!stepper_step(stepper, turn->moment.held)) {
            return false;
        }
    }
    stepper_save(stepper, state);
    move_fingers(turn, (Moment){state, stepper->tick, decision.held});
    turn->next = decision.next;
    return true;
}
