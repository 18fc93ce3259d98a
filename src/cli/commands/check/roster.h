// The levels that the operands of `hangtime check` stand for.
#pragma once

#include "command.h"

typedef struct {
    Names levels;
    Names stems; // of their files in the --save and --map folders; no two levels share one
} Roster;

// Call roster_free whether or not this succeeds.
bool roster_make(Roster *roster, Invocation *invocation);
void roster_free(Roster *roster);
