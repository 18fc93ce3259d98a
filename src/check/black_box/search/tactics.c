#include "tactics.h"

static const double RUN_SECONDS = 0.5, LONGEST_WAIT_SECONDS = 6;

Bandit tactics_bandit(const GameInfo *info, bool is_air)
{
    Bandit bandit = {{[TACTIC_RUN] = {is_air ? 1 : 0.4},
                      [TACTIC_JUMP] = {is_air ? 0 : 2.5},
                      [TACTIC_WAIT] = {is_air ? 0 : 0.2},
                      [TACTIC_RANDOM] = {0.6},
                      [TACTIC_RETRY] = {0.15}}};
    for (int i = 0; i < info->buttons.count; i++) {
        Input button = (Input)(1U << i);
        bandit.arms[TACTIC_BUTTON + i].prior = button & arrows_across(info) ? 0
                                               : button & all_arrows(info)  ? 0.4
                                               : button & extras(info)      ? 5
                                                                            : 1.2;
    }
    return bandit;
}

static int roll_side(const MoveContext *context)
{
    int side = context->side != 0 && chance(context, 0.6) ? context->side : 0;
    if (side == 0 && context->from->seen.state == STATE_AIR && chance(context, 0.4)) {
        side = sign_of(context->from->velocity.x);
    }
    return side != 0 ? side : chance(context, 0.08) ? 0 : chance(context, 0.5) ? 1 : -1;
}

// Whatever is held may be what has brought the player so far.
static Input roll_kept(const MoveContext *context)
{
    const GameInfo *info = context->info;
    Input keepable =
        extras(info) |
        (context->from->seen.state == STATE_AIR ? info->controls.jump | info->controls.up : 0);
    return chance(context, 0.85) ? context->from->held & keepable : 0;
}

void tactic_plain_run(GameMove *move, int side, const MoveContext *context)
{
    game_move_add(move, game_info_arrow(context->info, side), ticks_in(context->info, RUN_SECONDS));
}

// A button must be up for a tick before it can be pressed.
static void add_jump(GameMove *move, Input with, const MoveContext *context)
{
    Input jump = context->info->controls.jump;
    game_move_add(move, with, move->count == 0 && context->from->held & jump);
    game_move_add(move, with | jump, context->flight_ticks);
}

void tactic_plain_jump(GameMove *move, int side, const MoveContext *context)
{
    add_jump(move, game_info_arrow(context->info, side), context);
}

void tactic_wait(GameMove *move, const MoveContext *context)
{
    game_move_add(move, 0, roll_length(context, ticks_in(context->info, LONGEST_WAIT_SECONDS)));
    move->least_ticks = move->count;
}

// From `first` on, it lets go of the arrow or turns round; or it waits to steer, as round a ledge.
static void steer(GameMove *move, int first, int side, const MoveContext *context)
{
    Input arrows = arrows_across(context->info);
    Input other = chance(context, 0.5) ? 0 : game_info_arrow(context->info, -side);
    if (chance(context, 0.35)) {
        game_move_set(move, first, roll_moment(context, 0.05, 0.5), arrows, other);
    } else if (chance(context, 0.3)) {
        int ticks = roll_length(context, context->flight_ticks / 2.0);
        game_move_set(move, first + roll_moment(context, 0.1, 0.9), ticks, arrows, other);
    } else {
        int from = first + roll_moment(context, 0.1, 1);
        game_move_add(move, move->inputs[move->count - 1], from + 1 - move->count);
        game_move_set(move, from, move->count - from - 1, arrows, other);
        move->inputs[move->count - 1] = (Input)((move->inputs[move->count - 1] & ~arrows) | other);
    }
}

static void make_run(GameMove *move, const MoveContext *context)
{
    int side = roll_side(context);
    int first = move->count;
    int ticks = roll_length(context, ticks_in(context->info, 3 * RUN_SECONDS));
    game_move_add(move, game_info_arrow(context->info, side) | roll_kept(context), ticks);
    if (chance(context, 0.4)) {
        steer(move, first, side, context);
    }
}

// Returns the tick of the press.
static int make_jump(GameMove *move, const MoveContext *context)
{
    const GameInfo *info = context->info;
    int side = roll_side(context);
    Input kept = roll_kept(context);
    Input with = game_info_arrow(info, side) | kept;
    if (varies(context, 0.1)) { // a run-up
        int back = roll_moment(context, 0.1, 0.7);
        game_move_add(move, game_info_arrow(info, -side) | kept, back);
        game_move_add(move, with, back + roll_moment(context, 0, 0.2));
    } else if (varies(context, 0.45)) { // at the end of a ledge, this tries coyote time
        game_move_add(move, with, roll_length(context, ticks_in(info, 0.25)));
    }
    int press = move->least_ticks = move->count;
    add_jump(move, with, context);
    if (varies(context, 0.35)) {
        int release = press + 1 + roll_length(context, context->flight_ticks / 2.0);
        move->count = release < move->count ? release : move->count;
        game_move_add(move, with, context->flight_ticks / 4 + 1);
    }
    if (varies(context, 0.35)) {
        steer(move, press, side, context);
    }
    return press;
}

// Presses a button at a tick, perhaps with other arrows, as to aim a dash or to kick off a wall.
static void press(GameMove *move, int tick, Input button, const MoveContext *context)
{
    const GameInfo *info = context->info;
    Input before = tick > 0 && move->count > 0 ? move->inputs[(int)min_of(tick, move->count) - 1]
                                               : context->from->held;
    if (before & button) {
        game_move_set(move, tick++, 1, button, 0);
    }
    bool is_tap = button & extras(info) && chance(context, 0.2);
    int ticks = is_tap                 ? 2
                : chance(context, 0.6) ? 2 * context->flight_ticks
                                       : roll_length(context, 3 * context->flight_ticks);
    game_move_set(move, tick, ticks, button, button);
    if (!(button & all_arrows(info)) && chance(context, 0.5)) {
        Input upright = !(button & extras(info)) ? 0
                        : chance(context, 0.6)   ? info->controls.up
                        : chance(context, 0.2)   ? info->controls.down
                                                 : 0;
        Input aim =
            chance(context, upright ? 0.3 : 0) ? 0 : game_info_arrow(info, roll_side(context));
        game_move_set(move, tick, 2 + roll_length(context, context->flight_ticks), all_arrows(info),
                      aim | upright);
    }
    move->least_ticks = (int)max_of(move->least_ticks, tick == 0 ? 2 : 0);
}

static void make_press(GameMove *move, Input button, const MoveContext *context)
{
    const GameInfo *info = context->info;
    bool jumps = context->from->seen.state == STATE_GROUND &&
                 (button == info->controls.jump || chance(context, 0.7));
    int first = 0;
    if (jumps) {
        first = make_jump(move, context);
    } else if (button & all_arrows(info) && chance(context, 0.6)) { // straight up a ladder
        game_move_add(move, 0, 1);
    } else {
        make_run(move, context);
    }
    bool at_once = chance(context, !jumps ? 0.7 : button == info->controls.jump ? 0 : 0.4);
    int tick = at_once ? 0 : first + roll_moment(context, jumps ? 0.15 : 0, jumps ? 0.95 : 0.5);
    press(move, tick, button, context);
    while (varies(context, 0.25)) {
        tick += 1 + roll_moment(context, 0.1, 0.7);
        Input next = (Input)(1U << roll_dice(context->dice, info->buttons.count));
        press(move, tick, next & all_arrows(info) ? button : next, context);
    }
}

static Input roll_buttons(const MoveContext *context)
{
    const GameInfo *info = context->info;
    Input input = game_info_arrow(info, roll_side(context));
    for (int i = 0; i < info->buttons.count; i++) {
        Input button = (Input)(1U << i);
        double odds = button & arrows_across(info) ? 0 : button == info->controls.jump ? 0.5 : 0.25;
        input |= chance(context, odds) ? button : 0;
    }
    return input;
}

static void make_random(GameMove *move, const MoveContext *context)
{
    for (int spans = 2 + roll_dice(context->dice, 5); spans > 0; spans--) {
        int ticks = roll_length(context, context->flight_ticks * 0.7);
        game_move_add(move, roll_buttons(context), ticks);
    }
    move->least_ticks = move->count;
}

void tactic_make(GameMove *move, int arm, const MoveContext *context)
{
    if (arm == TACTIC_WAIT) {
        tactic_wait(move, context);
        arm = chance(context, 0.65) ? TACTIC_JUMP : TACTIC_RUN;
    }
    if (arm == TACTIC_RUN) {
        make_run(move, context);
    } else if (arm == TACTIC_JUMP) {
        make_jump(move, context);
    } else if (arm >= TACTIC_BUTTON) {
        make_press(move, (Input)(1U << (arm - TACTIC_BUTTON)), context);
    } else {
        make_random(move, context);
    }
    move->stops_at_wall = chance(context, 0.8);
}
