// Which states are alike enough to share a node, and which movers make the time matter to one.
#pragma once

#include "graph.h"

// The time between two tries at a run past something that moves.
#define PHASE_SECONDS 0.25

void likeness_start(Graph *graph);
uint64_t likeness_key(Graph *graph, const State *state);

// The longest that any mover near the player takes to come round again; 0 if there is none.
double likeness_cycle_seconds(Graph *graph, const State *state);

// The platform that the player stands on, or -1.
int likeness_deck(Graph *graph, const State *state);
