// Sharing the level and tuning in play as a link, and playing someone else's.
#pragma once

#include "game.h"

// The part after the #, for the caller to free. A map of the user's own is left out of it.
char *game_link(const Game *game);

// The link's tuning becomes a file in links/, so the player's own is never touched. On failure it
// says why, and what was being played carries on.
bool game_open_link(Game *game, const char *fragment);
