#include "world.h"

#include "player/life.h"

#include <string.h>

void world_start(World *world, const Level *level, const Tuning *tuning)
{
    *world = (World){0};
    movers_start(&world->movers, level);
    world->player = life_start(level, world->movers.platforms, tuning);
}

#define UNPACKED_SIZE offsetof(World, movers.platforms)

size_t snapshot_size(const Level *level)
{
    return UNPACKED_SIZE + movers_packed_size(level);
}

void snapshot_save(void *snapshot, const World *world, const Level *level)
{
    memcpy(snapshot, world, UNPACKED_SIZE);
    movers_pack((char *)snapshot + UNPACKED_SIZE, &world->movers, level);
}

void snapshot_restore(World *world, const void *snapshot, const Level *level)
{
    memcpy(world, snapshot, UNPACKED_SIZE);
    movers_unpack(&world->movers, (const char *)snapshot + UNPACKED_SIZE, level);
}
