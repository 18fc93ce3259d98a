// Finds the jump that falls short in a black box: the one by which a way that works under other
// values, or used to, leaves for good all that can be reached today.
#pragma once

#include "../game_checker.h"

// Each sets the report's `blocked`, or else finds that the jump can be made after all.
void game_blocked_by_fix(GameChecker *checker, const Hunt *fix, const Objective *objective);
void game_blocked_by_route(GameChecker *checker, const GameRoute *route);
