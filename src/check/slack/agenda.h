// The nodes whose ways are to be looked at again: those that stand to get the most slack first, and
// of those, the one that has waited longest, which keeps routes short.
#pragma once

#include "search/budget.h"

#include <stdint.h>

typedef struct {
    int slack; // the most that the node can have gained
    int node;
    int64_t order; // in which they were added
} Visit;

// An agenda is a pile of Visits, kept as a binary heap. False if there is no room.
bool agenda_add(Pile *agenda, Visit visit, Budget *budget);

// The agenda must not be empty.
Visit agenda_take(Pile *agenda);
