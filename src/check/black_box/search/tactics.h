// The kinds of move that the search makes up, from what a platformer's buttons usually do.
#pragma once

#include "bandit.h"
#include "game_move.h"
#include "move_context.h"

// These are the arms of a bandit. After them comes one for each of the game's buttons, to press it
// in the course of a run or a jump.
typedef enum {
    TACTIC_RUN,
    TACTIC_JUMP,
    TACTIC_WAIT,   // and then run or jump
    TACTIC_RANDOM, // any buttons at all
    TACTIC_RETRY,  // go back a little, and do nearly the same again
    TACTIC_BUTTON
} Tactic;

Bandit tactics_bandit(const GameInfo *info, bool is_air);

// Each of these adds to a move that starts empty.
void tactic_make(GameMove *move, int arm, const MoveContext *context); // any but TACTIC_RETRY
void tactic_plain_run(GameMove *move, int side, const MoveContext *context);
void tactic_plain_jump(GameMove *move, int side, const MoveContext *context);
void tactic_wait(GameMove *move, const MoveContext *context);
