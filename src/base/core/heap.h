// Memory from the heap, for loading and never for the step. Every input has a size limit, so
// running out of memory is not the user's doing and aborts. (The binary heap is priority_queue.h.)
#pragma once

#include "array.h"

// `count` zeroed items.
void *heap_alloc(size_t count, size_t item_size);

void *heap_resize(void *memory, size_t size);
void *heap_copy(const void *memory, size_t size);
char *heap_string(const char *text);
