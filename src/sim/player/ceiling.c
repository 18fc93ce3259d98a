#include "ceiling.h"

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

RARELY_CALLED static void bump(Player *player, Flight *flight, const StepContext *context)
{
    const Heading *down = &HEADINGS[player->down];
    Motion motion = flight_motion(flight, down->axis, context);
    if (down->sign * motion.speed >= 0) {
        return;
    }
    flight->blocked &= ~down->ceiling;

    int back = nudge_to_clear(player, -1, context);
    int forward = nudge_to_clear(player, 1, context);
    if (back == forward) {
        player->hold_ticks = 0;
        events_add(context->events, EVENT_CEILING);
        return;
    }
    int nudge = back != 0 && (forward == 0 || back < forward) ? -back : forward;
    body_slide(&player->body, player_run_axis(player), nudge, &context->terrain);
    double travelled = player->body.position.on[down->axis] - flight->first_position.on[down->axis];
    player_set_falling_speed(player, -motion_speed_after(motion, travelled));
    events_add(context->events, EVENT_CORNER);
}

void ceiling_touch(Player *player, Flight *flight, const StepContext *context)
{
    if ((flight->blocked & HEADINGS[player->down].ceiling) && flight->stance.bounce == 0) {
        bump(player, flight, context);
    }
}
