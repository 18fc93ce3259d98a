#include "priority_queue.h"

#include "array.h"

bool queue_push(PriorityQueue *queue, QueueEntry entry, Budget *budget)
{
    if (queue->count == queue->most_count &&
        !TRY_APPEND(queue->entries, queue->most_count, budget, entry)) {
        return false;
    }
    QueueEntry *entries = queue->entries;
    size_t at = queue->count++;
    for (; at > 0 && entry.rank < entries[(at - 1) / 2].rank; at = (at - 1) / 2) {
        entries[at] = entries[(at - 1) / 2];
    }
    entries[at] = entry;
    return true;
}

bool queue_pop(PriorityQueue *queue, QueueEntry *entry)
{
    if (queue->count == 0) {
        return false;
    }
    QueueEntry *entries = queue->entries;
    *entry = entries[0];
    size_t last = --queue->count;
    size_t at = 0;
    for (size_t child = 1; child < last; child = 2 * at + 1) {
        child += child + 1 < last && entries[child + 1].rank < entries[child].rank;
        if (entries[last].rank < entries[child].rank) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = entries[last];
    return true;
}

void queue_free(PriorityQueue *queue, Budget *budget)
{
    ARRAY_RELEASE(queue->entries, queue->most_count, budget);
    queue->count = 0;
}
