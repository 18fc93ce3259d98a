// Questions about the whole of a level, and not just one way through it.
#pragma once

#include "search.h"

// Somewhere from which the goal is lost for good: it cannot be reached, and dying, where that is
// possible, does not help.
typedef struct {
    Vec centre; // of the player
    Direction down;
    bool is_checkpoint;
} Trap;

typedef struct {
    int *lost_coins; // indexes into the level's coins
    Trap *traps;
    int lost_coin_count, trap_count;
    bool finished; // no limit cut it short
} Audit;

// Traps are looked for only `with_traps`, and only make sense in a level that can be beaten.
Audit audit_level(const Level *level, const Tuning *tuning, bool with_traps, SearchLimits limits);
void audit_free(Audit *audit);
