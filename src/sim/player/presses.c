#include "presses.h"

#include "bend.h"
#include "jump.h"

unsigned presses_on_offer(const Player *player, const StepContext *context)
{
    if (player->windup_ticks > 0) {
        return 0;
    }
    unsigned offers = player->at_ladder ? 1U << PRESS_CLIMB_UP | 1U << PRESS_CLIMB_DOWN : 0;
    if (jump_on_offer(player, false, context) != NO_JUMP) {
        offers |= 1U << PRESS_JUMP;
    }
    if (player_grounded(player) && jump_on_offer(player, true, context) == DROP_THROUGH) {
        offers |= 1U << PRESS_DROP;
    }
    const Level *level = context->terrain.level;
    if (level->sets[BOXES_LAW].count > 0 &&
        (presses_kept(player) || bend_can_change(player, level))) {
        offers |= 1U << PRESS_BEND;
    }
    return offers;
}

bool presses_can_bend(const Level *level)
{
    for (int i = 0; i < level->sets[BOXES_LAW].count; i++) {
        if (!((const Law *)level_thing(level, BOXES_LAW, i))->always) {
            return true;
        }
    }
    return false;
}

Input press_make(Player *player, Press press, Input plain)
{
    const Heading *down = &HEADINGS[player->down];
    if (press == PRESS_BEND) {
        return plain ^ BUTTON_BEND;
    }
    if (!press_is_timed(press)) {
        return input_toward(down->axis, press == PRESS_CLIMB_UP ? -down->sign : down->sign) |
               presses_kept(player);
    }
    player->held &= (Input)~BUTTON_JUMP;
    Input not_climbing =
        plain & (Input) ~(input_toward(down->axis, -1) | input_toward(down->axis, 1));
    return not_climbing | BUTTON_JUMP | (press == PRESS_DROP ? player_down_button(player) : 0);
}

bool press_took(const Player *player, Press press)
{
    return press_is_timed(press) || player->mode == MODE_LADDER;
}

bool press_is_timed(Press press)
{
    return press != PRESS_CLIMB_UP && press != PRESS_CLIMB_DOWN;
}

int press_early_ticks(Press press, const Tuning *tuning)
{
    return press == PRESS_JUMP ? tuning_ticks(tuning, tuning->jump.buffer_time) : 0;
}

double presses_run_up(const Tuning *tuning)
{
    return tuning->run.speed * tuning->run.speed / (2 * tuning->run.acceleration);
}
