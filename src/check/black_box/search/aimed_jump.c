#include "aimed_jump.h"

// From below a ledge it keeps just beside it, so as not to hit its underside.
static int side_to_steer(const AimedJump *jump, Vec feet, Vec velocity, bool has_jumped)
{
    ShapeLedge span = jump->span;
    double x = feet.x + velocity.x * jump->lead_ticks;
    double inside = min_of(jump->half_width, (span.right - span.left) / 3);
    bool is_beside =
        feet.x < span.left - jump->half_width / 2 || feet.x > span.right + jump->half_width / 2;
    if (has_jumped && jump->is_ledge && is_beside && velocity.y < 0 &&
        feet.y + velocity.y * jump->lead_ticks > span.y) {
        inside = -jump->half_width;
    }
    return x < span.left + inside ? 1 : x > span.right - inside ? -1 : 0;
}

// A second press of a button needs a tick without it first.
static Input extra_buttons(AimedJump *jump, Vec velocity, bool is_in_air, Input input)
{
    if (jump->extra_tick < 0 && is_in_air && velocity.y >= 0 && jump->extra_ticks >= 0) {
        jump->extra_tick = jump->tick + jump->extra_ticks;
    }
    if (jump->extra_ticks < 0) {
        return input | jump->extra;
    }
    if (jump->extra_tick < 0 || jump->tick < jump->extra_tick) {
        return input;
    }
    return jump->tick == jump->extra_tick ? input & ~jump->extra
                                          : input | jump->extra | jump->extra_with;
}

Input aimed_jump_input(AimedJump *jump, const GameInfo *info, Vec feet, Vec velocity,
                       bool is_in_air, bool is_at_end)
{
    double gap = max_of(jump->span.left - feet.x, feet.x - jump->span.right);
    bool is_stuck = jump->tick > 2 && velocity.x == 0;
    if (jump->press_tick < 0 && !(jump->held & info->controls.jump) &&
        (gap <= jump->run_px || is_at_end || is_stuck || is_in_air)) {
        jump->press_tick = jump->tick + (is_at_end ? jump->late_ticks : 0);
    }
    bool has_jumped = jump->press_tick >= 0 && jump->tick >= jump->press_tick;
    Input input = game_info_arrow(info, side_to_steer(jump, feet, velocity, has_jumped));
    input |=
        has_jumped && jump->tick < jump->press_tick + jump->hold_ticks ? info->controls.jump : 0;
    jump->held = extra_buttons(jump, velocity, is_in_air && has_jumped, input);
    jump->tick++;
    return jump->held;
}
