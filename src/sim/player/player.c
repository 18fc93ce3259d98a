#include "player.h"

#include "jump.h"
#include "level/zones.h"
#include "things/platform.h"

bool player_up_jumps(const Player *player, const Tuning *tuning)
{
    return tuning->player.control == CONTROL_RUN && HEADINGS[player->down].axis == AXIS_Y;
}

Intent intent_read(const Player *player, Input input, const Tuning *tuning)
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

// player.size can change during play. The feet stay put, and growth waits until there is room.
RARELY_CALLED static void resize(Player *player, const StepContext *context)
{
    Body resized = player->body;
    resized.half = context->tuning->player.size / 2;
    Vec shift = floor_frame(player->down, 0, player->body.half - resized.half);
    resized.position = vec_add(resized.position, shift);
    if (!terrain_overlaps(&context->terrain, body_box(&resized))) {
        player->body = resized;
    }
}

static void turn_gravity(Player *player, Input input, const StepContext *context)
{
    Direction down = context->tuning->player.control == CONTROL_GRAVITY
                         ? direction_from_signs(input_along(input, AXIS_X),
                                                input_along(input, AXIS_Y), player->down)
                         : zones_down_at(context->terrain.level, player->body.position, false);
    if (down != player->down) {
        player->down = down;
        player->lock_ticks = 0;
        jump_cancel(player);
        events_add(context->events, EVENT_GRAVITY);
    }
}

bool player_follow_surroundings(Player *player, Input input, const StepContext *context)
{
    if (context->terrain.platform_count > 0) {
        Ride ride = platforms_move_body(&player->body, player->down, context);
        if (ride.crushed) {
            events_add(context->events, EVENT_CRUSH);
            return false;
        }
        player->carried = player_grounded(player) ? ride.carried : player->carried;
    }
    if (2 * player->body.half != context->tuning->player.size) {
        resize(player, context);
    }
    turn_gravity(player, input, context);
    return true;
}

Vec player_drift(const Player *player, Input input, const Tuning *tuning)
{
    Vec gravity = vec_scale(HEADINGS[player->down].unit, tuning->world.gravity);
    if (tuning->player.control != CONTROL_THRUST) {
        return gravity;
    }
    Vec arrows = vec(input_along(input, AXIS_X), input_along(input, AXIS_Y));
    return vec_add(gravity, vec_scale(arrows, tuning->player.thrust));
}
