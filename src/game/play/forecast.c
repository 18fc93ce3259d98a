#include "forecast.h"

#include "player/bend.h"

#define SECONDS_A_POINT (1.0 / 30)

Forecast forecast_law_change(const Frame *frame)
{
    Forecast forecast = {0};
    const Player *now = &frame->world->player;
    const Level *level = &frame->file->level;
    if (now->state != PLAYER_ALIVE || !bend_can_change(now, level)) {
        return forecast;
    }
    World world = *frame->world;
    Input input = now->bending ? now->held & (Input)~BUTTON_BEND : now->held | BUTTON_BEND;
    int ticks_a_point = (int)max_of(tuning_ticks(frame->tuning, SECONDS_A_POINT), 1);
    bool ended = false;
    while (!ended && forecast.count < FORECAST_MOST_POINTS) {
        for (int tick = 0; !ended && tick < ticks_a_point; tick++) {
            Events events;
            world_step(&world, level, frame->tuning, input, &events);
            ended = world.player.state != PLAYER_ALIVE || events_have(events, EVENT_LAND);
        }
        forecast.points[forecast.count++] = world.player.body.position;
    }
    forecast.dies = world.player.state == PLAYER_DEAD;
    return forecast;
}
