#include "trip.h"

#include "player/choices.h"
#include "player/jump.h"
#include "step.h"

#include <string.h>

enum { BLOCKED_TICKS = 3 }; // a turn can pass through a standstill, but does not stay there

static Events step(Graph *graph, State *state, Input input)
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

static bool context_of(const Trip *trip, StepContext *context)
{
    Graph *graph = trip->graph;
    MoversView movers;
    if (!timeline_at(&graph->timeline, trip->now.tick, &movers, &graph->budget)) {
        return false;
    }
    *context =
        step_context_of(graph->level, movers.platforms, graph_tuning_of(graph, &trip->now.player));
    return true;
}

// A flight follows a slide down a wall this far, and leaves the rest to a node that many share.
#define SLIDE_SECONDS 0.5
#define OVERRUN_SECONDS 0.25 // and it follows a throw this far, for the sake of a bend
#define HOVER_SECONDS 1      // the same, for hanging still in the air

// The state as a node keeps it, when the player got there without a jump.
static State arrival(State state, bool thrown)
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

static void finish(Trip *trip, State end)
{
    trip->over = true;
    trip->end = end;
}

static void finish_nowhere(Trip *trip)
{
    finish(trip, (State){.player.state = PLAYER_DEAD});
}

void trip_start(Trip *trip, Graph *graph, const State *from, Plan plan)
{
    *trip = (Trip){.graph = graph,
                   .plan = plan,
                   .now = *from,
                   .began_sliding = from->player.mode == MODE_WALL};
    trip->now.exact = false;
    Player *player = &trip->now.player;
    if (!graph->detail.stomps || player_grounded(player)) { // all walkers are gone, or all are back
        memset(player->stomped, graph->detail.stomps ? 0 : UCHAR_MAX, sizeof player->stomped);
    }
    for (int i = 0; i < plan.delay && !trip->over; i++) {
        step(graph, &trip->now, presses_kept(player));
        if (player->state != PLAYER_ALIVE || !player_grounded(player)) {
            finish_nowhere(trip);
        }
    }
    trip->before[0] = trip->before[1] = trip->now;
}

Input trip_input(const Trip *trip)
{
    const Plan *plan = &trip->plan;
    const Player *player = &trip->now.player;
    if (plan->gait == GAIT_CLIMB) {
        return input_toward(HEADINGS[player->down].axis, plan->steer) | presses_kept(player);
    }
    Axis along = player_run_axis(player);
    int steer = plan->turn > 0 && trip->ticks >= plan->turn ? plan->later_steer : plan->steer;
    if (steer == STEER_STOP) {
        steer = plan->steer * player->body.velocity.on[along] > 0 ? -plan->steer : 0;
    }
    bool jump = plan->gait == GAIT_FLY && (plan->release == 0 || trip->ticks < plan->release);
    return input_toward(along, steer) | (jump ? player->held & BUTTON_JUMP : 0) |
           presses_kept(player);
}

static bool is_blocked(Trip *trip, Axis axis)
{
    trip->blocked_ticks =
        trip->now.player.body.velocity.on[axis] == 0 ? trip->blocked_ticks + 1 : 0;
    return trip->blocked_ticks >= BLOCKED_TICKS;
}

static bool slid_far(Trip *trip)
{
    trip->slide_ticks += trip->now.player.mode == MODE_WALL && !trip->began_sliding;
    return trip->slide_ticks > graph_ticks(trip->graph, SLIDE_SECONDS);
}

static bool hovers(Trip *trip)
{
    Vec velocity = trip->now.player.body.velocity;
    trip->hover_ticks = velocity.x == 0 && velocity.y == 0 ? trip->hover_ticks + 1 : 0;
    return trip->hover_ticks > 0 && trip->hover_ticks > graph_ticks(trip->graph, HOVER_SECONDS);
}

static bool is_at_rest(Gait gait)
{
    return gait == GAIT_STAND || gait == GAIT_WAIT || gait == GAIT_PAUSE;
}

static void finish_at_rest(Trip *trip, State state, StateKind kind)
{
    state.kind = kind;
    state.player.body.velocity = vec(0, 0);
    state.player.facing = (signed char)-trip->plan.steer;
    finish(trip, state);
}

// A walk stops two ticks short of whatever would end it, since gravity turns a tick after the
// player enters its zone. One that slides off the other way cannot stop at all.
static void review_walk(Trip *trip)
{
    const Player *player = &trip->now.player;
    Axis along = player_run_axis(&trip->before[0].player);
    if (player->state == PLAYER_DEAD || !player_grounded(player) ||
        player->down != trip->before[0].player.down) {
        if (trip->plan.steer * trip->before[0].player.body.velocity.on[along] < 0) {
            finish_nowhere(trip);
        } else {
            finish_at_rest(trip, trip->before[1], STATE_AT_EDGE);
        }
    } else if (is_blocked(trip, along)) {
        finish_at_rest(trip, trip->now, STATE_AT_WALL);
    }
    trip->before[1] = trip->before[0];
    trip->before[0] = trip->now;
}

// A run leads to the moment at which it leaves the ground, from where it can be steered. It is
// followed further only for its presses, so that a window is not cut in two at the edge.
static void review_run(Trip *trip, Events events)
{
    const Player *player = &trip->now.player;
    bool ends = player->state == PLAYER_DEAD || choices_reopened(events);
    if (trip->past_end) {
        trip->over = ends || slid_far(trip) || hovers(trip);
        return;
    }
    trip->ground_ticks = trip->ticks;
    trip->past_end = !player_grounded(player) && player->mode != MODE_LADDER;
    trip->over = ends || is_blocked(trip, player_run_axis(player));
    if (trip->past_end || trip->over) {
        trip->end = arrival(trip->now, true);
    }
}

static bool has_ended(Trip *trip, Events events)
{
    const Player *player = &trip->now.player;
    switch (trip->plan.gait) {
    case GAIT_FLY:
        return slid_far(trip) || hovers(trip) || choices_reopened(events) ||
               (player_grounded(player) && player->windup_ticks == 0);
    case GAIT_CLIMB:
        return player->mode != MODE_LADDER || is_blocked(trip, HEADINGS[player->down].axis);
    default:
        return !player_grounded(player);
    }
}

// A bounce or a throw ends a flight, but not the time in which a law can be bent or let go.
static void end_at_event(Trip *trip, Events events)
{
    const Player *player = &trip->now.player;
    finish(trip,
           arrival(trip->now, choices_reopened(events) && !events_have(events, EVENT_GRAVITY)));
    if (trip->graph->bends && trip->plan.gait == GAIT_FLY && player->state == PLAYER_ALIVE &&
        trip->end.kind == STATE_THROWN && (presses_kept(player) || !player->bend_used)) {
        trip->over = false;
        trip->past_end = true;
        trip->end_ticks = trip->ticks;
    }
}

void trip_step(Trip *trip)
{
    Events events = step(trip->graph, &trip->now, trip_input(trip));
    PlayerState life = trip->now.player.state;
    trip->ticks++;
    if (life == PLAYER_FINISHED) {
        finish(trip, trip->now);
    } else if (trip->plan.gait == GAIT_WALK) {
        review_walk(trip);
    } else if (trip->plan.gait == GAIT_RUN) {
        review_run(trip, events);
    } else if (trip->past_end) {
        trip->over = life == PLAYER_DEAD || has_ended(trip, events) ||
                     trip->ticks - trip->end_ticks > graph_ticks(trip->graph, OVERRUN_SECONDS);
    } else if (life == PLAYER_DEAD || has_ended(trip, events)) {
        end_at_event(trip, events);
    }
    if (!trip->over && trip->ticks >= trip->plan.duration) {
        finish(trip, is_at_rest(trip->plan.gait) ? trip->now : arrival(trip->now, false));
    }
}

unsigned trip_offers(const Trip *trip)
{
    StepContext context;
    Gait gait = trip->plan.gait;
    if (gait == GAIT_PAUSE) { // outside a law's box too, so as to enter it with the button held
        return 1U << PRESS_BEND;
    }
    if (gait == GAIT_WALK || gait == GAIT_WAIT || !context_of(trip, &context)) {
        return 0;
    }
    unsigned offers = presses_on_offer(&trip->now.player, &context);
    if (gait == GAIT_FLY && trip->past_end) {
        return offers & 1U << PRESS_BEND;
    }
    // A jump in coyote time is part of the run that led up to it.
    bool late = gait == GAIT_FLY && jump_has_footing(&trip->now.player);
    return late ? offers & ~(1U << PRESS_JUMP) : offers;
}

// Bending leaves the player doing what it did, unless it takes the floor away.
static State after_bend(const Trip *trip, State state)
{
    const Player *player = &state.player;
    if (player->down != trip->now.player.down || player->mode == MODE_LADDER) {
        return arrival(state, false);
    }
    if (trip->plan.gait == GAIT_RUN && jump_has_footing(player)) {
        state.kind = STATE_RUNNING;
        return state;
    }
    return is_at_rest(trip->plan.gait) && player_grounded(player) ? state : arrival(state, false);
}

State trip_press(const Trip *trip, Press press)
{
    State state = trip->now;
    Player *player = &state.player;
    bool leaps = jump_has_footing(player) && player->mode != MODE_LADDER &&
                 !(trip->plan.gait == GAIT_STAND && state.kind == STATE_AT_WALL);
    step(trip->graph, &state, press_make(player, press, trip_input(trip)));
    if (player->state == PLAYER_ALIVE && !press_took(player, press)) {
        player->state = PLAYER_DEAD;
    }
    if (press != PRESS_JUMP) {
        return press == PRESS_BEND ? after_bend(trip, state) : arrival(state, false);
    }
    state.kind = leaps ? STATE_LEAPING : STATE_KICKING;
    return state;
}

double trip_height(const Trip *trip, double reach)
{
    StepContext context;
    const Heading *down = &HEADINGS[trip->now.player.down];
    Box box = body_box(&trip->now.player.body);
    return context_of(trip, &context)
               ? min_of(terrain_room(&context.terrain, &box, down->axis, down->sign, reach), reach)
               : reach;
}
