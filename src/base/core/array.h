// A growable array is a pointer and a count. Its room follows from its count (1, 2, 3, 4, 6, 8, 12,
// 16 and so on), so it must start as NULL and grow only through this file.
#pragma once

#include "budget.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Adds a zeroed item and yields its address. Earlier items may move. Free the array with `free`.
#define APPEND(items, count)                                                                       \
    ((items) = array_grow((items), (size_t)(count), sizeof *(items)), &(items)[(count)++])

// Adds the last argument as an item, within a Budget. False if there is no room.
#define TRY_APPEND(items, count, budget, ...)                                                      \
    (array_try_grow(&(items), (size_t)(count), sizeof *(items), budget)                            \
         ? ((items)[(count)++] = (__VA_ARGS__), true)                                              \
         : false)

// Empties an array that grew within a Budget, and gives its memory back.
#define ARRAY_RELEASE(items, count, budget)                                                        \
    (array_release((items), (size_t)(count), sizeof *(items), budget), (items) = NULL, (count) = 0)

// What the macros call. Use them directly for items whose size is known only at run time.
void *array_grow(void *items, size_t count, size_t item_size);
bool array_try_grow(void *address_of_items, size_t count, size_t item_size, Budget *budget);
void array_release(void *items, size_t count, size_t item_size, Budget *budget);
