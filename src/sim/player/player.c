#include "player.h"

#include "jump.h"
#include "ladder.h"
#include "level/zones.h"
#include "rebound.h"
#include "size.h"
#include "things/platform.h"

bool player_up_jumps(const Player *player, const Tuning *tuning)
{
    return tuning->player.control == CONTROL_RUN && HEADINGS[player->down].axis == AXIS_Y &&
           !player->at_ladder;
}

Input player_down_button(const Player *player)
{
    const Heading *down = &HEADINGS[player->down];
    return down->axis == AXIS_Y ? BUTTON_DOWN : input_toward(AXIS_X, down->sign);
}

static Intent intent_under(Direction down, const Player *player, Input input, const Tuning *tuning)
{
    Axis axis = HEADINGS[down].axis;
    unsigned jump_buttons =
        axis == AXIS_Y && !player->at_ladder ? BUTTON_JUMP | BUTTON_UP : BUTTON_JUMP;
    int down_arrow = axis == AXIS_Y ? 1 : HEADINGS[down].sign; // upside down, Up is taken: it jumps
    return (Intent){
        .run = input_along(input, axis_across(axis)),
        .down = input_along(input, axis) == down_arrow,
        .jump_held = (input & jump_buttons) || tuning->jump.automatic,
        .jump_pressed = input & ~player->held & jump_buttons,
    };
}

Intent intent_read(const Player *player, Input input, const Tuning *tuning)
{
    return HEADINGS[player->down].axis == AXIS_Y
               ? intent_under(DIRECTION_DOWN, player, input, tuning)
               : intent_under(player->down, player, input, tuning);
}

static void turn_gravity(Player *player, const StepContext *context)
{
    Input input = context->input;
    Direction down = context->tuning->player.control == CONTROL_GRAVITY
                         ? direction_from_signs(input_along(input, AXIS_X),
                                                input_along(input, AXIS_Y), player->down)
                         : zones_down_at(context->terrain.level, player->body.position, false);
    down = player->law_turns_gravity ? (Direction)player->law_down : down;
    if (down != player->down) {
        player->down = down;
        player->lock_ticks = 0;
        player->drift = 0;
        jump_cancel(player);
        events_add(context->events, EVENT_GRAVITY);
    }
}

static bool ride_platforms(Player *player, const StepContext *context)
{
    double falling_speed = player_falling_speed(player);
    Ride ride =
        platforms_move_body(&player->body, player->down, context->tuning->player.bounce, context);
    if (ride.crushed || ride.bounced) {
        events_add(context->events, ride.crushed ? EVENT_CRUSH : EVENT_BOUNCE);
    }
    if (ride.bounced && player_falling_speed(player) < falling_speed) {
        rebound_begin(player, NULL, context);
    }
    if (player_grounded(player)) {
        // Back on a platform, it does the carrying again. Keeping the drift too would be a skid.
        player->body.velocity.on[player_run_axis(player)] -= ride.riding ? player->drift : 0;
        player->drift = 0;
        player->carried = ride.carried;
    }
    return !ride.crushed;
}

bool player_follow_surroundings(Player *player, const StepContext *context)
{
    if (context->terrain.platform_count > 0 && !ride_platforms(player, context)) {
        return false;
    }
    Vec misfit = vec_sub(body_size(&player->body), tuning_player_size(context->tuning));
    if (fabs(misfit.x) + fabs(misfit.y) > 0) {
        size_follow_tuning(player, context);
    }
    turn_gravity(player, context);
    if (context->terrain.level->has_ladders) {
        player->at_ladder = ladder_in_reach(player, context->terrain.level);
    }
    if (player->grace_ticks > 0) {
        player->grace_ticks--;
    }
    return true;
}

void player_note_impacts(Player *player, const Flight *flight, const StepContext *context)
{
    if (flight->rebounded) {
        rebound_begin(player, flight, context);
    }
    if (flight->bounced) {
        events_add(context->events, EVENT_BOUNCE);
        player->drift =
            flight->bounced_off.on[player_run_axis(player)] * context->tuning->jump.platform_carry;
    }
    if (fabs(player->drift) > 0 &&
        (flight->blocked & side_toward(player_run_axis(player), sign_of(player->drift)))) {
        player->drift = 0;
    }
}

Vec player_thrust(const Player *player, Input input, const Tuning *tuning)
{
    Vec gravity = vec_scale(HEADINGS[player->down].unit, tuning->world.gravity);
    if (tuning->player.control != CONTROL_THRUST) {
        return gravity;
    }
    Vec arrows = vec(input_along(input, AXIS_X), input_along(input, AXIS_Y));
    return vec_add(gravity, vec_scale(arrows, tuning->player.thrust));
}
