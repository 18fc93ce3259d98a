// The moment being drawn, which lies between two ticks.
#pragma once

#include "level_file.h"
#include "world.h"

typedef struct {
    const LevelFile *file;
    const Tuning *tuning;
    const World *previous, *world;
    double between;        // 0 at `previous`, 1 at `world`
    double seconds_waited; // before the first input, in which only the pictures moved
} Frame;

static inline double frame_time(const Frame *frame)
{
    double from = frame->previous->movers.time;
    return from + (frame->world->movers.time - from) * frame->between;
}

static inline Vec frame_position(const Frame *frame, const Body *before, const Body *after)
{
    return vec_lerp(before->position, after->position, frame->between);
}

static inline Vec frame_player_position(const Frame *frame)
{
    const Player *before = &frame->previous->player;
    const Player *after = &frame->world->player;
    return frame_position(frame, before->state == PLAYER_DEAD ? &after->body : &before->body,
                          &after->body);
}

// Which of `count` pictures an animation at `rate` a second is on.
static inline int frame_cycle(const Frame *frame, double rate, int count)
{
    return (int)((int64_t)((frame_time(frame) + frame->seconds_waited) * rate) % count);
}
