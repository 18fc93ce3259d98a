// The inputs that come nearest to something that a failed search did not reach. It climbs from the
// nearest of that search's states, and knows the game only as a Model.
#pragma once

#include "search/search_state.h"

typedef struct {
    uint32_t node;
    double miss;
} NearNode;

// Set the first four. Both targets have a `step_miss`, and must stay where they are.
typedef struct {
    Search *search;
    const Target *rough; // picks the states to start from; its box is never further than its miss
    Target *exact;       // is climbed toward
    double hopeless;     // it gives up on a miss of this much that one round has not lessened

    double miss;   // of the best try, by `exact`; or 0 if the search had got there already
    Script inputs; // from the spawn; empty if there is no try

    NearNode *near;
    int near_count;
    double least_rough_miss;
    size_t nodes_seen;
    int rounds, idle_rounds;
} BestTry;

bool best_try_go_on(BestTry *best); // false once it is over
void best_try_free(BestTry *best);
