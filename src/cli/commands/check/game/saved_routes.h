// Between a GameReplay, which goes by names, and a game as it is today, which goes by numbers.
#pragma once

#include "black_box/game_check.h"
#include "game_replay.h"

// With today's buttons. One that the game has lost is left out, with a warning on `path`.
GameRoutes saved_routes_of(const GameReplay *replay, const GameInfo *info, const char *path,
                           Problems *problems);

// The value that a key had when the routes were saved, or NaN.
double saved_value_of(const GameReplay *replay, const char *key);

// Whether the saved routes took a coin that is still there, and that the report has not reached.
bool saved_routes_take_more(const GameReplay *replay, const GameReport *report);

// All but which game it is. If coins were not asked for, the saved routes to them are kept.
GameReplay saved_routes_from(const GameReport *report, const GameReplay *saved);
