// Every state that a search has kept, each with the input that led to it from an earlier one, and
// the queues of those still to be tried.
#pragma once

#include "budget.h"
#include "player/player.h"
#include "script.h"

#define NO_NODE UINT32_MAX

typedef struct {
    Player player;
    int32_t tick;
    uint32_t parent;
    uint32_t next_in_cell; // of the field
    Input input;           // held all the way from the parent
    bool carried_on;       // holding it for longer has been tried already
    bool committed;        // part of a jump that is followed to its end, whatever was seen before
    short mover;           // if it is new only by where this mover is; else -1
} Node;

// They are kept in pages, since copying them all to a larger array would take many frames.
enum { NODES_A_PAGE = 512 };

typedef struct {
    Pile pages; // of pointers
    size_t count;
} Archive;

static inline Node *node_at(const Archive *nodes, uint32_t index)
{
    return ((Node **)nodes->pages.items)[index / NODES_A_PAGE] + index % NODES_A_PAGE;
}

// A new, unset node; or NULL if the budget is spent.
Node *archive_add(Archive *nodes, Budget *budget);
void archive_free(Archive *nodes, Budget *budget);

// The inputs from the first node to this one.
Script archive_route(const Archive *nodes, uint32_t index);

// Something to try from a node: every input, or if `wait_ticks` is set, none for that long.
typedef struct {
    uint32_t cost, node;
    int32_t wait_ticks;
} Turn;

// A queue is a Pile of Turns. The lowest cost comes out first; of equal ones, the latest node.
void queue_push(Pile *queue, Turn turn, Budget *budget);
bool queue_pop(Pile *queue, Turn *turn);
