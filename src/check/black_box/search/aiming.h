// Makes up a jump at a mark.
#pragma once

#include "marks.h"
#include "tactics.h"

// Its arms are TACTIC_JUMP, for a jump by itself, and those for the buttons that may add to one.
Bandit aiming_bandit(const GameInfo *info);

// `reach` is how far and how high a jump can go.
void aiming_make(GameMove *move, int arm, const AimMark *mark, Vec reach,
                 const MoveContext *context);
