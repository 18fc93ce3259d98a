#include "array.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// How many items an array of this many grows by before it takes another; 0 if it has room.
static size_t growth_at(size_t count)
{
    size_t lowest_bit = count & -count;
    return count < 2                 ? 1
           : count == lowest_bit     ? count / 2
           : count == 3 * lowest_bit ? count / 3
                                     : 0;
}

bool array_try_grow(void *address_of_items, size_t count, size_t item_size, Budget *budget)
{
    char *items;
    memcpy(&items, address_of_items, sizeof items);
    size_t more = growth_at(count);
    if (more > 0) {
        bool allowed = count < INT_MAX / 2 && budget_claim(budget, more * item_size); // for ints
        items = allowed ? realloc(items, (count + more) * item_size) : NULL;
        if (!items) {
            budget->spent = true;
            return false;
        }
        memcpy(address_of_items, &items, sizeof items);
    }
    memset(items + count * item_size, 0, item_size);
    return true;
}

void *array_grow(void *items, size_t count, size_t item_size)
{
    if (!array_try_grow(&items, count, item_size, &(Budget){.limit = SIZE_MAX})) {
        abort();
    }
    return items;
}

void array_release(void *items, size_t count, size_t item_size, Budget *budget)
{
    for (size_t room = 0; room < count; room += growth_at(room)) {
        budget->used -= growth_at(room) * item_size;
    }
    free(items);
}
