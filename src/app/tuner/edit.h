// Changing the tuning in force. Nothing here touches a file.
#pragma once

#include "app.h"

// Call before a change, or before a drag that makes many, to make it one step of undo.
void edit_remember(App *app);
void edit_undo(App *app);

// A value that would make the jump impossible is refused, with a message.
void edit_set(App *app, const TuningKey *key, double value);

// Back to the saved value; NULL for every key.
void edit_reset(App *app, const TuningKey *key);

// Goes to the next or previous preset. The level's own tuning is one of the round.
void edit_pick_preset(App *app, int step);

// Puts a file on the desk in force, and keeps the one before it to flip back to.
void edit_use(App *app, int file);
void edit_flip(App *app);
