// The states that have been reached, and the inputs that lead from one to another.
//
// Every node is an exact state, with an exact way to it from the start. An edge ends in a new node,
// in death or at the goal, or else it joins an anchor. An anchor is a state in which the player
// stands still. It stands for all who stand still within a unit of it, since they could step over
// and wait. Nothing else is ever taken to be alike, unless the player can find no rest at all.
//
// Whether a node has a way on spreads backward along the edges, as they are added.
#pragma once

#include "array.h"
#include "reach_guide.h"

enum { NONE = -1, GIVEN = -2 }; // in place of a node or an edge

// What a way on leads to: the goal or death, either of which frees the player; or the goal alone.
typedef enum { ENDING_ANY, ENDING_WIN, ENDING_COUNT } Ending;

typedef enum { NODE_PASSING, NODE_RUNNING, NODE_ANCHOR } NodeKind;

typedef struct {
    uint64_t needs;  // the creatures that it relies on, as in Wear
    int32_t edge;    // its first; NONE if there is no way, or GIVEN if it is known by other means
    bool given_up;   // a whole search found none
    bool is_fragile; // a quick search found none that relies on no creature
} WayOn;

typedef struct {
    Situation at;
    Wear wear;
    WayOn ways[ENDING_COUNT];
    int32_t tick;
    int32_t made_by;     // an edge; NONE for the start
    int32_t last_anchor; // on the way here; an anchor is its own
    int32_t first_in, first_out;
    int32_t visit; // the last walk over the graph that came here

    // An anchor that comes with more wear than any before it is a twin of the first.
    int32_t first_twin; // any other node is its own
    int worst_wear;     // the highest rank among a first twin and its others

    NodeKind kind;
    Input held;
    uint8_t bounces; // since the player last stood still
    bool has_died;   // on the way here
    bool is_on_fixed_ground;
    bool is_queued; // for the sweep, now or earlier
    bool is_loose;  // an anchor at which the player cannot wait in safety
    bool has_waited;
} ReachNode;

typedef struct {
    Input input;
    uint16_t ticks;
} InputRun;

typedef struct {
    uint64_t met;   // the creatures that threw or killed the player
    uint64_t lacks; // those that `to` has, and that the player who joins it may not
    Vec end;
    int32_t from, to; // `to` may be NONE
    int32_t next_in, next_out;
    int32_t first_run, run_count;
    uint32_t trace; // a hash of all that was seen on the way
    bool dies, wins;
    bool is_loose;  // it joins where the player cannot wait in safety, so it shows no way to win
    bool is_needed; // by an answer
} ReachEdge;

typedef struct {
    ReachNode *nodes;
    ReachEdge *edges;
    InputRun *runs;
    char *states;
    size_t state_size;
    int32_t node_count, edge_count, run_count;
    int32_t visits;
    Budget *budget;
} ReachGraph;

typedef struct {
    int32_t *items;
    int count;
} NodeList;

// Each returns its index, or NONE if there is no room. The caller saves a node's state.
int32_t reach_graph_add_node(ReachGraph *graph, ReachNode node);
int32_t reach_graph_add_edge(ReachGraph *graph, ReachEdge edge, const Input *inputs, int ticks);
void reach_graph_free(ReachGraph *graph);

// Notes that a node can win, though no edge shows it.
void reach_graph_give_win(ReachGraph *graph, int32_t node);

// Whether an edge begins a way on, and if so, which creatures that relies on.
bool reach_graph_leads_on(const ReachGraph *graph, const ReachEdge *edge, Ending ending,
                          uint64_t *needs);

// Adds to a list every node that would give one of those in it a way on, if it had one itself. If
// that must be `unaided` by creatures, so must the edges be. Nodes that were given up are left out.
// Afterwards, a node is in the list if its `visit` is the graph's `visits`.
void reach_graph_add_successors(ReachGraph *graph, NodeList *list, Ending ending, bool unaided);

static inline void *reach_graph_state(const ReachGraph *graph, int32_t node)
{
    return graph->states + (size_t)node * graph->state_size;
}

static inline bool node_has_way(const ReachNode *node, Ending ending)
{
    return node->ways[ending].edge != NONE;
}

static inline bool node_has_unaided_way(const ReachNode *node, Ending ending)
{
    return node_has_way(node, ending) && !node->ways[ending].needs;
}

static inline bool node_is_stuck(const ReachNode *node)
{
    return node->ways[ENDING_ANY].given_up && !node_has_way(node, ENDING_ANY);
}

static inline void node_list_add(NodeList *list, int32_t node, Budget *budget)
{
    TRY_APPEND(list->items, list->count, budget, node);
}

static inline void node_list_free(NodeList *list, Budget *budget)
{
    ARRAY_RELEASE(list->items, list->count, budget);
}
