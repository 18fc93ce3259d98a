#include "heap.h"

#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        abort();
    }
    return memory;
}

void *heap_alloc(size_t count, size_t item_size)
{
    return or_abort(calloc(count ? count : 1, item_size));
}

void *heap_resize(void *memory, size_t size)
{
    return or_abort(realloc(memory, size));
}

void *heap_copy(const void *memory, size_t size)
{
    return memcpy(heap_alloc(size, 1), memory, size);
}

char *heap_string(const char *text)
{
    return heap_copy(text, strlen(text) + 1);
}
