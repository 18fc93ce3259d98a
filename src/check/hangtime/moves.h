// What the analyses need to know of the player's rules: which inputs can make a difference in a
// state, and what of a state, beside its motion, decides its future. moves.c has the table.
#pragma once

#include "model.h"
#include "player/player.h"

// All that the player can do beside running.
typedef enum { MOVE_JUMP, MOVE_DROP, MOVE_CLIMB_UP, MOVE_CLIMB_DOWN, MOVE_BEND, MOVE_COUNT } Move;

// Each is a function of the Model; see there.
int moves_choices(const Player *player, LawUse use, const StepContext *context, Input *choices);
Input moves_carry_on(const Player *player, Input input, const Level *level, const Tuning *tuning);
bool moves_prolong_jump(const Player *player, Input input, const Tuning *tuning);
Input moves_random_input(const Player *player, const Level *level, unsigned dice, Input *mask);

// Whether a level gives any use to a move.
bool move_is_in_level(Move move, const Level *level);

// The buttons that stay as they are until a move changes them.
static inline Input moves_kept(const Player *player)
{
    return player->held & BUTTON_BEND;
}

// Whether something happened that calls for a new choice.
static inline bool moves_need_choice(Events events)
{
    return events.bits & (1U << EVENT_LAND | 1U << EVENT_GRAVITY | 1U << EVENT_SPRING |
                          1U << EVENT_STOMP | 1U << EVENT_BOUNCE | 1U << EVENT_CLIMB);
}

// Equal for two players who can make the same moves next.
uint64_t moves_signature(const Player *player, const Tuning *tuning);
