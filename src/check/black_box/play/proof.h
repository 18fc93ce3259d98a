// Nothing is believed of a black box until it has been played in fresh copies.
#pragma once

#include "../game_check.h"
#include "copy_pool.h"

// Plays the inputs in two fresh copies, and gives the first's playthrough and where the two part.
// Free the playthrough either way. False if the pool has stopped.
bool proof_play(CopyPool *pool, InputList inputs, Playthrough *play, Parting *parting);

// Finds out why a driver did not get, by these inputs, to where they led before. It gives
// PARTED_NEVER if that does not happen again.
Parting proof_diagnose(CopyPool *pool, Driver *driver, InputList inputs);
