#include "choices.h"

#include "bend.h"
#include "bits.h"
#include "fall.h"
#include "jump.h"

static int list_moves(const Player *player, const StepContext *context, Input *choices)
{
    int count = 0;
    if (context->tuning->player.control != CONTROL_RUN) {
        for (; count < 3 * 3; count++) {
            choices[count] =
                input_toward(AXIS_X, count % 3 - 1) | input_toward(AXIS_Y, count / 3 - 1);
        }
        return count;
    }
    JumpKind offer = player->held & BUTTON_JUMP ? NO_JUMP : jump_on_offer(player, true, context);
    const Tuning *tuning = context->tuning;
    bool may_stomp_higher = tuning->player.stomp_held_speed > tuning->player.stomp_speed &&
                            context->terrain.level->walker_count > 0 && !player_grounded(player);
    bool with_jump = offer != NO_JUMP || fall_minds_release(player, tuning) || may_stomp_higher;
    const int directions[] = {player->facing, 0, -player->facing};
    for (int i = 0; i < (player->lock_ticks > 0 ? 1 : 3); i++) {
        Input run = input_toward(player_run_axis(player), directions[i]);
        choices[count++] = run;
        if (with_jump) {
            choices[count++] = run | BUTTON_JUMP;
        }
        if (offer == DROP_THROUGH) {
            choices[count++] = run | BUTTON_JUMP | player_down_button(player);
        }
    }
    for (int sign = -1; player->at_ladder && sign <= 1; sign += 2) {
        Input climb = input_toward(HEADINGS[player->down].axis, sign);
        choices[count++] = climb;
        choices[count++] = climb | input_toward(player_run_axis(player), player->facing);
    }
    return count;
}

Input choices_keep_to(const Player *player, Input input, LawUse use)
{
    if (use == LAW_FREE || (use == LAW_GROUND && choices_can_stay(player))) {
        return input;
    }
    Input bend = use == LAW_GROUND   ? player->held & BUTTON_BEND
                 : use == LAW_ALWAYS ? BUTTON_BEND
                                     : 0;
    return (input & (Input)~BUTTON_BEND) | bend;
}

// The moves under the law as it is, and then, if it may change, those under the other.
int choices_list(const Player *player, LawUse use, const StepContext *context, Input *choices)
{
    const Level *level = context->terrain.level;
    if (level->sets[BOXES_LAW].count == 0) {
        return list_moves(player, context, choices);
    }
    Input same = choices_keep_to(player, player->bending ? BUTTON_BEND : 0, use);
    Input other = choices_keep_to(player, same ^ BUTTON_BEND, use);
    int count = 0;
    for (int i = 0; i < (other != same && bend_can_change(player, level) ? 2 : 1); i++) {
        Player then = *player;
        StepContext bent = *context;
        Tuning room;
        bent.input = i == 0 ? same : other;
        bent.events = &(Events){0};
        bent.tuning = bend_step(&then, &room, &bent);
        then.down = then.law_turns_gravity ? (Direction)then.law_down : then.down;
        for (int end = count + list_moves(&then, &bent, choices + count); count < end; count++) {
            choices[count] |= bent.input;
        }
    }
    return count;
}

static bool may_stomp_higher(const Player *player, const Tuning *tuning)
{
    return tuning->player.stomp_held_speed > tuning->player.stomp_speed && !player_grounded(player);
}

Input choices_carry_on(const Player *player, Input input, const Level *level, const Tuning *tuning)
{
    Tuning bent;
    if ((input & BUTTON_JUMP) && level->sets[BOXES_LAW].count > 0) {
        bent = bend_tuning(player, level, tuning);
        tuning = &bent;
    }
    if (!(input & BUTTON_JUMP) || fall_minds_release(player, tuning) ||
        may_stomp_higher(player, tuning)) {
        return input;
    }
    return input & (Input) ~(BUTTON_JUMP | player_down_button(player));
}

Input choices_vary(const Player *player, const Level *level, unsigned dice, Input *mask)
{
    Axis along = player_run_axis(player);
    Axis across = axis_across(along);
    Input runs = input_toward(along, -1) | input_toward(along, 1);
    Input others = input_toward(across, -1) | input_toward(across, 1);
    Input run = input_toward(along, (int)(dice / 16 % 5) % 3 - 1 + (dice / 16 % 5 == 4));
    Input jump = dice / 128 % 2 ? BUTTON_JUMP : 0;
    Input other = input_toward(across, (int)(dice / 256 % 3) - 1);
    unsigned kind = dice % 16;
    if (level->sets[BOXES_LAW].count > 0 && dice / 1024 % 4 == 0) {
        *mask = BUTTON_BEND;
        return dice / 4096 % 2 ? BUTTON_BEND : 0;
    }
    *mask = kind < 6    ? runs
            : kind < 11 ? BUTTON_JUMP
            : kind < 14 ? runs | BUTTON_JUMP | others
                        : others;
    bool with_other = kind >= 14 || (kind == 13 && level->has_ladders);
    return (run | jump | (with_other ? other : 0)) & *mask;
}

bool choices_keep_jumping(const Player *player, Input input, const Tuning *tuning)
{
    Input same = (player->held & (Input)~BUTTON_JUMP) |
                 (fall_minds_release(player, tuning) ? BUTTON_JUMP : 0);
    return (input & ~BUTTON_BEND) == (same & ~BUTTON_BEND) && player->mode != MODE_WALL &&
           player->jump != JUMP_NONE;
}

bool choices_passed_ledge(const Player *before, const Player *after)
{
    return !player_grounded(after) && after->jump == JUMP_NONE &&
           (player_grounded(before) || (before->coyote_ticks > 0 && after->coyote_ticks == 0));
}

bool choices_reopened(Events events)
{
    return events.bits & (1U << EVENT_LAND | 1U << EVENT_GRAVITY | 1U << EVENT_SPRING |
                          1U << EVENT_STOMP | 1U << EVENT_BOUNCE | 1U << EVENT_CLIMB);
}

uint64_t choices_signature(const Player *player, const Tuning *tuning)
{
    // In mid-air, whether jump is still down matters only for the next moment.
    bool must_release = player_grounded(player) && (player->held & BUTTON_JUMP);
    bool cut_short = player->jump == JUMP_RELEASED && player_falling_speed(player) < 0 &&
                     tuning->jump.release_gravity > 1;
    const bool flags[] = {
        player_grounded(player),     must_release,           cut_short,
        player->coyote_ticks > 0,    player->lock_ticks > 0, fall_minds_release(player, tuning),
        player->mode == MODE_LADDER, player->bending,        player->bend_used};
    uint64_t bits = (uint64_t)player->down << 8 | player->air_jumps_used;
    for (size_t i = 0; i < sizeof flags; i++) {
        bits = bits << 1 | flags[i];
    }
    return bits;
}

bool choices_mind_run_speed(const Player *player, const Tuning *tuning)
{
    bool instant = isinf(tuning->run.air_acceleration) && isinf(tuning->run.air_braking) &&
                   isinf(tuning->run.air_turning) && isinf(tuning->run.acceleration);
    return !instant || tuning->player.control != CONTROL_RUN || player->lock_ticks > 0;
}

bool choices_mind_mover(const Player *player, const Level *level, int index)
{
    int walker = index - level->track_count;
    return walker < 0 || walker >= level->walker_count || !bits_have(player->stomped, walker);
}
