#include "timed_route.h"

#include <stdio.h>

enum { LONGEST_LAST_HOLD_SECONDS = 10 };

static void hold_until(World *world, Input input, int tick, const Level *level,
                       const Tuning *tuning)
{
    Events events;
    while (world->tick < tick && world->player.state == PLAYER_ALIVE) {
        world_step(world, level, tuning, input, &events);
    }
}

static void play_change(World *world, const TimedRoute *route, int index, const Level *level,
                        const Tuning *tuning)
{
    const TimedChange *change = &route->changes[index];
    int end = index + 1 < route->count
                  ? change[1].tick
                  : change->tick + tuning_ticks(tuning, LONGEST_LAST_HOLD_SECONDS);
    hold_until(world, change->input, end, level, tuning);
}

bool timed_route_wins(const TimedRoute *route, const Level *level, const Tuning *tuning)
{
    World world;
    world_start(&world, level, tuning);
    for (int i = 0; i < route->count; i++) {
        play_change(&world, route, i, level, tuning);
    }
    return world.player.state == PLAYER_FINISHED;
}

void timed_route_print(const TimedRoute *route, const Level *level, const Tuning *tuning)
{
    World world;
    world_start(&world, level, tuning);
    for (int i = 0; i < route->count; i++) {
        const TimedChange *change = &route->changes[i];
        Vec at = world.player.body.position;
        const char *arrow = change->input & LEFT ? "left" : change->input & RIGHT ? "right" : "-";
        printf("  tick %3d at %6.1f, %6.1f: %-5s %-4s", change->tick, at.x, at.y, arrow,
               change->input & JUMP ? "jump" : "");
        if (i > 0) {
            printf("  window %d to %d", change->first, change->last);
        }
        printf("\n");
        play_change(&world, route, i, level, tuning);
    }
    printf("  tick %3d: the goal\n", (int)world.tick);
}

void timed_route_free(TimedRoute *route)
{
    free(route->changes);
    *route = (TimedRoute){0};
}
