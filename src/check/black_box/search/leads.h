// Follows the atlas, where it knows a way to what the search wants.
#pragma once

#include "choice.h"

// The cell from which the way is shortest, less what has been tried there. It is -1 if there is
// none, and more and more often while the atlas keeps failing.
int leads_pick_cell(GameSearch *search);

// Makes the choice's move the next link of the way. False if it is to be some other move.
bool leads_follow(Choice *choice, GameSearch *search, const MoveContext *context);

// Notes whether a link has led as far along the way as it should have.
void leads_judge(GameSearch *search, int link, const GameNode *now, Finds finds);
