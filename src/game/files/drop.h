// Playing files that were dropped on the game. Whatever goes wrong is told in the toast, and what
// was being played then carries on.
#pragma once

#include "game.h"

typedef enum {
    DROP_REFUSED,
    DROP_PLAYS,  // a map, a tuning or both
    DROP_REPLAY, // which has been verified, or found to differ
    DROP_CHOICE  // of the maps in Game.dropped, for drop_play_map
} DropOutcome;

DropOutcome drop_open(Game *game, const Names *paths);
bool drop_play_map(Game *game, int map);
