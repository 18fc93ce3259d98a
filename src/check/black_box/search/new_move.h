// Makes up a move that has not been tried from a cell.
#pragma once

#include "choice.h"

// It may also change the state that the choice starts from, for one that suits the move.
void new_move_make(Choice *choice, GameSearch *search, const MoveContext *context);
