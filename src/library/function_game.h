// A user's C functions as a black box.
#pragma once

#include "black_box/black_box.h"
#include "call.h"

#include <hangtime/game.h>

// NULL if the call refuses the game. The game must last until the box is destroyed.
BlackBox *function_game_open(Call call, const HangtimeGame *game);
