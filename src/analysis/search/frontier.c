#include "frontier.h"

#include "heap.h"

#include <stdlib.h>

typedef struct {
    uint32_t parent;
    uint16_t ticks;
    Input input;
} Step;

typedef struct {
    uint64_t rank; // the cost, and then the step
    uint32_t node;
} Entry;

Frontier frontier_new(void)
{
    return (Frontier){.steps.item_size = sizeof(Step),
                      .nodes.item_size = sizeof(Node),
                      .spare_nodes.item_size = sizeof(uint32_t),
                      .heap.item_size = sizeof(Entry)};
}

void frontier_free(Frontier *frontier, Budget *budget)
{
    pile_free(&frontier->steps, budget);
    pile_free(&frontier->nodes, budget);
    pile_free(&frontier->spare_nodes, budget);
    pile_free(&frontier->heap, budget);
}

uint32_t frontier_add_step(Frontier *frontier, uint32_t parent, Input input, int ticks,
                           Budget *budget)
{
    Step *step = pile_add(&frontier->steps, budget);
    if (!step) {
        return NO_STEP;
    }
    *step = (Step){parent, (uint16_t)ticks, input};
    return (uint32_t)frontier->steps.count - 1;
}

void frontier_push(Frontier *frontier, const Node *node, uint32_t cost, Budget *budget)
{
    bool reuse = frontier->spare_nodes.count > 0;
    if (!(reuse || pile_add(&frontier->nodes, budget)) || !pile_add(&frontier->heap, budget)) {
        return;
    }
    Entry entry = {(uint64_t)cost << 32 | node->step,
                   reuse ? ((uint32_t *)frontier->spare_nodes.items)[--frontier->spare_nodes.count]
                         : (uint32_t)frontier->nodes.count - 1};
    ((Node *)frontier->nodes.items)[entry.node] = *node;

    Entry *heap = frontier->heap.items;
    size_t at = frontier->heap.count - 1;
    for (; at > 0 && entry.rank < heap[(at - 1) / 2].rank; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

bool frontier_pop(Frontier *frontier, Node *node, Budget *budget)
{
    uint32_t *spare = frontier->heap.count > 0 ? pile_add(&frontier->spare_nodes, budget) : NULL;
    if (!spare) {
        return false;
    }
    Entry *heap = frontier->heap.items;
    *spare = heap[0].node;
    *node = ((Node *)frontier->nodes.items)[heap[0].node];

    size_t count = --frontier->heap.count;
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].rank < heap[child].rank;
        if (heap[count].rank < heap[child].rank) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return true;
}

Script frontier_route(const Frontier *frontier, uint32_t step)
{
    const Step *steps = frontier->steps.items;
    Step *backward = NULL;
    int count = 0;
    for (; step != NO_STEP; step = steps[step].parent) {
        *APPEND(backward, count) = steps[step];
    }
    Script route = {0};
    while (count-- > 0) {
        script_add(&route, backward[count].input, backward[count].ticks);
    }
    free(backward);
    return route;
}
