// Every state that a search has kept, each with the input that led to it from an earlier one.
#pragma once

#include "model.h"
#include "script.h"

#define NO_NODE UINT32_MAX

// The model's saved state comes straight after it in memory.
typedef struct {
    Situation at;
    int32_t tick;
    uint32_t parent;
    uint32_t next_in_cell; // of the search's grid
    Input input;           // held all the way from the parent
    bool carried_on : 1;   // holding it for longer has been tried already
    bool committed : 1;    // part of a jump that is followed to its end, whatever was seen before
    bool is_timed : 1;     // it is new only by where something that moves is
} Node;

// Nodes are kept in pages, since copying them all to a larger array would take many frames.
typedef struct {
    size_t node_size;   // with its state
    unsigned page_bits; // a page has 2 to the power of this many
    char **pages;
    size_t page_count, count;
} Tree;

Tree tree_new(size_t state_size);
void tree_free(Tree *tree);

// Copies a node and its state into the tree. Returns its index, or NO_NODE if there is no room.
uint32_t tree_add(Tree *tree, const Node *node, uint32_t parent, Budget *budget);

// The inputs from the first node to this one.
Script tree_route(const Tree *tree, uint32_t index);

static inline Node *node_at(const Tree *tree, uint32_t index)
{
    size_t in_page = index & ((1U << tree->page_bits) - 1);
    return (Node *)(tree->pages[index >> tree->page_bits] + in_page * tree->node_size);
}

static inline const void *node_state(const Node *node)
{
    return node + 1;
}
