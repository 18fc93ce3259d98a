// What a search needs to know of the player's rules, so that it restates none: which inputs can
// make a difference in a state, and what of a state, beside its motion, decides its future.
#pragma once

#include "player.h"

enum { MOST_CHOICES = 13 };

// Fills `choices`, and returns how many there are. Carrying on the same way comes first.
int choices_list(const Player *player, const StepContext *context, Input *choices);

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
