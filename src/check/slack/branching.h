// Grows a HopSearch's tree: holds some buttons from a branch, and adds the branches on the way.
#pragma once

#include "hop_search.h"

// `branch` has the parent and the buttons, and what else the new branches start with.
void branching_follow(HopSearch *search, Branch branch);

// Whether the stepper's state is new for this branch, which it then no longer is.
bool branching_claim(HopSearch *search, const Branch *branch);

// The floor that a branch has landed on, which may be a new one; or GOAL.
int branching_floor(HopSearch *search, int32_t index);
