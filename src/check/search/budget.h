// The memory that one search may use.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t used, limit;
    bool spent; // something was refused
} Budget;

// An array that grows within a budget.
typedef struct {
    void *items;
    size_t item_size, count, room;
} Pile;

bool budget_claim(Budget *budget, size_t bytes);

// The address of a new, unset item; or NULL if the budget is spent. Earlier items may have moved.
void *pile_add(Pile *pile, Budget *budget);
void pile_free(Pile *pile, Budget *budget);
