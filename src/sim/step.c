// One tick of the game, in the order that things happen. Play, tests, `measure` and `check` all
// run this page; there is no other physics. Units are pixels and seconds.
#include "step.h"

#include "player/bend.h"
#include "player/ceiling.h"
#include "player/fall.h"
#include "player/jump.h"
#include "player/ladder.h"
#include "player/life.h"
#include "player/run.h"
#include "slope.h"
#include "things/touch.h"
#include "world.h"

static void live(Player *player, Coins *coins, const MoversView *movers,
                 const StepContext *context);
static Vec steer(Player *player, const StepContext *context);
static Sides integrate(Body *body, Axis axis, const Flight *flight, const StepContext *context);
static void land(Player *player, const Flight *flight, const StepContext *context);

// Platforms, walkers and balls go first. They never react to the player.
INLINE_ALL_CALLS void world_step(World *world, const Level *level, const Tuning *tuning,
                                 Input input, Events *events)
{
    *events = (Events){0};
    world->tick++;
    movers_step(&world->movers, level, tuning);
    MoversView movers = movers_view(&world->movers);
    player_step(&world->player, &world->coins, &movers, level, tuning, input, events);
}

INLINE_ALL_CALLS void player_step(Player *player, Coins *coins, const MoversView *movers,
                                  const Level *level, const Tuning *tuning, Input input,
                                  Events *events)
{
    StepContext context = step_context_of(level, movers->platforms, tuning);
    context.input = input;
    context.events = events;
    if (player->state == PLAYER_ALIVE) {
        Tuning bent;
        if (level->sets[BOXES_LAW].count > 0) { // a room's law only swaps the tuning
            context.tuning = bend_step(player, &bent, &context);
            context.unbent = tuning;
        }
        live(player, coins, movers, &context);
    } else if (player->state == PLAYER_DEAD) {
        life_await_respawn(player, &context);
    }
    player->held = (uint8_t)input;
}

static void live(Player *player, Coins *coins, const MoversView *movers, const StepContext *context)
{
    Placement before;
    placement_note(&before, &player->body);
    if (!player_follow_surroundings(player, context)) {
        life_end(player, context); // crushed by a platform
        return;
    }

    // 1 to 4, in `steer` below: the buttons and gravity decide how much the velocity changes.
    Vec change = steer(player, context);

    // A fast tick is flown in slices of a few pixels, so that things are met in the order that they
    // lie. At ordinary speeds this loop runs once.
    Flight flight;
    flight_plan(&flight, &player->body, change, player_stance(player, context->tuning), context);
    TouchOutcome outcome = OUTCOME_NONE;
    while (flight.slices_left > 0 && outcome == OUTCOME_NONE) {
        // 5. MOVE
        fly_slice(&player->body, &flight, context);

        // 6. TOUCH a ceiling, coins, the goal, spikes, creatures and springs.
        ceiling_touch(player, &flight, context);
        outcome = touch_things(player, coins, &before, &flight, movers, context);
        placement_note(&before, &player->body);
    }
    if (outcome == OUTCOME_DEATH) {
        life_end(player, context);
        return;
    }

    // 7. LAND: note whether the move ended on the ground.
    land(player, &flight, context);
    if (outcome == OUTCOME_GOAL) {
        player->state = PLAYER_FINISHED;
        events_add(context->events, EVENT_GOAL);
    }
}

static Vec steer(Player *player, const StepContext *context)
{
    if (context->tuning->player.control != CONTROL_RUN) { // a drone or a ball, in the lessons
        return vec_scale(player_thrust(player, context->input, context->tuning), context->dt);
    }

    // 1. INTENT: what the buttons mean, whichever way is down.
    Intent intent = intent_read(player, context->input, context->tuning);

    // 2. JUMP: a jump does nothing more than set the upward speed, once.
    jump_try(player, intent, context);

    // On a ladder the arrows set the speed, and there is no gravity.
    if (player_by_ladder(player) && ladder_climb(player, intent.run, context)) {
        return vec(0, 0);
    }

    // 3. RUN
    double along = run_change(player, intent, context);

    // 4. FALL. Short hops, hang time and the like only choose how strong gravity is just now.
    Fall fall = fall_choose(player, intent, context);
    double downward = gravity_change(fall, player_falling_speed(player), context->dt);

    return floor_frame(player->down, along, downward); // usually just x and y
}

// GRAVITY IS APPLIED HERE, in the air and on the ground alike:
//     velocity += gravity * dt
// until the fall has reached its top speed. The `+=` is in `integrate`, below.
double gravity_change(Fall fall, double falling_speed, double dt)
{
    return min_of(fall.gravity * dt, fall.top_speed - falling_speed);
}

// First across and then down, so that whatever is hit is plainly a wall, or plainly a floor.
void fly_slice(Body *body, Flight *flight, const StepContext *context)
{
    flight_begin_slice(flight, body, context);
    if (flight->stance.bounce > 0) {
        flight_bounce(flight, body, context);
    } else {
        flight->blocked |= integrate(body, AXIS_X, flight, context);
        flight->blocked |= integrate(body, AXIS_Y, flight, context);
    }
    vec_copy(&flight->last_position, &body->position);
}

// The three integrators differ only in which velocity they move by. In a fall, `change` is
// gravity * dt.
static Sides integrate(Body *body, Axis axis, const Flight *flight, const StepContext *context)
{
    double *velocity = &body->velocity.on[axis];
    double first = *velocity;
    double change = flight->slice_change.on[axis]; // this slice's share of what `steer` gave
    double dt = flight->slice_seconds;
    Sides blocked;
    switch (context->tuning->world.integrator) {
    case INTEGRATOR_EULER: // the old velocity: a jump comes out too high
        blocked = move_or_stop(body, axis, *velocity * dt, flight->stance, context);
        *velocity += change;
        break;
    case INTEGRATOR_SEMI_IMPLICIT: // the new velocity: a jump comes out too low
        *velocity += change;
        blocked = move_or_stop(body, axis, *velocity * dt, flight->stance, context);
        break;
    default: // INTEGRATOR_EXACT, their average: the true parabola, at any tick rate
        *velocity += change;
        blocked = move_or_stop(body, axis, (first + change / 2) * dt, flight->stance, context);
    }
    return blocked;
}

// THE GROUND STOPS THE FALL HERE, and a wall a run: the body goes only as far as there is room,
// and loses its speed on that axis.
Sides move_or_stop(Body *body, Axis axis, double distance, Stance stance,
                   const StepContext *context)
{
    Sides blocked = level_has_edges(context->terrain.level)
                        ? slope_move(body, axis, distance, stance, context)
                        : body_slide(body, axis, distance, &context->terrain);
    if (blocked) {
        body->velocity.on[axis] = 0;
    }
    return blocked;
}

// On the ground is where the next jump may start.
static void land(Player *player, const Flight *flight, const StepContext *context)
{
    player_note_impacts(player, flight, context);
    if (flight_settle(flight, &player->body, context)) {
        jump_on_ground(player, context);
    } else {
        jump_in_air(player, context->tuning);
    }
}
