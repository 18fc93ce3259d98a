// Use this and never qsort. Each C library leaves equal items in an order of its own, and the order
// of a map's objects is part of the level, and so of every replay.
#pragma once

#include <stddef.h>

// Equal items stay in the order that they were in. With no items, `items` may be NULL.
void sort_stably(void *items, size_t count, size_t item_size,
                 int (*compare)(const void *a, const void *b));
