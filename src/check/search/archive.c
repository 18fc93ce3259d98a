#include "archive.h"

#include "heap.h"

#include <stdlib.h>

#define PAGE_BYTES (NODES_A_PAGE * sizeof(Node))

Node *archive_add(Archive *nodes, Budget *budget)
{
    if (nodes->count == nodes->pages.count * NODES_A_PAGE) {
        nodes->pages.item_size = sizeof(Node *);
        Node *page = budget_claim(budget, PAGE_BYTES) ? malloc(PAGE_BYTES) : NULL;
        Node **slot = page ? pile_add(&nodes->pages, budget) : NULL;
        if (!slot) {
            free(page);
            budget->spent = true;
            return NULL;
        }
        *slot = page;
    }
    return node_at(nodes, (uint32_t)nodes->count++);
}

void archive_free(Archive *nodes, Budget *budget)
{
    for (size_t i = 0; i < nodes->pages.count; i++) {
        free(((Node **)nodes->pages.items)[i]);
        budget->used -= PAGE_BYTES;
    }
    pile_free(&nodes->pages, budget);
}

Script archive_route(const Archive *nodes, uint32_t index)
{
    uint32_t *backward = NULL;
    int count = 0;
    for (; node_at(nodes, index)->parent != NO_NODE; index = node_at(nodes, index)->parent) {
        *APPEND(backward, count) = index;
    }
    Script route = {0};
    while (count-- > 0) {
        const Node *node = node_at(nodes, backward[count]);
        script_add(&route, node->input, node->tick - node_at(nodes, node->parent)->tick);
    }
    free(backward);
    return route;
}

static bool comes_before(Turn a, Turn b)
{
    return a.cost != b.cost ? a.cost < b.cost : a.node > b.node;
}

void queue_push(Pile *queue, Turn turn, Budget *budget)
{
    if (!pile_add(queue, budget)) {
        return;
    }
    Turn *heap = queue->items;
    size_t at = queue->count - 1;
    for (; at > 0 && comes_before(turn, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = turn;
}

bool queue_pop(Pile *queue, Turn *turn)
{
    if (queue->count == 0) {
        return false;
    }
    Turn *heap = queue->items;
    *turn = heap[0];
    size_t count = --queue->count;
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (comes_before(heap[count], heap[child])) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return true;
}
