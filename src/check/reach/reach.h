// Questions about the whole of a level, and not just one way through it: which coins and places can
// be reached, and where the player can be stuck.
#pragma once

#include "search.h"

typedef enum { COIN_UNREACHED, COIN_ONLY_BY_DYING, COIN_REACHED } CoinReach;

// Somewhere that the player can stand on fixed ground.
typedef struct {
    Vec centre; // of the player
    Direction down;
} Place;

// Somewhere from which the goal is lost for good: it cannot be reached, and dying, where that is
// possible, does not help.
typedef struct {
    Vec centre; // of the player
    Direction down;
    bool is_checkpoint;
} Trap;

typedef struct {
    CoinReach *coins; // one for each of the level's, in its order
    Trap *traps;
    Place *places; // one for each tile
    int coin_count, trap_count, place_count;
    bool finished; // no limit cut it short
} Reach;

// Traps are looked for only `with_traps`, and only make sense in a level that can be beaten.
Reach reach_level(const Level *level, const Tuning *tuning, bool with_traps, SearchLimits limits);
void reach_free(Reach *reach);

static inline int reach_count_coins(const Reach *reach, CoinReach kind)
{
    int count = 0;
    for (int i = 0; i < reach->coin_count; i++) {
        count += reach->coins[i] == kind;
    }
    return count;
}
