// Allocation for loading, never for the step. Every input has a size limit, so running out of
// memory is not the user's doing and aborts.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Adds a zeroed item to a growable array, given as a pointer and a count, and yields its address.
#define APPEND(items, count)                                                                       \
    ((items) = heap_grow((items), (size_t)(count), sizeof *(items)), &(items)[(count)++])

// `count` zeroed items.
void *heap_alloc(size_t count, size_t item_size);

// Makes room for one zeroed item after `count`. The array doubles at each power of two, so it
// needs no stored capacity; it must start as NULL and grow only through this function.
void *heap_grow(void *items, size_t count, size_t item_size);

void *heap_resize(void *memory, size_t size);
void *heap_copy(const void *memory, size_t size);
char *heap_string(const char *text);
