#include "budget.h"

#include <stdlib.h>

bool budget_claim(Budget *budget, size_t bytes)
{
    budget->spent |= bytes > budget->limit - budget->used;
    budget->used += budget->spent ? 0 : bytes;
    return !budget->spent;
}

void *pile_add(Pile *pile, Budget *budget)
{
    if (pile->count == pile->room) {
        size_t more = pile->room / 2 + 16;
        void *items = budget_claim(budget, more * pile->item_size)
                          ? realloc(pile->items, (pile->room + more) * pile->item_size)
                          : NULL;
        if (!items) {
            budget->spent = true;
            return NULL;
        }
        pile->items = items;
        pile->room += more;
    }
    return (char *)pile->items + pile->count++ * pile->item_size;
}

void pile_free(Pile *pile, Budget *budget)
{
    budget->used -= pile->room * pile->item_size;
    free(pile->items);
    *pile = (Pile){.item_size = pile->item_size};
}
