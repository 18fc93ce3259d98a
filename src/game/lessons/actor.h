// One cat, drone or ball in a lesson: a world of its own under a tuning of its own, and what has
// been measured of it.
#pragma once

#include "play/trail.h"
#include "text.h"

typedef enum {
    METRIC_NONE,
    METRIC_TOP,     // the greatest height, since the last jump that was pressed for
    METRIC_REBOUND, // the greatest since it first met the floor
    METRIC_HEIGHT,
    METRIC_DROP,
    METRIC_DISTANCE,
    METRIC_SPEED_ACROSS,
    METRIC_AIR_SECONDS, // of the first flight
    METRIC_WAIT_TICKS,  // from the last press of jump to the take-off; -1 if there was none
    METRIC_SPARE_TICKS, // left on the coyote or buffer timer at take-off; -1 if there was none
    METRIC_COUNT
} Metric;

typedef struct {
    const char *name, *unit;
    int decimals;
} MetricLabel;

extern const MetricLabel METRIC_LABELS[METRIC_COUNT];

// As "75 px".
Word metric_text(Metric metric, double value);

typedef struct {
    Tuning tuning;
    World previous, world;
    Events events; // of the last tick
    Trail trail;
    double zero_y; // its centre, when it stands on the floor
    double metrics[METRIC_COUNT];
    int landings;
    int64_t pressed_tick, released_tick; // when jump last was; 0 for never
} LessonActor;

// One axis of the last tick.
typedef struct {
    double first, change,
        last; // the velocity; what sets it outright, as a jump does, is in `first`
    double moved;
    bool stopped; // by a surface, so that `last` is not `first` + `change`
} TickFigures;

// A level's creatures are for when it is played alone. In a lesson they would only distract.
static inline Level actor_level(const Level *level)
{
    Level bare = *level;
    bare.walker_count = 0;
    return bare;
}

// `actor->tuning` is set. The actor is put at `feet`, wherever the level's spawn is.
void actor_start(LessonActor *actor, const Level *level, Vec feet, double floor_y);
void actor_step(LessonActor *actor, const Level *level, Input input);

TickFigures actor_figures(const LessonActor *actor, Axis axis);

// In the last tick. A surface that stops the actor counts for none.
Vec actor_acceleration(const LessonActor *actor);

// A sample as it is graphed: height and speed upward, or distance and speed to the right.
double actor_plotted_position(const LessonActor *actor, const Sample *sample, Axis axis);
double actor_plotted_speed(const Sample *sample, Axis axis);
