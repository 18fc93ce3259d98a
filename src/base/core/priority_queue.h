// A priority queue, kept as a binary heap. Start it zeroed.
#pragma once

#include "budget.h"

#include <stdint.h>

typedef struct {
    uint64_t rank; // the lowest comes out first
    int32_t item, detail;
} QueueEntry;

typedef struct {
    QueueEntry *entries;
    size_t count, most_count; // now, and ever
} PriorityQueue;

// False if the budget has no room for it.
bool queue_push(PriorityQueue *queue, QueueEntry entry, Budget *budget);
bool queue_pop(PriorityQueue *queue, QueueEntry *entry); // false if it is empty
void queue_free(PriorityQueue *queue, Budget *budget);
