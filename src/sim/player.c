#include "player.h"

#include "gravity.h"
#include "jump.h"
#include "platform.h"
#include "run.h"
#include "touch.h"

#define RESPAWN_SECONDS 0.4

static Player player_at(Body body, int checkpoint, const Terrain *terrain, const Tuning *tuning)
{
    Player player = {.body = body, .checkpoint = checkpoint, .facing = 1};
    player.body.velocity = vec(tuning->player.start_vx, tuning->player.start_vy);
    player.down = gravity_at(terrain->level, player.body.position, false);
    player.grounded = body_settle(&player.body, 0, player.down, tuning->player.bounce, terrain);
    return player;
}

Player player_start(const Level *level, const Platform *platforms, const Tuning *tuning)
{
    Terrain terrain = terrain_of(level, platforms);
    return player_at(body_standing_at(level->spawn, tuning->player.size), -1, &terrain, tuning);
}

bool player_up_jumps(const Player *player, const Tuning *tuning)
{
    return tuning->player.control == CONTROL_RUN && HEADINGS[player->down].axis == AXIS_Y;
}

static void die(Player *player, const Tuning *tuning, Events *events)
{
    player->state = PLAYER_DEAD;
    player->body.velocity = vec(0, 0);
    player->grounded = false;
    player->respawn_ticks = (short)tuning_ticks(tuning, RESPAWN_SECONDS);
    events_add(events, EVENT_DEATH);
}

static bool fits(Body body, const Level *level)
{
    Terrain fixed = terrain_of(level, NULL);
    return !terrain_overlaps(&fixed, body_box(&body));
}

// At the last checkpoint, unless the player does not fit there. One that was tuned too big even
// for the spawn comes back smaller, and grows when there is room.
static Body respawn_body(const Player *player, const Level *level, double size)
{
    if (player->checkpoint >= 0) {
        Box checkpoint = level->sets[BOXES_CHECKPOINT].boxes[player->checkpoint];
        Body body = body_standing_at(box_bottom_centre(checkpoint), size);
        if (fits(body, level)) {
            return body;
        }
    }
    while (size > 1 && !fits(body_standing_at(level->spawn, size), level)) {
        size = max_of(size - 1, 1);
    }
    return body_standing_at(level->spawn, size);
}

static void await_respawn(Player *player, const StepContext *context, Events *events)
{
    if (player->respawn_ticks > 0 && --player->respawn_ticks > 0) {
        return;
    }
    Body body = respawn_body(player, context->terrain.level, context->tuning->player.size);
    Player reborn = player_at(body, player->checkpoint, &context->terrain, context->tuning);
    if (!terrain_overlaps(&context->terrain, body_box(&reborn.body))) { // else let a platform pass
        *player = reborn;
        events_add(events, EVENT_RESPAWN);
    }
}

// player.size can change during play. The feet stay put, and growth waits until there is room.
static void resize(Player *player, const StepContext *context)
{
    Body resized = player->body;
    resized.half = context->tuning->player.size / 2;
    Vec shift = gravity_frame(player->down, 0, player->body.half - resized.half);
    resized.position = vec_add(resized.position, shift);
    if (!terrain_overlaps(&context->terrain, body_box(&resized))) {
        player->body = resized;
    }
}

static void turn_gravity(Player *player, Input input, const StepContext *context, Events *events)
{
    Direction down = context->tuning->player.control == CONTROL_GRAVITY
                         ? direction_from_signs(input_along(input, AXIS_X),
                                                input_along(input, AXIS_Y), player->down)
                         : gravity_at(context->terrain.level, player->body.position, false);
    if (down != player->down) {
        player->down = down;
        player->lock_ticks = 0;
        jump_cancel(player);
        events_add(events, EVENT_GRAVITY);
    }
}

static Intent read_intent(const Player *player, Input input, const Tuning *tuning)
{
    const Heading *down = &HEADINGS[player->down];
    unsigned jump_buttons = player_up_jumps(player, tuning) ? BUTTON_JUMP | BUTTON_UP : BUTTON_JUMP;
    int down_arrow = down->axis == AXIS_Y ? 1 : down->sign; // upside down, Up is taken: it jumps
    return (Intent){
        .run = input_along(input, axis_across(down->axis)),
        .down = input_along(input, down->axis) == down_arrow,
        .jump_held = (input & jump_buttons) || tuning->jump.automatic,
        .jump_pressed = input & ~player->held & jump_buttons,
    };
}

// Turns the buttons into this tick's change of velocity.
static Vec steer(Player *player, Input input, const StepContext *context, Events *events)
{
    const Tuning *tuning = context->tuning;
    if (tuning->player.control == CONTROL_RUN) {
        Intent intent = read_intent(player, input, tuning);
        jump_try(player, intent, context, events);
        double along = run_change(player, intent, context);
        double downward = jump_fall_change(player, intent, context, events);
        return gravity_frame(player->down, along, downward);
    }
    Vec acceleration = vec_scale(HEADINGS[player->down].unit, tuning->world.gravity);
    if (tuning->player.control == CONTROL_THRUST) {
        Vec arrows = vec(input_along(input, AXIS_X), input_along(input, AXIS_Y));
        acceleration = vec_add(acceleration, vec_scale(arrows, tuning->player.thrust));
    }
    return vec_scale(acceleration, context->dt);
}

static void fly_slice(Player *player, Flight *flight, const StepContext *context, Events *events)
{
    const Heading *down = &HEADINGS[player->down];
    Sides ceiling = side_toward(down->axis, -down->sign);
    double falling_speed = player_falling_speed(player);
    double start = player->body.position.on[down->axis];

    flight_advance(flight, &player->body, &context->terrain);
    if ((flight->blocked & ceiling) && falling_speed < 0 && flight->bounce == 0) {
        flight->blocked &= ~ceiling;
        double acceleration = flight->slice_change.on[down->axis] / flight->slice_seconds;
        double travelled = player->body.position.on[down->axis] - start;
        jump_hit_ceiling(player, -speed_after(falling_speed, acceleration, travelled), context,
                         events);
    }
}

static void land_or_leave(Player *player, const Flight *flight, const StepContext *context,
                          Events *events)
{
    bool was_grounded = player->grounded;
    player->grounded = body_settle(&player->body, flight->blocked, player->down, flight->bounce,
                                   &context->terrain);
    if (flight->bounced) {
        events_add(events, EVENT_BOUNCE);
    }
    if (player->grounded && !was_grounded) {
        events_add(events, EVENT_LAND);
    }
    jump_note_footing(player, was_grounded, context->tuning);
}

static void live(Player *player, Coins *coins, const MoversView *movers, const StepContext *context,
                 Input input, Events *events)
{
    const Tuning *tuning = context->tuning;
    Body before = player->body;

    if (context->terrain.platform_count > 0) {
        Ride ride = platforms_move_body(&player->body, player->down, context);
        if (ride.crushed) {
            events_add(events, EVENT_CRUSH);
            die(player, tuning, events);
            return;
        }
        player->carried = player->grounded ? ride.carried : player->carried;
    }
    if (2 * player->body.half != tuning->player.size) {
        resize(player, context);
    }
    turn_gravity(player, input, context, events);
    Vec change = steer(player, input, context, events);

    Flight flight;
    flight_begin(&flight, &player->body, change, tuning->player.bounce, context);
    Outcome outcome = OUTCOME_NONE;
    while (flight.slices_left > 0 && outcome == OUTCOME_NONE) {
        fly_slice(player, &flight, context, events);
        outcome = touch_things(player, coins, &before, flight.path, movers, context, events);
        before = player->body;
    }

    if (outcome == OUTCOME_DEATH) {
        die(player, tuning, events);
        return;
    }
    land_or_leave(player, &flight, context, events);
    if (outcome == OUTCOME_GOAL) {
        player->state = PLAYER_FINISHED;
        events_add(events, EVENT_GOAL);
    }
}

INLINE_ALL_CALLS void player_step(Player *player, Coins *coins, const MoversView *movers,
                                  const Level *level, const Tuning *tuning, Input input,
                                  Events *events)
{
    StepContext context = step_context_of(level, movers->platforms, tuning);
    if (player->state == PLAYER_ALIVE) {
        live(player, coins, movers, &context, input, events);
    } else if (player->state == PLAYER_DEAD) {
        await_respawn(player, &context, events);
    }
    player->held = input;
}
