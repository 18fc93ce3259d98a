// The values of one key, round today's, at which a black box can still be won. With no goal, it is
// those at which every coin that is reached today still is.
#pragma once

#include "game_checker.h"

void game_margin(GameChecker *checker);
