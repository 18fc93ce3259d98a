#include "moves.h"

#include "array.h"
#include "player/bend.h"
#include "player/fall.h"
#include "player/jump.h"

typedef enum {
    STYLE_TAP,    // its button must go down afresh, and the player may be running meanwhile
    STYLE_HOLD,   // its arrow is held in place of running, and may be held beforehand
    STYLE_TOGGLE, // its button goes down if it was up, and up if it was down
} MoveStyle;

typedef struct {
    MoveStyle style;
    Input button;                         // or 0, if it is only an arrow
    Input (*arrow)(const Player *player); // that goes with the button; or NULL
    bool (*is_on_offer)(const Player *player, const StepContext *context);

    // The rest may be left out.
    bool (*is_worth_holding)(const Player *player, const Tuning *tuning, bool may_stomp);
    bool (*is_in_level)(const Level *level);
} MoveRow;

static bool can_jump(const Player *player, const StepContext *context)
{
    return jump_on_offer(player, false, context) != NO_JUMP;
}

static bool jump_is_worth_holding(const Player *player, const Tuning *tuning, bool may_stomp)
{
    return fall_minds_release(player, tuning) ||
           (may_stomp && tuning->player.stomp_held_speed > tuning->player.stomp_speed &&
            !player_grounded(player));
}

static bool is_climbing(const Player *player)
{
    return player->mode == MODE_LADDER;
}

static bool can_drop(const Player *player, const StepContext *context)
{
    return (player_grounded(player) || is_climbing(player)) &&
           jump_on_offer(player, true, context) == DROP_THROUGH;
}

static Input toward_floor(const Player *player)
{
    return input_toward(HEADINGS[player->down].axis, HEADINGS[player->down].sign);
}

static Input away_from_floor(const Player *player)
{
    return input_toward(HEADINGS[player->down].axis, -HEADINGS[player->down].sign);
}

static bool can_climb(const Player *player, const StepContext *context)
{
    (void)context;
    return player->at_ladder;
}

static bool can_bend(const Player *player, const StepContext *context)
{
    const Level *level = context->terrain.level;
    return level->sets[BOXES_LAW].count > 0 &&
           (moves_kept(player) || bend_can_change(player, level));
}

static bool has_law_to_bend(const Level *level)
{
    for (int i = 0; i < level->sets[BOXES_LAW].count; i++) {
        if (!((const Law *)level_thing(level, BOXES_LAW, i))->always) {
            return true;
        }
    }
    return false;
}

static const MoveRow MOVES[] = {
    [MOVE_JUMP] = {STYLE_TAP, BUTTON_JUMP, NULL, can_jump, jump_is_worth_holding},
    [MOVE_DROP] = {STYLE_TAP, BUTTON_JUMP, player_down_button, can_drop},
    [MOVE_CLIMB_UP] = {STYLE_HOLD, 0, away_from_floor, can_climb},
    [MOVE_CLIMB_DOWN] = {STYLE_HOLD, 0, toward_floor, can_climb},
    [MOVE_BEND] = {STYLE_TOGGLE, BUTTON_BEND, NULL, can_bend, .is_in_level = has_law_to_bend},
};

_Static_assert(COUNT_OF(MOVES) == MOVE_COUNT, "each move has a row");

// Running, and each move, in three directions; and all of that again under the other law.
_Static_assert(2 * 3 * (1 + MOVE_COUNT) <= MOST_CHOICES, "the search has room for every choice");

static Input buttons_of(const MoveRow *move, const Player *player)
{
    return move->button | (move->arrow ? move->arrow(player) : 0);
}

static bool is_worth_holding(const MoveRow *move, const Player *player, const Tuning *tuning,
                             bool may_stomp)
{
    return move->is_worth_holding && move->is_worth_holding(player, tuning, may_stomp);
}

// A button that does something with an arrow is tried without it too, since it may be remembered.
static int list_taps(const Player *player, const StepContext *context, Input *taps)
{
    bool may_stomp = context->terrain.level->walker_count > 0;
    bool useful[MOVE_COUNT];
    Input buttons = 0;
    for (int i = 0; i < MOVE_COUNT; i++) {
        const MoveRow *move = &MOVES[i];
        useful[i] = move->style == STYLE_TAP &&
                    (is_worth_holding(move, player, context->tuning, may_stomp) ||
                     (!(player->held & move->button) && move->is_on_offer(player, context)));
        buttons |= useful[i] ? move->button : 0;
    }
    int count = 0;
    for (int i = 0; i < MOVE_COUNT; i++) {
        if (useful[i] || (!MOVES[i].arrow && (buttons & MOVES[i].button))) {
            taps[count++] = buttons_of(&MOVES[i], player);
        }
    }
    return count;
}

static int list_choices(const Player *player, const StepContext *context, Input *choices)
{
    int count = 0;
    if (context->tuning->player.control != CONTROL_RUN) {
        for (; count < 3 * 3; count++) {
            choices[count] =
                input_toward(AXIS_X, count % 3 - 1) | input_toward(AXIS_Y, count / 3 - 1);
        }
        return count;
    }
    Input taps[1 + MOVE_COUNT] = {0}; // the first is none
    int tap_count = 1 + list_taps(player, context, taps + 1);
    Axis along = player_run_axis(player);
    const int directions[] = {player->facing, 0, -player->facing};
    for (int i = 0; i < (player->lock_ticks > 0 ? 1 : 3); i++) {
        for (int tap = 0; tap < tap_count; tap++) {
            choices[count++] = input_toward(along, directions[i]) | taps[tap];
        }
    }
    for (const MoveRow *move = MOVES; move < MOVES + MOVE_COUNT; move++) {
        if (move->style == STYLE_HOLD && move->is_on_offer(player, context)) {
            choices[count++] = buttons_of(move, player);
            choices[count++] = buttons_of(move, player) | input_toward(along, player->facing);
        }
    }
    return count;
}

// The choices under the law as it is, and then, if it may change, those under the other.
int moves_choices(const Player *player, LawUse use, const StepContext *context, Input *choices)
{
    const Level *level = context->terrain.level;
    if (level->sets[BOXES_LAW].count == 0) {
        return list_choices(player, context, choices);
    }
    bool can_stay = player_grounded(player) || is_climbing(player);
    Input same =
        law_restrict(use, BUTTON_BEND, player->bending ? BUTTON_BEND : 0, player->held, can_stay);
    Input other = law_restrict(use, BUTTON_BEND, same ^ BUTTON_BEND, player->held, can_stay);
    int count = 0;
    for (int i = 0; i < (other != same && bend_can_change(player, level) ? 2 : 1); i++) {
        Player then = *player;
        StepContext bent = *context;
        Tuning room;
        bent.input = i == 0 ? same : other;
        bent.events = &(Events){0};
        bent.tuning = bend_step(&then, &room, &bent);
        then.down = then.law_turns_gravity ? (Direction)then.law_down : then.down;
        for (int end = count + list_choices(&then, &bent, choices + count); count < end; count++) {
            choices[count] |= bent.input;
        }
    }
    return count;
}

// A tapped button is let go once holding it does nothing, so that it can be pressed again.
Input moves_carry_on(const Player *player, Input input, const Level *level, const Tuning *tuning)
{
    Input tapped = 0;
    for (int i = 0; i < MOVE_COUNT; i++) {
        tapped |= MOVES[i].style == STYLE_TAP ? input & MOVES[i].button : 0;
    }
    if (!tapped) {
        return input;
    }
    Tuning bent;
    if (level->sets[BOXES_LAW].count > 0) {
        tuning = bend_tuning_in(&bent, player, level, tuning);
    }
    for (int i = 0; i < MOVE_COUNT; i++) {
        tapped &=
            (Input) ~(is_worth_holding(&MOVES[i], player, tuning, true) ? MOVES[i].button : 0);
    }
    for (int i = 0; i < MOVE_COUNT; i++) {
        input &= (Input) ~(tapped & MOVES[i].button ? buttons_of(&MOVES[i], player) : 0);
    }
    return input;
}

bool moves_prolong_jump(const Player *player, Input input, const Tuning *tuning)
{
    Input same = (player->held & (Input)~BUTTON_JUMP) |
                 (fall_minds_release(player, tuning) ? BUTTON_JUMP : 0);
    return (input & ~BUTTON_BEND) == (same & ~BUTTON_BEND) && player->mode != MODE_WALL &&
           player->jump != JUMP_NONE;
}

// Any input that could ever matter can come of it. A quarter of the time it picks one of the moves
// that have a button other than jump; else it picks among the arrows and jump.
Input moves_random_input(const Player *player, const Level *level, unsigned dice, Input *mask)
{
    Input buttons[MOVE_COUNT];
    unsigned count = 0;
    for (Move move = 0; move < MOVE_COUNT && dice / 1024 % 4 == 0; move++) {
        if ((MOVES[move].button & ~BUTTON_JUMP) && move_is_in_level(move, level)) {
            buttons[count++] = MOVES[move].button;
        }
    }
    if (count > 0) {
        *mask = buttons[dice / 8192 % count];
        return dice / 4096 % 2 ? *mask : 0;
    }
    Axis along = player_run_axis(player);
    Axis across = axis_across(along);
    Input runs = input_toward(along, -1) | input_toward(along, 1);
    Input others = input_toward(across, -1) | input_toward(across, 1);
    Input run = input_toward(along, (int)(dice / 16 % 5) % 3 - 1 + (dice / 16 % 5 == 4));
    Input jump = dice / 128 % 2 ? BUTTON_JUMP : 0;
    Input other = input_toward(across, (int)(dice / 256 % 3) - 1);
    unsigned kind = dice % 16;
    *mask = kind < 6    ? runs
            : kind < 11 ? BUTTON_JUMP
            : kind < 14 ? runs | BUTTON_JUMP | others
                        : others;
    bool with_other = kind >= 14 || (kind == 13 && level->has_ladders);
    return (run | jump | (with_other ? other : 0)) & *mask;
}

bool move_is_in_level(Move move, const Level *level)
{
    return !MOVES[move].is_in_level || MOVES[move].is_in_level(level);
}

uint64_t moves_signature(const Player *player, const Tuning *tuning)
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
