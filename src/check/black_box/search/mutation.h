// Changes a move a little.
#pragma once

#include "game_move.h"
#include "move_context.h"

void move_mutate(GameMove *move, const MoveContext *context);
