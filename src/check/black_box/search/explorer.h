// One copy's part in a search: it chooses a move, plays it, and adds what came of it.
#pragma once

#include "search_parts.h"

// Returns when the search has ended.
void explorer_run(GameSearch *search, Driver *driver);

// Moves `at` on by a tick, and lets the archive and the search see it.
void explorer_note_tick(GameSearch *search, GameNode *at, const Input *played, Sighting seen,
                        const CoinSet *coins, Finds *finds);
