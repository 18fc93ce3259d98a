// What happened in a tick. The step reports and never calls back: sound, dust and the trace are
// all made from these afterwards.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    EVENT_RESPAWN,
    EVENT_GRAVITY,
    EVENT_DROP,
    EVENT_JUMP,
    EVENT_COYOTE,
    EVENT_BUFFER,
    EVENT_WALL_JUMP,
    EVENT_AIR_JUMP,
    EVENT_PLATFORM_CARRY,
    EVENT_WALL_SLIDE,
    EVENT_FAST_FALL,
    EVENT_CORNER,
    EVENT_CEILING,
    EVENT_BOUNCE,
    EVENT_LAND,
    EVENT_COIN,
    EVENT_CHECKPOINT,
    EVENT_SPRING,
    EVENT_STOMP,
    EVENT_CRUSH,
    EVENT_DEATH,
    EVENT_GOAL,
    EVENT_CLIMB,
    EVENT_BEND,
    EVENT_UNBEND,
    EVENT_COUNT
} Event;

typedef struct {
    uint32_t bits;
    int coins; // a fast player takes several in one tick
} Events;

extern const char *const EVENT_NAMES[EVENT_COUNT];

static inline void events_add(Events *events, Event event)
{
    events->bits |= 1U << event;
}

static inline bool events_have(Events events, Event event)
{
    return (events.bits >> event) & 1;
}
