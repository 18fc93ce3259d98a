#include "jump.h"

#include "gravity.h"

#include <math.h>

enum { DROP_PX = 1 };

void jump_cancel(Player *player)
{
    player->jump = JUMP_NONE;
    player->grounded = false;
    player->coyote_ticks = player->hold_ticks = player->windup_ticks = 0;
}

static void take_off(Player *player, double speed, const Tuning *tuning, Events *events)
{
    jump_cancel(player);
    player_set_falling_speed(player, -speed);
    player->jump = JUMP_HELD;
    player->hold_ticks = (short)tuning_ticks(tuning, tuning->jump.hold_time);
    events_add(events, EVENT_JUMP);
}

static void jump_from_ground(Player *player, const Tuning *tuning, Events *events)
{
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
        events_add(events, EVENT_PLATFORM_CARRY);
    }
    take_off(player, speed + lift, tuning, events);
}

// Coyote time: a jump pressed just after leaving a ledge still counts, because players see the
// ledge late.
static bool try_ground_jump(Player *player, const Tuning *tuning, Events *events)
{
    if (tuning->jump.speed == 0 || (!player->grounded && player->coyote_ticks == 0)) {
        return false;
    }
    if (!player->grounded) {
        events_add(events, EVENT_COYOTE);
    }
    player->windup_ticks = (short)tuning_ticks(tuning, tuning->jump.windup_time);
    if (player->windup_ticks == 0) {
        jump_from_ground(player, tuning, events);
    }
    return true;
}

bool jump_wall_within(const Player *player, int side, double reach, const Terrain *terrain)
{
    return terrain_within(terrain, body_box(&player->body), player_run_axis(player), side, reach);
}

static bool try_wall_jump(Player *player, const StepContext *context, Events *events)
{
    const Tuning *tuning = context->tuning;
    if (tuning->wall.jump_speed == 0 || player->grounded) {
        return false;
    }
    bool before = jump_wall_within(player, -1, tuning->wall.reach, &context->terrain);
    bool after = jump_wall_within(player, 1, tuning->wall.reach, &context->terrain);
    if (!before && !after) {
        return false;
    }
    int away = before - after; // 0 in a shaft with both walls in reach: straight up
    take_off(player, tuning->wall.jump_speed, tuning, events);
    if (away != 0) {
        player->body.velocity.on[player_run_axis(player)] = away * tuning->wall.jump_push;
        player->facing = (signed char)away;
        player->lock_ticks = (short)tuning_ticks(tuning, tuning->wall.jump_lock_time);
    }
    events_add(events, EVENT_WALL_JUMP);
    return true;
}

static bool try_air_jump(Player *player, const Tuning *tuning, Events *events)
{
    if (player->grounded || player->air_jumps_used >= tuning->jump.air_jumps) {
        return false;
    }
    player->air_jumps_used++;
    take_off(player, tuning->jump.speed, tuning, events);
    events_add(events, EVENT_AIR_JUMP);
    return true;
}

static Terrain solids_of(const StepContext *context)
{
    Terrain solids = context->terrain;
    solids.ignore_one_ways = true;
    return solids;
}

bool jump_can_drop(const Player *player, const StepContext *context)
{
    Terrain solids = solids_of(context);
    const Heading *down = &HEADINGS[player->down];
    return player->grounded &&
           !terrain_within(&solids, body_box(&player->body), down->axis, down->sign, 0);
}

// A one-way platform only stops what is above its top, so to drop through it is enough to move
// just below that.
static bool try_drop(Player *player, const StepContext *context, Events *events)
{
    if (!jump_can_drop(player, context)) {
        return false;
    }
    Terrain solids = solids_of(context);
    body_slide(&player->body, AXIS_Y, DROP_PX, &solids);
    player->body.velocity.y = max_of(player->carried.y, 0); // or a sinking platform would outrun it
    jump_cancel(player);
    events_add(events, EVENT_DROP);
    return true;
}

void jump_try(Player *player, Intent intent, const StepContext *context, Events *events)
{
    const Tuning *tuning = context->tuning;
    if (player->windup_ticks > 0) {
        if (--player->windup_ticks == 0) {
            jump_from_ground(player, tuning, events);
        }
        return;
    }

    // The jump buffer: a press just before landing is remembered, because players press early.
    bool buffered = !intent.jump_pressed && player->buffer_ticks > 0;
    if (intent.jump_pressed) {
        player->buffer_ticks = (short)tuning_ticks(tuning, tuning->jump.buffer_time);
    } else if (buffered) {
        player->buffer_ticks--;
    } else if (!(tuning->jump.automatic && player->grounded)) {
        return;
    }

    if ((intent.down && try_drop(player, context, events)) ||
        try_ground_jump(player, tuning, events) || try_wall_jump(player, context, events) ||
        try_air_jump(player, tuning, events)) {
        player->buffer_ticks = 0;
        if (buffered) {
            events_add(events, EVENT_BUFFER);
        }
    }
}

// Variable height, in the three known ways: keep the take-off speed while jump is held, cut the
// speed on release, and pull harder after release.
static double gravity_while_rising(Player *player, bool took_off, const Tuning *tuning)
{
    if (player->hold_ticks > 0 && (player->jump == JUMP_HELD || took_off)) {
        player->hold_ticks--;
        return 0;
    }
    if (player->jump != JUMP_RELEASED) {
        return tuning->world.gravity;
    }
    if (player_falling_speed(player) < -tuning->jump.release_speed) {
        player_set_falling_speed(player, -tuning->jump.release_speed);
    }
    return tuning->world.gravity * tuning->jump.release_gravity;
}

// Hang time: lighter gravity round the top of a held jump gives longer to aim the landing.
static double gravity_near_apex(double gravity, double falling_speed, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    double light = gravity * tuning->jump.apex_gravity;
    double to_go = fabs(falling_speed) - tuning->jump.apex_speed;
    if (to_go < 0) {
        return light;
    }
    // Under `exact` it lightens part-way through a tick, so that a stated height is kept.
    bool gets_there =
        falling_speed < 0 && tuning->jump.apex_speed > 0 && to_go < gravity * context->dt;
    if (gets_there && tuning->world.integrator == INTEGRATOR_EXACT) {
        return light + (gravity - light) * to_go / (gravity * context->dt);
    }
    return gravity;
}

static void note_start(bool *state, bool now, Event event, Events *events)
{
    if (now && !*state) {
        events_add(events, event);
    }
    *state = now;
}

double jump_fall_change(Player *player, Intent intent, const StepContext *context, Events *events)
{
    const Tuning *tuning = context->tuning;
    if (player->jump == JUMP_HELD && !intent.jump_held) {
        player->jump = JUMP_RELEASED;
    }
    double speed = player_falling_speed(player);
    double gravity = speed < 0
                         ? gravity_while_rising(player, events_have(*events, EVENT_JUMP), tuning)
                         : tuning->world.gravity * tuning->fall.gravity_multiplier;
    double cap = tuning->fall.max_speed;

    if (player->jump == JUMP_HELD) {
        gravity = gravity_near_apex(gravity, speed, context);
    }

    bool falling = speed >= 0 && !player->grounded;
    bool fast = falling && intent.down &&
                (tuning->fall.fast_gravity > 1 || tuning->fall.fast_extra_speed > 0);
    note_start(&player->fast_falling, fast, EVENT_FAST_FALL, events);
    if (fast) {
        gravity *= tuning->fall.fast_gravity;
        cap += tuning->fall.fast_extra_speed;
    }

    bool sliding = falling && !fast && intent.run != 0 && tuning->wall.slide_speed < cap &&
                   jump_wall_within(player, intent.run, 0, &context->terrain);
    note_start(&player->wall_sliding, sliding, EVENT_WALL_SLIDE, events);
    if (sliding) {
        cap = tuning->wall.slide_speed;
    }
    return gravity_pull(&player->body, player->down, gravity, cap, context);
}

// The least sideways move toward `side` that clears the ceiling, or 0 if none in range does.
static int nudge_to_clear(const Player *player, int side, const StepContext *context)
{
    const Heading *down = &HEADINGS[player->down];
    Axis along = player_run_axis(player);
    if (side * player->body.velocity.on[along] < 0) {
        return 0; // never against the way that the player is going
    }
    for (int px = 1; px <= context->tuning->jump.corner_correction; px++) {
        Body moved = player->body;
        Sides blocked = body_slide(&moved, along, side * px, &context->terrain);
        if (!terrain_within(&context->terrain, body_box(&moved), down->axis, -down->sign, 0)) {
            return px;
        }
        if (blocked) {
            break;
        }
    }
    return 0;
}

// Corner correction: a head that clips a corner by a few pixels slips round it and keeps rising,
// because the player meant to go past.
void jump_hit_ceiling(Player *player, double falling_speed, const StepContext *context,
                      Events *events)
{
    int back = nudge_to_clear(player, -1, context);
    int forward = nudge_to_clear(player, 1, context);
    if (back == forward) {
        player->hold_ticks = 0;
        events_add(events, EVENT_CEILING);
        return;
    }
    int nudge = back != 0 && (forward == 0 || back < forward) ? -back : forward;
    body_slide(&player->body, player_run_axis(player), nudge, &context->terrain);
    player_set_falling_speed(player, falling_speed);
    events_add(events, EVENT_CORNER);
}

void jump_note_footing(Player *player, bool was_grounded, const Tuning *tuning)
{
    if (player->grounded) {
        player->jump = JUMP_NONE;
        player->air_jumps_used = 0;
        player->coyote_ticks = player->hold_ticks = 0;
        player->wall_sliding = player->fast_falling = false;
        if (!was_grounded) {
            player->lock_ticks = 0; // only on landing: a spring can throw along the floor
        }
    } else if (was_grounded) {
        player->coyote_ticks = (short)tuning_ticks(tuning, tuning->jump.coyote_time);
    } else if (player->coyote_ticks > 0) {
        player->coyote_ticks--;
    }
}
