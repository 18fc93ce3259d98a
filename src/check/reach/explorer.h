// One look at a whole level, under way: what the files of this folder share.
//
// Each `_go_on` below is a stage. It does a little work or begins an errand, and is false if it has
// nothing to do for now. reach.c always calls the first stage that has.
#pragma once

#include "graph.h"
#include "hash_set.h"
#include "priority_queue.h"
#include "reach.h"

// One edge that takes a coin.
typedef struct {
    int32_t edge;
    int32_t next; // of the same coin
} Taking;

typedef struct {
    int32_t first_taking;
    bool is_taken;   // by a player who had not died
    bool is_retried; // an errand has looked for a safer way to take it...
    bool is_sought;  // ...or is looking now
} CoinNotes;

typedef struct {
    Place place;
    int32_t edge;
} FoundPlace;

typedef enum { RESPAWN_NEW, RESPAWN_DYING, RESPAWN_PLAYED, RESPAWN_FINE, RESPAWN_TRAP } RespawnStep;

// The spawn or a checkpoint, and how far respawns.c has got with it.
typedef struct {
    int checkpoint;  // -1 for the spawn
    int32_t touched; // a node
    RespawnStep step;
    Trap trap;      // that it would be
    int32_t anchor; // where the player would come to rest; or NONE
    int32_t played; // the node of a real death, and then of the player who came back; or NONE
    int tries;      // of those
} Respawn;

struct Explorer {
    Model *model;
    ReachGuide hooks; // the model's, if any
    ReachQuestion question;
    Budget budget;
    void *game;
    DistanceField field; // these two only if the model has a Guide
    Targets targets;
    int first_checkpoint; // among those
    int32_t settled_tick; // 0 if there are no creatures
    bool is_prepared, has_route, is_cut_short;

    ReachGraph graph;
    HashSet anchor_keys; // numbered as `anchors` is
    NodeList anchors;
    HashSet seen;           // the keys of other nodes
    PriorityQueue unswept;  // the earliest first
    PriorityQueue suspects; // anchors that may be traps, the nearest to the goal first
    PriorityQueue unlinked; // the same order, for gaps.c
    int twin_count, anchors_linked;

    HashSet tiles; // that have been stood on
    FoundPlace *places;
    CoinNotes *coins;
    Taking *takings;
    Respawn *respawns;
    int place_count, taking_count, respawn_count;

    struct Errand *errand;       // or NULL
    struct Unreached *unreached; // each of these three belongs to the stage of its name
    struct Fragile *fragile;
    struct Confirmation *confirmation;
    int next_coin_task, next_respawn;
};

bool sweep_go_on(Explorer *explorer);
bool errand_go_on(Explorer *explorer);
bool route_go_on(Explorer *explorer);
bool suspects_go_on(Explorer *explorer);
bool unreached_go_on(Explorer *explorer);
bool fragile_go_on(Explorer *explorer);
bool gaps_go_on(Explorer *explorer);
bool coins_go_on(Explorer *explorer);
bool respawns_go_on(Explorer *explorer);
bool confirm_go_on(Explorer *explorer);

void errand_end(Explorer *explorer);
void unreached_free(Explorer *explorer);
void fragile_free(Explorer *explorer);
bool confirm_end(Explorer *explorer); // true if all that is needed was replayed, and agreed

// The answers as they stand. The first also gives the edge that it rests on, or NONE.
CoinReach coin_reach(const Explorer *explorer, int coin, int32_t *edge);
void traps_list(Explorer *explorer, Reach *reach);

static inline ReachNode *explorer_node(const Explorer *explorer, int32_t index)
{
    return &explorer->graph.nodes[index];
}

static inline double explorer_units(const Explorer *explorer, double units)
{
    return units * explorer->model->scale.px;
}

static inline Wear wear_of(const Explorer *explorer, void *game)
{
    return explorer->settled_tick > 0 ? explorer->hooks.wear(game) : (Wear){0};
}

static inline void explorer_queue(Explorer *explorer, int32_t index)
{
    ReachNode *node = explorer_node(explorer, index);
    node->is_queued = true;
    queue_push(&explorer->unswept,
               (QueueEntry){(uint64_t)node->tick << 32 | (uint32_t)index, index},
               &explorer->budget);
}

// The nearest to the goal comes out first.
static inline void explorer_queue_by_distance(Explorer *explorer, PriorityQueue *queue,
                                              int32_t index)
{
    const DistanceField *field = &explorer->field;
    Vec position = explorer_node(explorer, index)->at.position;
    uint64_t distance = field->distances ? field->distances[field_cell(field, position)] : 0;
    queue_push(queue, (QueueEntry){distance << 32 | (uint32_t)index, index}, &explorer->budget);
}
