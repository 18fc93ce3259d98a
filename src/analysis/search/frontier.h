// The states still to be tried, best first, and the tree of moves that led to every state.
//
// A whole player is kept only until it has been tried. After that eight bytes remain of it: enough
// to spell out the route.
#pragma once

#include "budget.h"
#include "player/player.h"
#include "script.h"

typedef struct {
    Player player;
    int32_t tick;
    uint32_t step;  // its place in the tree
    bool committed; // part of an arc that is followed to its end, whatever was seen before
} Node;

typedef struct {
    Pile steps, nodes, spare_nodes, heap;
} Frontier;

#define NO_STEP UINT32_MAX

Frontier frontier_new(void);
void frontier_free(Frontier *frontier, Budget *budget);

// Records that holding `input` for `ticks` follows the step `parent`. Returns the new step.
uint32_t frontier_add_step(Frontier *frontier, uint32_t parent, Input input, int ticks,
                           Budget *budget);

// The lowest cost comes out first; of equal ones, the earliest step.
void frontier_push(Frontier *frontier, const Node *node, uint32_t cost, Budget *budget);
bool frontier_pop(Frontier *frontier, Node *node, Budget *budget);

// The inputs from the start to the end of `step`.
Script frontier_route(const Frontier *frontier, uint32_t step);
