#include "aiming.h"

Bandit aiming_bandit(const GameInfo *info)
{
    Bandit bandit = {{[TACTIC_JUMP] = {2}}};
    for (int i = 0; i < info->buttons.count; i++) {
        bandit.arms[TACTIC_BUTTON + i].prior =
            1U << i & (extras(info) | info->controls.jump) ? 1 : 0;
    }
    return bandit;
}

void aiming_make(GameMove *move, int arm, const AimMark *mark, Vec reach,
                 const MoveContext *context)
{
    const GameInfo *info = context->info;
    Vec feet = context->from->seen.feet;
    bool is_below = mark->span.y > feet.y + game_unit_px(info) / 2;
    AimedJump *jump = &move->aim;
    *jump = (AimedJump){mark->span, mark->is_ledge, .press_tick = -1, .extra_tick = -1,
                        .held = context->from->held};
    jump->half_width = (info->player_size.x > 0 ? info->player_size.x : game_unit_px(info)) / 2;
    jump->lead_ticks = roll_length(context, ticks_in(info, 0.25));
    jump->run_px = reach.x * (0.05 + 0.5 * roll_share(context->dice));
    jump->late_ticks = varies(context, 0.5) ? roll_length(context, ticks_in(info, 0.15)) : 0;
    jump->hold_ticks = is_below && chance(context, 0.3) ? 0
                       : varies(context, 0.25) ? roll_length(context, context->flight_ticks / 2.0)
                                               : MOST_TRIED_TICKS;
    if (arm >= TACTIC_BUTTON) {
        jump->extra = (Input)(1U << (arm - TACTIC_BUTTON));
        bool is_extra = jump->extra & extras(info);
        jump->extra_ticks = is_extra && chance(context, 0.35)
                                ? -1
                                : roll_length(context, context->flight_ticks / 2.0) - 1;
        jump->extra_with = is_extra && !is_below && chance(context, 0.5) ? info->controls.up : 0;
    }
    move->is_aimed = true;
    int away = feet.x < mark->span.left ? -1 : 1;
    if (varies(context, 0.3)) { // a run-up
        game_move_add(move, game_info_arrow(info, away), roll_moment(context, 0.1, 0.6));
    } else if (varies(context, 0.15)) {
        game_move_add(move, 0, roll_length(context, ticks_in(info, 2)));
    }
    move->least_ticks = move->count;
    jump->held = move->count > 0 ? 0 : jump->held;
}
