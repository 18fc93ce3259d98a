#include "jump.h"

#include "wall.h"

// This is the jump. Everything else in the file decides when it happens, and how fast.
static void take_off(Player *player, double speed, const StepContext *context)
{
    jump_cancel(player);
    player_set_falling_speed(player, -speed);
    player->jump = JUMP_HELD;
    player->hold_ticks = (short)tuning_ticks(context->tuning, context->tuning->jump.hold_time);
    events_add(context->events, EVENT_JUMP);
}

static void jump_from_ground(Player *player, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    Axis along = player_run_axis(player);
    double speed = tuning->jump.speed;
    if (tuning->run.speed > 0) {
        double pace = min_of(fabs(player->body.velocity.on[along]) / tuning->run.speed, 1);
        speed += tuning->jump.run_bonus * pace;
    }

    // A platform throws the player along with it. One that is sinking never weakens the jump.
    Vec boost = vec_scale(player->carried, tuning->jump.platform_carry);
    double lift = max_of(-vec_dot(boost, HEADINGS[player->down].unit), 0);
    if (lift > 0 || boost.on[along] != 0) {
        player->body.velocity.on[along] += boost.on[along];
        events_add(context->events, EVENT_PLATFORM_CARRY);
    }
    take_off(player, speed + lift, context);
}

static void wind_up(Player *player, const StepContext *context)
{
    if (!player_grounded(player)) {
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
    body_slide(&player->body, AXIS_Y, 1.0, &solids);
    player->body.velocity.y = max_of(player->carried.y, 0); // or a sinking platform would outrun it
    jump_cancel(player);
    events_add(context->events, EVENT_DROP);
}

JumpKind jump_on_offer(const Player *player, bool down, const StepContext *context)
{
    if (down && stands_on_one_ways_alone(player, &context->terrain)) {
        return DROP_THROUGH;
    }
    if (jump_has_footing(player) && context->tuning->jump.speed > 0) {
        return GROUND_JUMP;
    }
    if (player_grounded(player)) {
        return NO_JUMP;
    }
    if (wall_can_jump(player, context)) {
        return WALL_JUMP;
    }
    return player->air_jumps_used < context->tuning->jump.air_jumps ? AIR_JUMP : NO_JUMP;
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
    if (!player_grounded(player)) {
        player->mode = MODE_GROUND;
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

void jump_cancel(Player *player)
{
    player_leave_ground(player);
    player->jump = JUMP_NONE;
    player->coyote_ticks = player->hold_ticks = player->windup_ticks = 0;
}
