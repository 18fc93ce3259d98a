// The levels that the operands of `hangtime check` stand for.
#pragma once

#include "command.h"

typedef struct {
    Names levels;
} Roster;

// Call roster_free whether or not this succeeds.
bool roster_make(Roster *roster, Invocation *invocation);
void roster_free(Roster *roster);
