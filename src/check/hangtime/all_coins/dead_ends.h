// What a tour has learned from its failures: the parts of the level that it must not enter until it
// has certain coins, such as all that lies below a drop with no way back up.
#pragma once

#include "coin_set.h"
#include "hash_set.h"

typedef struct {
    HashSet places;       // all that a search stood on, which found no more coins to take
    CoinSet within_reach; // from those places
    CoinSet taken;        // when that search began
} DeadEnd;

// Start it zeroed, but for `coins`.
typedef struct {
    DeadEnd *items;
    int count;
    int coins; // in the level
} DeadEnds;

// Whether a player who has `taken` these coins must keep out of it. That is so if one is missing
// that is not within reach there, or if the player has no more than when it led nowhere.
bool dead_end_is_shut(const DeadEnd *end, const CoinSet *taken, int coins);

// The latest that is shut, and has this place; or NULL.
const DeadEnd *dead_end_at(const DeadEnds *ends, uint64_t place, const CoinSet *taken);

// The coins to go for next. While dead ends are shut, they are those that the most of them need.
CoinSet dead_ends_wanted(const DeadEnds *ends, const CoinSet *taken);

void dead_ends_forget(DeadEnds *ends, Budget *budget);
