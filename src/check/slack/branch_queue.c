#include "branch_queue.h"

#include "array.h"

// A rank is an item's place in its area's crowd, and more for its cost and its distance.
enum { RANKS_A_COST = 6, RANKS_A_COST_SQUARED = 2, RANKS_A_CELL = 3 };
enum { TURNS = 3 }; // of which the even queue has one

int branch_queue_add(BranchQueue *queue, int32_t item, uint64_t area, int cost, uint32_t distance,
                     Budget *budget)
{
    queue->areas.is_numbered = true;
    int64_t number = hash_set_number(&queue->areas, area, budget);
    bool is_new = number == (int64_t)queue->area_count;
    if (number < 0 || number > (int64_t)queue->area_count || // memory ran out for an earlier one
        (is_new && !TRY_APPEND(queue->counts, queue->area_count, budget, (AreaCount){0}))) {
        return MOST_CROWD;
    }
    uint32_t *counts = queue->counts[number].by_cost;
    cost = cost < MOST_COST ? cost : MOST_COST;
    int crowd = !is_new;
    for (int i = 0; i <= cost; i++) {
        crowd += (int)counts[i];
    }
    if (crowd >= MOST_CROWD) {
        return crowd;
    }
    uint64_t rank =
        (uint64_t)crowd + (uint64_t)cost * (RANKS_A_COST + (uint64_t)cost * RANKS_A_COST_SQUARED);
    counts[cost]++;
    queue_push(&queue->even, (QueueEntry){rank << 32 | (uint32_t)item, item}, budget);
    rank += (uint64_t)distance * RANKS_A_CELL;
    queue_push(&queue->greedy, (QueueEntry){rank << 32 | (uint32_t)item, item}, budget);
    return crowd;
}

bool branch_queue_take(BranchQueue *queue, int32_t *item)
{
    QueueEntry entry;
    if (!queue_pop(queue->turn++ % TURNS == 0 ? &queue->even : &queue->greedy, &entry)) {
        return false;
    }
    *item = entry.item;
    return true;
}

void branch_queue_free(BranchQueue *queue, Budget *budget)
{
    queue_free(&queue->even, budget);
    queue_free(&queue->greedy, budget);
    hash_set_free(&queue->areas, budget);
    ARRAY_RELEASE(queue->counts, queue->area_count, budget);
}
