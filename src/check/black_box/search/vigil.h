// A lift or a bridge may come only every so often. So where the search is stuck, it waits once for
// a long time, and keeps a state every moment or so. Later tries from there start at any of those.
#pragma once

#include "choice.h"

// Makes the choice's move such a wait, if one is due.
bool vigil_begin(Choice *choice, GameSearch *search);

// For each tick of that move.
void vigil_note_tick(GameSearch *search, const Choice *choice, GameNode *now, const Input *played);

// Now and then, starts the choice at some moment of its cell's wait. False if it has not.
bool vigil_pick_moment(Choice *choice, GameSearch *search);
