// Fingerprints, by which a replay notices a changed level or a run that went another way, and a
// best time knows its tuning. They are stored in users' files: a new member must leave the hash of
// an old level or world as it was, by being mixed in only when it is not zero.
#pragma once

#include "mix.h"
#include "world.h"

// Covers what affects play, and nothing of how the level looks.
uint64_t level_hash(const Level *level);
uint64_t world_hash(const World *world, const Level *level);

// Covers the keys that differ from their defaults, so adding a key changes no hash.
uint64_t tuning_hash(const Tuning *tuning);
