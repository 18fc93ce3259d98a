// Another game as a baseline records it.
#pragma once

#include "black_box/game_check.h"
#include "changes.h"

// Before the search: the goal, the coins, and the ledges that its shapes make, if it gives any.
Changes game_survey(const GameInfo *info);

// Adds the start and what was reached, and finishes the changes.
void game_survey_finish(Changes *changes, const GameReport *report);
