// The order in which branches are tried. Effort is spread evenly over the level's areas, and within
// each the cheapest come first. Most turns go to a queue that also heads for the goal.
#pragma once

#include "hash_set.h"
#include "priority_queue.h"

enum { MOST_COST = 15, MOST_CROWD = 500 };

typedef struct {
    uint32_t by_cost[MOST_COST + 1];
} AreaCount;

// Start it zeroed.
typedef struct {
    PriorityQueue even, greedy; // each item is in both
    unsigned turn;
    HashSet areas; // numbered
    AreaCount *counts;
    size_t area_count;
} BranchQueue;

// `distance` is from the goal, in cells. Returns 0 if the area is new, and otherwise 1 more than
// the items there that cost no more. From MOST_CROWD on, the item is left out.
int branch_queue_add(BranchQueue *queue, int32_t item, uint64_t area, int cost, uint32_t distance,
                     Budget *budget);

// Each item comes out twice. False if there are none left.
bool branch_queue_take(BranchQueue *queue, int32_t *item);
void branch_queue_free(BranchQueue *queue, Budget *budget);
