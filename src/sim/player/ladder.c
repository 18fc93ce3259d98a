#include "ladder.h"

#include "jump.h"

// A line through the player's middle, from `top` to `bottom` px below its feet.
static Box middle_line(const Player *player, double top, double bottom)
{
    const Body *body = &player->body;
    double feet = body->half.on[HEADINGS[player->down].axis];
    Vec from = vec_add(body->position, floor_frame(player->down, -2 * SKIN, feet + top));
    Vec to = vec_add(body->position, floor_frame(player->down, 2 * SKIN, feet + bottom));
    return box_union(box_of_point(from), box_of_point(to));
}

// The ladder at the player's middle, from its head to `below` px under its feet.
static bool find_ladder(const Player *player, double below, const Level *level, Box *ladder)
{
    double height = 2 * player->body.half.on[HEADINGS[player->down].axis];
    return level_ladder_in(level, middle_line(player, -height, below), ladder);
}

RARELY_CALLED bool ladder_in_reach(const Player *player, const Level *level)
{
    return find_ladder(player, 1, level, &(Box){0});
}

// How far to one side the player must go to be wholly on the ladder, and so fit its hole.
static double way_onto(const Player *player, Box ladder)
{
    Axis along = player_run_axis(player);
    double spare = max_of(box_size(ladder).on[along] / 2 - player->body.half.on[along], 0);
    double off = box_centre(ladder).on[along] - player->body.position.on[along];
    return off - clamp(off, -spare, spare);
}

RARELY_CALLED bool ladder_leads_down(const Player *player, const StepContext *context)
{
    Box ladder;
    if (!level_ladder_in(context->terrain.level, middle_line(player, 0, 1), &ladder)) {
        return false;
    }
    Terrain solids = terrain_solids(&context->terrain);
    Body lined_up = player->body;
    body_slide(&lined_up, player_run_axis(player), way_onto(player, ladder), &solids);
    const Heading *down = &HEADINGS[player->down];
    return !terrain_within(&solids, body_box(&lined_up), down->axis, down->sign, 0);
}

// An arrow that was already held does not take hold in a jump, or Up would undo the jump from a
// ladder at once, and Down the drop from one.
static bool takes_hold(const Player *player, int climb, const StepContext *context)
{
    bool fresh = input_along(player->held, HEADINGS[player->down].axis) !=
                 climb * HEADINGS[player->down].sign;
    if (climb == 0 || context->tuning->climb.speed == 0 ||
        events_have(*context->events, EVENT_JUMP) || events_have(*context->events, EVENT_DROP)) {
        return false;
    }
    if (climb > 0) {
        return player_grounded(player) ? ladder_leads_down(player, context) : fresh;
    }
    return (fresh || player_falling_speed(player) >= 0) &&
           find_ladder(player, 0, context->terrain.level, &(Box){0});
}

RARELY_CALLED bool ladder_climb(Player *player, int run, const StepContext *context)
{
    const Heading *down = &HEADINGS[player->down];
    int climb = down->sign * input_along(context->input, down->axis); // positive toward the floor
    if (player->mode != MODE_LADDER) {
        if (!takes_hold(player, climb, context)) {
            return false;
        }
        jump_cancel(player);
        player->mode = MODE_LADDER;
        player->lock_ticks = player->air_jumps_used = 0;
        player->drift = 0;
        player->bend_used = false;
        player->carried = vec(0, 0);
        events_add(context->events, EVENT_CLIMB);
    }
    Box ladder;
    if (!find_ladder(player, climb > 0, context->terrain.level, &ladder)) {
        player->mode = MODE_AIR;
        player->coyote_ticks =
            (short)tuning_ticks(context->tuning, context->tuning->jump.coyote_time);
        player_set_falling_speed(player, max_of(player_falling_speed(player), 0));
        return false;
    }
    double speed = context->tuning->climb.speed;
    double along = run * speed;
    if (run != 0) {
        player->facing = (signed char)run;
    } else if (climb != 0) {
        along = clamp(way_onto(player, ladder) / context->dt, -2 * speed, 2 * speed);
    }
    player->body.velocity = floor_frame(player->down, along, climb * speed);

    // The top of a ladder, and any plank across it, is a floor only for those who are not climbing.
    if (climb > 0 &&
        terrain_within(&context->terrain, body_box(&player->body), down->axis, down->sign, 0) &&
        ladder_leads_down(player, context)) {
        Terrain solids = terrain_solids(&context->terrain);
        body_slide(&player->body, down->axis, down->sign / 16.0, &solids);
    }
    return true;
}
