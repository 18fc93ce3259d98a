// The tuner's changes to the tuning in force. Nothing here touches a file.
#pragma once

#include "game.h"

// Call before a change, or before a drag that makes many, to make it one step of undo.
void edit_remember(Game *game);
void edit_undo(Game *game);

// A value that would make the jump impossible is refused, with a message.
void edit_set(Game *game, const TuningKey *key, double value);

// Back to the saved value; NULL for every key.
void edit_reset(Game *game, const TuningKey *key);

// Drops the unsaved changes to every open file, for good.
void edit_discard_all(Game *game);

// Goes to the next or previous preset. The level's own tuning is one of the round.
void edit_pick_preset(Game *game, int step);

// Puts an open file in force, and keeps the one before it to flip back to.
void edit_use(Game *game, int file);
void edit_flip(Game *game);
