// The tuner's changes to the tuning in force. Nothing here touches a file.
#pragma once

#include "game.h"

// Call before a change, or before a drag that makes many, to make it one step of undo.
void edit_remember(Game *game);
void edit_undo(Game *game);

// A value that would make the jump impossible is refused, with a message.
void edit_set(Game *game, const TuningKey *key, double value);

// The same for a knob. A plain control is turned from where it stood at edit_remember, so that
// what it keeps still does not drift during a drag.
void edit_turn(Game *game, Knob knob, double value);

// These three are each one step of undo. Reset goes back to the saved value; NULL is every key.
void edit_reset(Game *game, const TuningKey *key);
void edit_reset_knob(Game *game, Knob knob);
void edit_adopt(Game *game, const Tuning *tuning);

// Drops the unsaved changes to every open file, for good.
void edit_discard_all(Game *game);

// Goes to the next or previous preset. The level's own tuning is one of the round.
void edit_pick_preset(Game *game, int step);

// Puts an open file in force, and keeps the one before it to flip back to.
void edit_use(Game *game, int file);
void edit_flip(Game *game);
