// Playing a route that has been found.
#include "search.h"

bool route_accept(Finding *finding, const Level *level, const Tuning *tuning, const Script *route)
{
    World world;
    world_start(&world, level, tuning);
    Script played = {0};
    bool leaves_top = false;
    while (world.tick < script_ticks(route) && world.player.state != PLAYER_FINISHED) {
        Input input = script_input(route, world.tick);
        Events events;
        world_step(&world, level, tuning, input, &events);
        script_add(&played, input, 1);
        leaves_top |= body_is_above(&world.player.body, level);
    }
    if (world.player.state != PLAYER_FINISHED) {
        script_free(&played);
        return false;
    }
    finding->verdict = VERDICT_BEATABLE;
    finding->route = played;
    finding->leaves_top = leaves_top;
    finding->closest = world.player.body.position;
    return true;
}

int route_points(const Level *level, const Tuning *tuning, const Script *route, Vec *points,
                 int room)
{
    int64_t ticks = script_ticks(route);
    int64_t every = ticks / (room - 2) + 1;
    World world;
    world_start(&world, level, tuning);
    int count = 0;
    while (ticks > 0 && world.tick <= ticks) {
        if (world.tick % every == 0 || world.tick == ticks) {
            points[count++] = world.player.body.position;
        }
        Events events;
        world_step(&world, level, tuning, script_input(route, world.tick), &events);
    }
    return count;
}
