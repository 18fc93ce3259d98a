// A limit on the memory that one piece of work may use. Work that has one, such as a search, is
// refused memory and carries on, where anything else would abort.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t used, limit;
    bool spent; // something was refused, and so will everything be from now on
} Budget;

static inline bool budget_claim(Budget *budget, size_t bytes)
{
    budget->spent |= bytes > budget->limit - budget->used;
    budget->used += budget->spent ? 0 : bytes;
    return !budget->spent;
}
