#include "ladder.h"

#include "jump.h"
#include "slope.h"

// A line through the player's middle, from `top` to `bottom` px below its feet.
static Box middle_line(const Player *player, double top, double bottom)
{
    const Body *body = &player->body;
    double feet = body->half.on[HEADINGS[player->down].axis];
    Vec from = vec_add(body->position, floor_frame(player->down, -2 * SKIN, feet + top));
    Vec to = vec_add(body->position, floor_frame(player->down, 2 * SKIN, feet + bottom));
    return box_union(box_of_point(from), box_of_point(to));
}

static double height_of(const Player *player)
{
    return 2 * player->body.half.on[HEADINGS[player->down].axis];
}

// Whether there is ladder at the player's middle, from its head to `below` px under its feet.
static bool on_ladder(const Player *player, double below, const Level *level)
{
    return level_ladder_in(level, middle_line(player, -height_of(player), below), &(Box){0});
}

// The ladder that `line` meets. Pieces that lie side by side are one wide ladder.
static bool find_ladder(const Player *player, Box line, const StepContext *context, Box *ladder)
{
    const Level *level = context->terrain.level;
    if (!level_ladder_in(level, line, ladder)) {
        return false;
    }
    if (!has_quirk(context, QUIRK_LADDERS_BY_PIECE)) {
        Axis along = player_run_axis(player);
        double width = 2 * player->body.half.on[along];
        ladder->min.on[along] = level_ladder_end(level, line, along, -1, width);
        ladder->max.on[along] = level_ladder_end(level, line, along, 1, width);
    }
    return true;
}

RARELY_CALLED bool ladder_in_reach(const Player *player, const Level *level)
{
    return on_ladder(player, 1, level);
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
    if (!find_ladder(player, middle_line(player, 0, 1), context, &ladder)) {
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
           on_ladder(player, 0, context->terrain.level);
}

// The speed to the side that lines a climber up with the ladder, and first with the part just
// ahead.
static double lining_up_speed(const Player *player, int climb, const StepContext *context)
{
    double head = -height_of(player);
    Box ahead = climb > 0 ? middle_line(player, 0, 1) : middle_line(player, head - 1, head);
    Box ladder;
    bool found = (!has_quirk(context, QUIRK_LADDERS_BY_PIECE) &&
                  find_ladder(player, ahead, context, &ladder)) ||
                 find_ladder(player, middle_line(player, head, climb > 0), context, &ladder);
    double most = 2 * context->tuning->climb.speed;
    return found ? clamp(way_onto(player, ladder) / context->dt, -most, most) : 0;
}

// The top of a ladder is usually a floor. Where it is not, as under turned gravity, a climber stops
// on the last rung. Returns how far up that is, or infinity if it is not within `reach`.
static double way_to_last_rung(const Player *player, double reach, const StepContext *context)
{
    const Heading *down = &HEADINGS[player->down];
    const Level *level = context->terrain.level;
    Box feet = middle_line(player, 0, 0);
    double end = level_ladder_end(level, feet, down->axis, -down->sign, reach + 1);
    double way = down->sign * (feet.min.on[down->axis] - end);
    if (way > reach || has_quirk(context, QUIRK_LADDERS_BY_PIECE)) {
        return INFINITY;
    }
    Player there = *player;
    there.body.position.on[down->axis] -= down->sign * way;
    bool is_last = !on_ladder(&there, 0, level) && on_ladder(&there, 1, level);
    return is_last && !terrain_within(&context->terrain, body_box(&there.body), down->axis,
                                      down->sign, 1)
               ? way
               : INFINITY;
}

// A rising body slides along an overhang, but a climber stops before that takes it off the ladder.
static bool overhang_leads_off(const Player *player, const StepContext *context)
{
    const Level *level = context->terrain.level;
    double falling_speed = player_falling_speed(player);
    if (falling_speed >= 0 || !level_has_edges(level)) {
        return false;
    }
    const Heading *down = &HEADINGS[player->down];
    Player there = *player;
    slope_move(&there.body, down->axis, down->sign * falling_speed * context->dt,
               (Stance){.down = player->down, .climbing = true}, context);
    Axis along = player_run_axis(player);
    return there.body.position.on[along] != player->body.position.on[along] &&
           !on_ladder(&there, 1, level);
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
    double speed = context->tuning->climb.speed;
    double to_last_rung = way_to_last_rung(player, speed * context->dt, context);
    if (!on_ladder(player, climb > 0, context->terrain.level) && isinf(to_last_rung)) {
        player->mode = MODE_AIR;
        player->coyote_ticks =
            (short)tuning_ticks(context->tuning, context->tuning->jump.coyote_time);
        player_set_falling_speed(player, max_of(player_falling_speed(player), 0));
        return false;
    }
    double along = run * speed;
    if (run != 0) {
        player->facing = (signed char)run;
    } else if (climb != 0) {
        along = lining_up_speed(player, climb, context);
    }
    player->body.velocity =
        floor_frame(player->down, along, max_of(climb * speed, -to_last_rung / context->dt));
    if (overhang_leads_off(player, context)) {
        player_set_falling_speed(player, 0);
    }

    // The top of a ladder, and any plank across it, is a floor only for those who are not climbing.
    if (climb > 0 &&
        terrain_within(&context->terrain, body_box(&player->body), down->axis, down->sign, 0) &&
        ladder_leads_down(player, context)) {
        Terrain solids = terrain_solids(&context->terrain);
        body_slide(&player->body, down->axis, down->sign / 16.0, &solids);
    }
    return true;
}
