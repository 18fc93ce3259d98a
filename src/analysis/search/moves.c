#include "moves.h"

#include "jump.h"

bool moves_hold_matters(const Player *player, const Tuning *tuning)
{
    double speed = player_falling_speed(player);
    bool variable = tuning->jump.release_gravity > 1 || -speed > tuning->jump.release_speed ||
                    player->hold_ticks > 0;
    bool floats = tuning->jump.apex_gravity < 1 && tuning->jump.apex_speed > 0 &&
                  speed < tuning->jump.apex_speed;
    return player->windup_ticks > 0 ||
           (player->jump == JUMP_HELD && ((variable && speed < 0) || floats));
}

static bool press_would_jump(const Player *player, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    if (player->held & BUTTON_JUMP) {
        return false;
    }
    if (player->grounded || player->coyote_ticks > 0 ||
        player->air_jumps_used < tuning->jump.air_jumps) {
        return true;
    }
    return tuning->wall.jump_speed > 0 &&
           (jump_wall_within(player, -1, tuning->wall.reach, &context->terrain) ||
            jump_wall_within(player, 1, tuning->wall.reach, &context->terrain));
}

int moves_list(const Player *player, const StepContext *context, Input *moves)
{
    int count = 0;
    if (context->tuning->player.control != CONTROL_RUN) {
        for (; count < MOST_MOVES; count++) {
            moves[count] =
                input_toward(AXIS_X, count % 3 - 1) | input_toward(AXIS_Y, count / 3 - 1);
        }
        return count;
    }
    bool with_jump =
        moves_hold_matters(player, context->tuning) || press_would_jump(player, context);
    bool with_drop = !(player->held & BUTTON_JUMP) && jump_can_drop(player, context);

    // Of two moves that come to the same, the first is kept. Carrying on is tried first, and that
    // keeps routes from jittering.
    Axis along = player_run_axis(player);
    const int directions[] = {player->facing, 0, -player->facing};
    for (int i = 0; i < (player->lock_ticks > 0 ? 1 : 3); i++) {
        Input run = input_toward(along, directions[i]);
        moves[count++] = run;
        if (with_jump) {
            moves[count++] = run | BUTTON_JUMP;
        }
        if (with_drop) {
            moves[count++] = run | BUTTON_JUMP | BUTTON_DOWN;
        }
    }
    return count;
}
