// Lets threads take turns at something that they share, in an order that is the same on every run.
// Each has a clock that counts its work and not the time, and the turn goes to the earliest clock.
#pragma once

#include <stdint.h>

typedef struct Turns Turns;

Turns *turns_new(int count); // every clock starts at 0
void turns_free(Turns *turns);

// Waits until it is this one's turn, which lasts until its clock next moves.
void turns_wait(Turns *turns, int who);

// Call this before the work, so that the others can go on meanwhile.
void turns_advance(Turns *turns, int who, int64_t work);
void turns_leave(Turns *turns, int who); // for good
