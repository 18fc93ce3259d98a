// Play with no aim, to see what a game does.
#pragma once

#include "copy_pool.h"

// Adds some seconds of every button at random.
void flail_add(InputList *inputs, const GameInfo *info);

// Flails, and has the pool leave out the parts of the game's key that never rest. True if there are
// any, since whatever was played before then has other keys.
bool flail_for_key_filter(CopyPool *pool);
