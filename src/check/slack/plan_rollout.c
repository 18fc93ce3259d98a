#include "plan_rollout.h"

#include "player/jump.h"
#include "step.h"

#include <string.h>

enum { BLOCKED_TICKS = 3 }; // a turn can pass through a standstill, but does not stay there

static Events step(SlackGraph *graph, GraphState *state, Input input)
{
    Events events = {0};
    MoversView movers;
    Player *player = &state->player;
    graph->steps_left--;
    if (!timeline_at(&graph->timeline, ++state->tick, &movers, &graph->budget)) {
        player->state = PLAYER_DEAD;
        return events;
    }
    player->grace_ticks = 2; // dodging creatures is not timed, so they do no harm
    player_step(player, &graph->coins, &movers, graph->level, graph->tuning, input, &events);
    return events;
}

static bool context_of(const PlanRollout *rollout, StepContext *context)
{
    SlackGraph *graph = rollout->graph;
    MoversView movers;
    if (!timeline_at(&graph->timeline, rollout->now.tick, &movers, &graph->budget)) {
        return false;
    }
    *context = step_context_of(graph->level, movers.platforms,
                               graph_tuning_of(graph, &rollout->now.player));
    return true;
}

// A flight follows a slide down a wall this far, and leaves the rest to a node that many share.
#define SLIDE_SECONDS 0.5
#define OVERRUN_SECONDS 0.25 // and it follows a throw this far, for the sake of a bend
#define HOVER_SECONDS 1      // the same, for hanging still in the air

// The state as a node keeps it, when the player got there without a jump.
static GraphState arrival(GraphState state, bool thrown)
{
    Player *player = &state.player;
    state.kind = player->mode == MODE_LADDER ? STATE_CLIMBING
                 : player_grounded(player)   ? STATE_LANDED
                 : thrown                    ? STATE_THROWN
                                             : STATE_FLYING;
    if (state.kind == STATE_CLIMBING || state.kind == STATE_LANDED) {
        player->held &= (Input)~BUTTON_JUMP;
    }
    return state;
}

static void finish(PlanRollout *rollout, GraphState end)
{
    rollout->over = true;
    rollout->end = end;
}

static void finish_nowhere(PlanRollout *rollout)
{
    finish(rollout, (GraphState){.player.state = PLAYER_DEAD});
}

void plan_start(PlanRollout *rollout, SlackGraph *graph, const GraphState *from, InputPlan plan)
{
    *rollout = (PlanRollout){.graph = graph,
                             .plan = plan,
                             .now = *from,
                             .began_sliding = from->player.mode == MODE_WALL};
    rollout->now.exact = false;
    Player *player = &rollout->now.player;
    if (!graph->detail.stomps || player_grounded(player)) { // all walkers are gone, or all are back
        memset(player->stomped, graph->detail.stomps ? 0 : UCHAR_MAX, sizeof player->stomped);
    }
    for (int i = 0; i < plan.delay && !rollout->over; i++) {
        step(graph, &rollout->now, moves_kept(player));
        if (player->state != PLAYER_ALIVE || !player_grounded(player)) {
            finish_nowhere(rollout);
        }
    }
    rollout->before[0] = rollout->before[1] = rollout->now;
}

Input plan_input(const PlanRollout *rollout)
{
    const InputPlan *plan = &rollout->plan;
    const Player *player = &rollout->now.player;
    if (plan->gait == GAIT_CLIMB) {
        return input_toward(HEADINGS[player->down].axis, plan->steer) | moves_kept(player);
    }
    Axis along = player_run_axis(player);
    int steer = plan->turn > 0 && rollout->ticks >= plan->turn ? plan->later_steer : plan->steer;
    if (steer == STEER_STOP) {
        steer = plan->steer * player->body.velocity.on[along] > 0 ? -plan->steer : 0;
    }
    bool jump = plan->gait == GAIT_FLY && (plan->release == 0 || rollout->ticks < plan->release);
    return input_toward(along, steer) | (jump ? player->held & BUTTON_JUMP : 0) |
           moves_kept(player);
}

static bool is_blocked(PlanRollout *rollout, Axis axis)
{
    rollout->blocked_ticks =
        rollout->now.player.body.velocity.on[axis] == 0 ? rollout->blocked_ticks + 1 : 0;
    return rollout->blocked_ticks >= BLOCKED_TICKS;
}

static bool slid_far(PlanRollout *rollout)
{
    rollout->slide_ticks += rollout->now.player.mode == MODE_WALL && !rollout->began_sliding;
    return rollout->slide_ticks > graph_ticks(rollout->graph, SLIDE_SECONDS);
}

static bool hovers(PlanRollout *rollout)
{
    Vec velocity = rollout->now.player.body.velocity;
    rollout->hover_ticks = velocity.x == 0 && velocity.y == 0 ? rollout->hover_ticks + 1 : 0;
    return rollout->hover_ticks > 0 &&
           rollout->hover_ticks > graph_ticks(rollout->graph, HOVER_SECONDS);
}

static bool is_at_rest(Gait gait)
{
    return gait == GAIT_STAND || gait == GAIT_WAIT || gait == GAIT_PAUSE;
}

static void finish_at_rest(PlanRollout *rollout, GraphState state, StateKind kind)
{
    state.kind = kind;
    state.player.body.velocity = vec(0, 0);
    state.player.facing = (signed char)-rollout->plan.steer;
    finish(rollout, state);
}

// A walk stops two ticks short of whatever would end it, since gravity turns a tick after the
// player enters its zone. One that slides off the other way cannot stop at all.
static void review_walk(PlanRollout *rollout)
{
    const Player *player = &rollout->now.player;
    Axis along = player_run_axis(&rollout->before[0].player);
    if (player->state == PLAYER_DEAD || !player_grounded(player) ||
        player->down != rollout->before[0].player.down) {
        if (rollout->plan.steer * rollout->before[0].player.body.velocity.on[along] < 0) {
            finish_nowhere(rollout);
        } else {
            finish_at_rest(rollout, rollout->before[1], STATE_AT_EDGE);
        }
    } else if (is_blocked(rollout, along)) {
        finish_at_rest(rollout, rollout->now, STATE_AT_WALL);
    }
    rollout->before[1] = rollout->before[0];
    rollout->before[0] = rollout->now;
}

// A run leads to the moment at which it leaves the ground, from where it can be steered. It is
// followed further only for its presses, so that a window is not cut in two at the edge.
static void review_run(PlanRollout *rollout, Events events)
{
    const Player *player = &rollout->now.player;
    bool ends = player->state == PLAYER_DEAD || moves_need_choice(events);
    if (rollout->past_end) {
        rollout->over = ends || slid_far(rollout) || hovers(rollout);
        return;
    }
    rollout->ground_ticks = rollout->ticks;
    rollout->past_end = !player_grounded(player) && player->mode != MODE_LADDER;
    rollout->over = ends || is_blocked(rollout, player_run_axis(player));
    if (rollout->past_end || rollout->over) {
        rollout->end = arrival(rollout->now, true);
    }
}

static bool has_ended(PlanRollout *rollout, Events events)
{
    const Player *player = &rollout->now.player;
    switch (rollout->plan.gait) {
    case GAIT_FLY:
        return slid_far(rollout) || hovers(rollout) || moves_need_choice(events) ||
               (player_grounded(player) && player->windup_ticks == 0);
    case GAIT_CLIMB:
        return player->mode != MODE_LADDER || is_blocked(rollout, HEADINGS[player->down].axis);
    default:
        return !player_grounded(player);
    }
}

// A bounce or a throw ends a flight, but not the time in which a law can be bent or let go.
static void end_at_event(PlanRollout *rollout, Events events)
{
    const Player *player = &rollout->now.player;
    finish(rollout,
           arrival(rollout->now, moves_need_choice(events) && !events_have(events, EVENT_GRAVITY)));
    if (rollout->graph->bends && rollout->plan.gait == GAIT_FLY && player->state == PLAYER_ALIVE &&
        rollout->end.kind == STATE_THROWN && (moves_kept(player) || !player->bend_used)) {
        rollout->over = false;
        rollout->past_end = true;
        rollout->end_ticks = rollout->ticks;
    }
}

void plan_step(PlanRollout *rollout)
{
    Events events = step(rollout->graph, &rollout->now, plan_input(rollout));
    PlayerState life = rollout->now.player.state;
    rollout->ticks++;
    if (life == PLAYER_FINISHED) {
        finish(rollout, rollout->now);
    } else if (rollout->plan.gait == GAIT_WALK) {
        review_walk(rollout);
    } else if (rollout->plan.gait == GAIT_RUN) {
        review_run(rollout, events);
    } else if (rollout->past_end) {
        rollout->over =
            life == PLAYER_DEAD || has_ended(rollout, events) ||
            rollout->ticks - rollout->end_ticks > graph_ticks(rollout->graph, OVERRUN_SECONDS);
    } else if (life == PLAYER_DEAD || has_ended(rollout, events)) {
        end_at_event(rollout, events);
    }
    if (!rollout->over && rollout->ticks >= rollout->plan.duration) {
        finish(rollout,
               is_at_rest(rollout->plan.gait) ? rollout->now : arrival(rollout->now, false));
    }
}

unsigned plan_offers(const PlanRollout *rollout)
{
    StepContext context;
    Gait gait = rollout->plan.gait;
    if (gait == GAIT_PAUSE) { // outside a law's box too, so as to enter it with the button held
        return 1U << MOVE_BEND;
    }
    if (gait == GAIT_WALK || gait == GAIT_WAIT || !context_of(rollout, &context)) {
        return 0;
    }
    unsigned offers = moves_on_offer(&rollout->now.player, &context);
    if (!player_grounded(&rollout->now.player)) { // a ladder is left by running off it
        offers &= ~(1U << MOVE_DROP);
    }
    if (gait == GAIT_FLY && rollout->past_end) {
        return offers & 1U << MOVE_BEND;
    }
    // A jump in coyote time is part of the run that led up to it.
    bool late = gait == GAIT_FLY && jump_has_footing(&rollout->now.player);
    return late ? offers & ~(1U << MOVE_JUMP) : offers;
}

// Bending leaves the player doing what it did, unless it takes the floor away.
static GraphState after_bend(const PlanRollout *rollout, GraphState state)
{
    const Player *player = &state.player;
    if (player->down != rollout->now.player.down || player->mode == MODE_LADDER) {
        return arrival(state, false);
    }
    if (rollout->plan.gait == GAIT_RUN && jump_has_footing(player)) {
        state.kind = STATE_RUNNING;
        return state;
    }
    return is_at_rest(rollout->plan.gait) && player_grounded(player) ? state
                                                                     : arrival(state, false);
}

GraphState plan_press(const PlanRollout *rollout, Move press)
{
    GraphState state = rollout->now;
    Player *player = &state.player;
    bool leaps = jump_has_footing(player) && player->mode != MODE_LADDER &&
                 !(rollout->plan.gait == GAIT_STAND && state.kind == STATE_AT_WALL);
    step(rollout->graph, &state, move_make(press, player, plan_input(rollout)));
    if (player->state == PLAYER_ALIVE && !move_took(press, player)) {
        player->state = PLAYER_DEAD;
    }
    if (press != MOVE_JUMP) {
        return press == MOVE_BEND ? after_bend(rollout, state) : arrival(state, false);
    }
    state.kind = leaps ? STATE_LEAPING : STATE_KICKING;
    return state;
}

double plan_height(const PlanRollout *rollout, double reach)
{
    StepContext context;
    const Heading *down = &HEADINGS[rollout->now.player.down];
    Box box = body_box(&rollout->now.player.body);
    return context_of(rollout, &context)
               ? min_of(terrain_room(&context.terrain, &box, down->axis, down->sign, reach), reach)
               : reach;
}
