// Which states are alike enough to share a node, and which movers make the time matter to one.
#pragma once

#include "graph.h"

// The time between two tries at a run past something that moves.
#define PHASE_SECONDS 0.25

// Gives a new graph its first nodes, up to NODE_START.
void nodes_start(SlackGraph *graph);

// The node of a state, which is added if there is none like it. Earlier nodes may move.
int node_of(SlackGraph *graph, const GraphState *state);

// The longest that any mover near the player takes to come round again; 0 if there is none.
double nearby_cycle_seconds(SlackGraph *graph, const GraphState *state);

// The platform that the player stands on, or -1.
int platform_stood_on(SlackGraph *graph, const GraphState *state);
