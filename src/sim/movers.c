#include "movers.h"

#include "gravity.h"
#include "platform.h"

void movers_start(Movers *movers, const Level *level)
{
    movers->time = 0;
    for (int i = 0; i < level->route_count; i++) {
        movers->platforms[i] = platform_start(&level->routes[i]);
    }
    for (int i = 0; i < level->walker_count; i++) {
        Walker *walker = &movers->walkers[i];
        *walker = walker_start(&level->walkers[i]);
        walker->down = gravity_at(level, walker->body.position, false);
    }
    for (int i = 0; i < level->ball_count; i++) {
        movers->balls[i] = ball_start(&level->balls[i]);
    }
}

void movers_step(Movers *movers, const Level *level, const Tuning *tuning)
{
    Stage stage = stage_of(level, movers->platforms, tuning);
    movers->time += stage.dt;
    for (int i = 0; i < level->route_count; i++) {
        platform_step(&movers->platforms[i], &level->routes[i], movers->time);
    }
    for (int i = 0; i < level->walker_count; i++) {
        walker_step(&movers->walkers[i], &level->walkers[i], &stage);
    }
    for (int i = 0; i < level->ball_count; i++) {
        ball_step(&movers->balls[i], &level->balls[i], &stage);
    }
}
