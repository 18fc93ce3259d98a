// The inputs that are worth trying from a state. Leaving out the ones that would do nothing, such
// as jump in mid-air, is most of what makes the search fast.
#pragma once

#include "player.h"

enum { MOST_MOVES = 9 };

// Whether releasing jump now would change the arc.
bool moves_hold_matters(const Player *player, const Tuning *tuning);

// Fills `moves`, and returns how many there are.
int moves_list(const Player *player, const StepContext *context, Input *moves);
