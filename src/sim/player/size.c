#include "size.h"

#include "slope.h"

static Body with_half_size(const Player *player, Vec half)
{
    Body resized = player->body;
    Axis axis = HEADINGS[player->down].axis;
    resized.half = half;
    Vec shift = floor_frame(player->down, 0, player->body.half.on[axis] - resized.half.on[axis]);
    resized.position = vec_add(resized.position, shift);
    return resized;
}

// On a slope a wider box stands higher, by as much as it would rise if it walked so far uphill.
static double lift_for_widening(const Body *body, Direction down, double widening,
                                const StepContext *context)
{
    double lift = 0;
    for (int side = -1; side <= 1; side += 2) {
        Body walked = *body;
        slope_move(&walked, axis_across(HEADINGS[down].axis), side * widening, (Stance){down},
                   context);
        lift = max_of(lift, vec_dot(vec_sub(body->position, walked.position), HEADINGS[down].unit));
    }
    return lift;
}

// Only the part that both sizes share is moved, by a sweep, and the new size is built round that.
// So the player cannot come out on the far side of anything.
static bool make_room(const Player *player, Body *resized, const StepContext *context)
{
    const Heading *down = &HEADINGS[player->down];
    Vec old = player->body.half;
    Body core =
        with_half_size(player, vec(min_of(old.x, resized->half.x), min_of(old.y, resized->half.y)));
    Axis along = player_run_axis(player);
    double widening = resized->half.on[along] - core.half.on[along];
    if (widening > 0 && level_has_edges(context->terrain.level)) {
        double lift = lift_for_widening(&core, player->down, widening, context);
        double start = core.position.on[down->axis];
        body_slide(&core, down->axis, -down->sign * lift, &context->terrain);
        resized->position.on[down->axis] += core.position.on[down->axis] - start;
    }
    return !terrain_overlaps(&context->terrain, body_box(resized));
}

static bool jump_to_room(const Player *player, Body *resized, const StepContext *context)
{
    bool on_slope = level_has_edge_in(context->terrain.level, body_box(resized));
    double reach = on_slope ? max_of(resized->half.x, resized->half.y) : 0;
    return body_move_clear(resized, reach, player->facing, NULL, NULL, &context->terrain);
}

RARELY_CALLED void size_follow_tuning(Player *player, const StepContext *context)
{
    Body resized = with_half_size(player, vec_scale(tuning_player_size(context->tuning), 0.5));
    if (has_quirk(context, QUIRK_GROWS_THROUGH) ? jump_to_room(player, &resized, context)
                                                : make_room(player, &resized, context)) {
        player->body = resized;
    }
}
