// Learns from how a move turned out: which cells and tactics are worth more tries.
#pragma once

#include "choice.h"

// `now` is where the move ended, after so many ticks.
void credit_give(GameSearch *search, const Choice *choice, const GameNode *now, Finds finds,
                 int ticks);
