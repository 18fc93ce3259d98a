// Everything that play can change, and the update step, which is written out in step.c.
//
// The step does no I/O, allocates nothing and reads no clock or global, so the same inputs always
// give the same worlds. A World holds no pointers: copy one to preview, rewind or branch.
#pragma once

#include "player/player.h"
#include "things/coin.h"

typedef struct {
    int64_t tick;
    Player player;
    Coins coins;
    Movers movers; // last, since a snapshot packs them
} World;

void world_start(World *world, const Level *level, const Tuning *tuning);

// A snapshot is a World without the room that its level does not use, for keeping many.
size_t snapshot_size(const Level *level);
void snapshot_save(void *snapshot, const World *world, const Level *level);
void snapshot_restore(World *world, const void *snapshot, const Level *level);

// Advances by 1 / tick_rate seconds, and overwrites `events` with what happened.
void world_step(World *world, const Level *level, const Tuning *tuning, Input input,
                Events *events);
