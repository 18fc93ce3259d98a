#include "world.h"

void world_start(World *world, const Level *level, const Tuning *tuning)
{
    *world = (World){0};
    movers_start(&world->movers, level);
    world->player = player_start(level, world->movers.platforms, tuning);
}

INLINE_ALL_CALLS void world_step(World *world, const Level *level, const Tuning *tuning,
                                 Input input, Events *events)
{
    *events = (Events){0};
    world->tick++;
    movers_step(&world->movers, level, tuning);
    MoversView movers = movers_view(&world->movers);
    player_step(&world->player, &world->purse, &movers, level, tuning, input, events);
}
