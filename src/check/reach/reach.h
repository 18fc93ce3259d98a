// Questions about the whole of a level, and not just one way through it: which coins and places can
// be reached, and where the player can be stuck. It knows the game only as a Model.
//
// It grows a graph (graph.h). sweep.c tries plain moves from every node, which is cheap and finds
// most of the level. Whatever that leaves in doubt gets a real search, an errand (errand.h), whose
// routes join the graph. Last, confirm.c replays all that the answers rest on.
#pragma once

#include "search/model_search.h"

typedef enum { COIN_UNREACHED, COIN_ONLY_BY_DYING, COIN_REACHED } CoinReach;

// Somewhere that the player can stand on fixed ground.
typedef struct {
    Vec centre; // of the player
    Direction down;
} Place;

typedef enum { TRAP_ALWAYS, TRAP_WITHOUT_CREATURE, TRAP_WHEN_LATE } TrapCause;

// Somewhere from which the goal is lost for good: it cannot be reached, and dying, where that is
// possible, does not help.
typedef struct {
    Vec centre; // of the player
    Direction down;
    bool is_checkpoint;
    TrapCause cause;
} Trap;

typedef struct {
    CoinReach *coins; // one for each of the level's, in its order, if they were asked for
    Trap *traps;
    Place *places; // one for each tile, if they were asked for
    int coin_count, trap_count, place_count;
    bool finished;      // no limit cut it short
    bool confirmed;     // all that was found has been replayed
    bool out_of_memory; // was that limit
} Reach;

// What it points to must outlast the explorer.
typedef struct {
    int coin_count; // the model's pickups; 0 to leave them out
    bool places;
    bool traps; // only if the level can be beaten

    // A route to the goal. With none, a coin counts if the player lives to stand still after it.
    const Script *route;
    bool is_won_by_coins; // the route takes them all, and the model has no goal

    const Vec *expected; // as in Question
    int expected_count;
    SearchLimits limits; // the nodes are for each search, and the rest for them all
} ReachQuestion;

// It goes on a millisecond or so at a time. The model is destroyed at the end, which may come at
// any time.
typedef struct Explorer Explorer;
Explorer *reach_begin(Model *model, ReachQuestion question);
bool reach_go_on(Explorer *explorer); // false once it is done
Reach reach_end(Explorer *explorer);
void reach_free(Reach *reach);

static inline int reach_count_coins(const Reach *reach, CoinReach kind)
{
    int count = 0;
    for (int i = 0; i < reach->coin_count; i++) {
        count += reach->coins[i] == kind;
    }
    return count;
}
