#include "playback.h"

void playback_begin(Playback *playback, const Level *level, const Tuning *tuning,
                    const Script *route)
{
    *playback = (Playback){level, tuning, *route};
    world_start(&playback->world, level, tuning);
}

void playback_trace(Playback *playback, Vec *points, int room)
{
    playback->points = points;
    playback->point_ticks = script_ticks(&playback->route) / (room - 2) + 1;
    if (playback->route.count > 0) {
        points[playback->point_count++] = playback->world.player.body.position;
    }
}

static bool is_over(const Playback *playback)
{
    return playback->world.tick >= script_ticks(&playback->route) ||
           playback->world.player.state == PLAYER_FINISHED;
}

bool playback_go_on(Playback *playback)
{
    World *world = &playback->world;
    for (int i = 0; i < TICKS_A_SLICE && !is_over(playback); i++) {
        Input input = script_input(&playback->route, world->tick);
        Events events;
        world_step(world, playback->level, playback->tuning, input, &events);
        script_add(&playback->played, input, 1);
        playback->leaves_top |= body_is_above(&world->player.body, playback->level);
        playback->has_died |= world->player.state == PLAYER_DEAD;
        if (playback->points && (world->tick % playback->point_ticks == 0 || is_over(playback))) {
            playback->points[playback->point_count++] = world->player.body.position;
        }
    }
    return !is_over(playback);
}

bool playback_end(Playback *playback, SearchResult *result)
{
    bool won = playback->world.player.state == PLAYER_FINISHED;
    if (won && result) {
        result->verdict = VERDICT_BEATABLE;
        result->route = playback->played;
        result->leaves_top = playback->leaves_top;
        result->closest = playback->world.player.body.position;
        playback->played = (Script){0};
    }
    script_free(&playback->played);
    playback->level = NULL;
    return won;
}

int route_points(const Level *level, const Tuning *tuning, const Script *route, Vec *points,
                 int room)
{
    Playback playback;
    playback_begin(&playback, level, tuning, route);
    playback_trace(&playback, points, room);
    while (playback_go_on(&playback)) {
    }
    playback_end(&playback, NULL);
    return playback.point_count;
}
