// Offering back the drafts of games that have ended. A value that has been saved since a draft was
// written overrules the draft's, so restoring never undoes a save.
#pragma once

#include "game.h"

// Fills `game->offered`, and removes the drafts that have nothing left to offer.
void left_drafts_find(Game *game);

// Whether one of those offered is of the tuning in force.
bool left_drafts_change_active(const Game *game);

// Puts the offered changes back as unsaved ones, and in force. Each draft is one step of undo.
void left_drafts_restore(Game *game);
void left_drafts_discard(Game *game);

// Leaves them for another game.
void left_drafts_forget(Game *game);
