// What a search needs to know of the player's rules, so that it restates none: which inputs can
// make a difference in a state, and what of a state, beside its motion, decides its future.
#pragma once

#include "player.h"

enum { MOST_CHOICES = 26 };

// When a search may press or let go of the bend button.
typedef enum { LAW_FREE, LAW_NEVER, LAW_ALWAYS, LAW_GROUND } LawUse;

// The nearest input to `input` that keeps to that.
Input choices_keep_to(const Player *player, Input input, LawUse use);

// Fills `choices`, and returns how many there are. Carrying on the same way comes first.
int choices_list(const Player *player, LawUse use, const StepContext *context, Input *choices);

// The input that plainly goes on from `input`: jump is let go once holding it does nothing, so that
// it can be pressed again.
Input choices_carry_on(const Player *player, Input input, const Level *level, const Tuning *tuning);

// For a search that tries its luck: picks some buttons, which it puts in `mask`, and returns which
// of them to hold. Any input that could ever matter can come of it.
Input choices_vary(const Player *player, const Level *level, unsigned dice, Input *mask);

// Whether the player could stay where it is; and whether it is doing so.
static inline bool choices_can_stay(const Player *player)
{
    return player->mode == MODE_GROUND || player->mode == MODE_LADDER;
}

static inline bool choices_at_rest(const Player *player)
{
    return choices_can_stay(player) && player->body.velocity.x == 0 && player->body.velocity.y == 0;
}

// Whether `input` is the one that lets a jump under way go on to its full length.
bool choices_keep_jumping(const Player *player, Input input, const Tuning *tuning);

// Whether a tick lost a chance to jump from a ledge: that of standing on it, or of coyote time.
bool choices_passed_ledge(const Player *before, const Player *after);

// Whether something happened that calls for a new choice.
bool choices_reopened(Events events);

// Equal for two players who can do the same things next.
uint64_t choices_signature(const Player *player, const Tuning *tuning);

// False where a new direction takes over at once.
bool choices_mind_run_speed(const Player *player, const Tuning *tuning);

// False for a mover that can no longer affect the player.
bool choices_mind_mover(const Player *player, const Level *level, int index);
