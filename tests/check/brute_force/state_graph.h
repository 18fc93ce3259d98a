// Every state that a level can be in, and where each input takes it in one tick. States are told
// apart to the bit, so this is only for tunings that keep the player on a small lattice, with no
// wall jump or sideways spring, and for movers that repeat exactly.
#pragma once

#include "rig.h"

// Up is left out as a second jump button, and Down since these levels give it nothing to do.
enum { GRAPH_INPUT_COUNT = 6 };
extern const Input GRAPH_INPUTS[GRAPH_INPUT_COUNT];

enum { NODE_DEAD, NODE_GOAL, NODE_START };

typedef struct {
    int (*next)[GRAPH_INPUT_COUNT]; // of each node; the dead and the goal lead to NODE_DEAD
    int count;
} StateGraph;

// False, with nothing to free, if there are more than `most_nodes`.
bool state_graph_build(StateGraph *graph, const Level *level, const Tuning *tuning, int most_nodes);
void state_graph_free(StateGraph *graph);
