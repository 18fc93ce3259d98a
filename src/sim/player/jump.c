#include "jump.h"

#include "fall.h"
#include "ladder.h"
#include "wall.h"

// This is the jump. Everything else in the file decides when it happens, and how fast.
static void take_off(Player *player, double speed, const StepContext *context)
{
    // It never slows a rise, and letting go of it never cuts a spring's throw short.
    double rise = has_quirk(context, QUIRK_JUMP_CUTS_RISE) ? 0 : -player_falling_speed(player);
    double thrown_speed = player->jump == JUMP_NONE ? rise : player->thrown_speed;
    int hold_ticks = rise > speed ? player->hold_ticks
                                  : tuning_ticks(context->tuning, context->tuning->jump.hold_time);
    jump_cancel(player);
    player_set_falling_speed(player, -max_of(speed, rise));
    player->jump = JUMP_HELD;
    player->hold_ticks = (short)hold_ticks;
    player->thrown_speed = max_of(thrown_speed, 0);
    events_add(context->events, EVENT_JUMP);
}

// A platform throws the player along with it, and the jump comes down where it began on the deck.
// Returns the upward speed that it adds; one that is sinking never weakens the jump.
static double take_platform_speed(Player *player, const StepContext *context)
{
    Axis along = player_run_axis(player);
    Vec boost = vec_scale(player->carried, context->tuning->jump.platform_carry);
    double lift = max_of(-vec_dot(boost, HEADINGS[player->down].unit), 0);
    if (lift == 0 && boost.on[along] == 0) {
        return 0;
    }
    player->body.velocity.on[along] += boost.on[along];
    if (!has_quirk(context, QUIRK_AIR_BRAKES_CARRY)) {
        player->drift = boost.on[along];
        if (player_grounded(player)) { // it was carried in this tick already
            body_slide(&player->body, along, -player->drift * context->dt, &context->terrain);
        }
    }
    events_add(context->events, EVENT_PLATFORM_CARRY);
    return lift;
}

static void jump_from_ground(Player *player, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    double run_speed = fabs(player->body.velocity.on[player_run_axis(player)]);
    double pace = tuning->run.speed > 0 ? min_of(run_speed / tuning->run.speed, 1) : 0;
    double speed = tuning->jump.speed + tuning->jump.run_bonus * pace;
    double lift = take_platform_speed(player, context);
    take_off(player, speed + lift, context);
    player->rise_gravity = (tuning->jump.run_gravity - 1) * pace;
}

static void wind_up(Player *player, const StepContext *context)
{
    if (!player_grounded(player) && player->mode != MODE_LADDER) {
        events_add(context->events, EVENT_COYOTE);
    }
    player->windup_ticks = (short)tuning_ticks(context->tuning, context->tuning->jump.windup_time);
    if (player->windup_ticks == 0) {
        jump_from_ground(player, context);
    }
}

static bool stands_on_one_ways_alone(const Player *player, const Terrain *terrain)
{
    Terrain solids = terrain_solids(terrain);
    const Heading *down = &HEADINGS[player->down];
    return player_grounded(player) &&
           !terrain_within(&solids, body_box(&player->body), down->axis, down->sign, 0);
}

// A one-way platform only stops what is above its top, so to drop through it is enough to move
// one pixel down.
static void drop_through(Player *player, const StepContext *context)
{
    Terrain solids = terrain_solids(&context->terrain);
    Direction down = has_quirk(context, QUIRK_FLIPS_ARE_PAINT) ? DIRECTION_DOWN : player->down;
    body_slide(&player->body, HEADINGS[down].axis, HEADINGS[down].sign * 1.0, &solids);
    double sinking = vec_dot(player->carried, HEADINGS[down].unit); // it must not outrun the player
    body_set_falling_speed(&player->body, down, max_of(sinking, 0));
    jump_cancel(player);
    events_add(context->events, EVENT_DROP);
}

// A press that the buffer will still hold on landing waits for the floor.
static bool meant_for_floor(const Player *player, const StepContext *context)
{
    return context->tuning->jump.speed > 0 && !has_quirk(context, QUIRK_NO_WAIT_FOR_FLOOR) &&
           fall_lands_within(player, player->buffer_ticks, context);
}

JumpKind jump_on_offer(const Player *player, bool down, const StepContext *context)
{
    if (down &&
        (player->mode == MODE_LADDER || stands_on_one_ways_alone(player, &context->terrain))) {
        return DROP_THROUGH;
    }
    if (jump_has_footing(player) && context->tuning->jump.speed > 0) {
        return GROUND_JUMP;
    }
    if (player_grounded(player)) {
        return NO_JUMP;
    }
    bool air_jump = player->air_jumps_used < context->tuning->jump.air_jumps &&
                    (-player_falling_speed(player) <= context->tuning->jump.speed ||
                     has_quirk(context, QUIRK_JUMP_CUTS_RISE)); // else it would be wasted
    JumpKind kind = wall_can_jump(player, context) ? WALL_JUMP : air_jump ? AIR_JUMP : NO_JUMP;
    return kind != NO_JUMP && meant_for_floor(player, context) ? NO_JUMP : kind;
}

void jump_try(Player *player, Intent intent, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    if (player->windup_ticks > 0) {
        if (--player->windup_ticks == 0) {
            jump_from_ground(player, context);
        }
        return;
    }

    // The jump buffer: a press just before landing is remembered, because players press early.
    bool buffered = !intent.jump_pressed && player->buffer_ticks > 0;
    if (intent.jump_pressed) {
        player->buffer_ticks = (short)tuning_ticks(tuning, tuning->jump.buffer_time);
    } else if (buffered) {
        player->buffer_ticks--;
    } else if (!(tuning->jump.automatic && player_grounded(player))) {
        return;
    }

    switch (jump_on_offer(player, intent.down, context)) {
    case NO_JUMP:
        return;
    case DROP_THROUGH:
        drop_through(player, context);
        break;
    case GROUND_JUMP:
        wind_up(player, context);
        break;
    case WALL_JUMP:
        take_off(player, tuning->wall.jump_speed, context);
        wall_push_off(player, context);
        break;
    case AIR_JUMP:
        player->air_jumps_used++;
        take_off(player, tuning->jump.speed, context);
        events_add(context->events, EVENT_AIR_JUMP);
    }
    player->buffer_ticks = 0;
    if (buffered) {
        events_add(context->events, EVENT_BUFFER);
    }
}

void jump_on_ground(Player *player, const StepContext *context)
{
    if (player->mode == MODE_LADDER && ladder_leads_down(player, context)) {
        return;
    }
    if (!player_grounded(player)) {
        player->mode = MODE_GROUND;
        player->bend_used = false;
        player->lock_ticks = 0; // only on landing: a spring can throw along the floor
        events_add(context->events, EVENT_LAND);
    }
    player->jump = JUMP_NONE;
    player->air_jumps_used = 0;
    player->coyote_ticks = player->hold_ticks = 0;
    player->fast_falling = false;
}

void jump_in_air(Player *player, const Tuning *tuning)
{
    if (player_grounded(player)) {
        player->mode = MODE_AIR;
        player->coyote_ticks = (short)tuning_ticks(tuning, tuning->jump.coyote_time);
    } else if (player->coyote_ticks > 0) {
        player->coyote_ticks--;
    }
}
