#include "sort.h"

#include "heap.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// A merge sort: each pass joins neighbouring sorted runs into runs of twice the length.
void sort_stably(void *items, size_t count, size_t item_size,
                 int (*compare)(const void *a, const void *b))
{
    char *bytes = items;
    char *merged = heap_alloc(count, item_size);
    size_t size = count * item_size;
    for (size_t run = item_size; run < size; run *= 2) {
        for (size_t out = 0; out < size;) {
            size_t middle = size - out > run ? out + run : size;
            size_t end = size - middle > run ? middle + run : size;
            for (size_t left = out, right = middle; out < end; out += item_size) {
                bool takes_left =
                    right == end || (left < middle && compare(bytes + left, bytes + right) <= 0);
                size_t *taken = takes_left ? &left : &right;
                memcpy(merged + out, bytes + *taken, item_size);
                *taken += item_size;
            }
        }
        memcpy(bytes, merged, size);
    }
    free(merged);
}
