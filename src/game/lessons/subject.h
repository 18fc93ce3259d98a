// One cat, drone or ball in a lesson: a world of its own under a tuning of its own, and what has
// been measured of it.
#pragma once

#include "text.h"
#include "trail.h"

typedef enum {
    READING_NONE,
    READING_TOP,     // the greatest height, since the last jump that was pressed for
    READING_REBOUND, // the greatest since it first met the floor
    READING_HEIGHT,
    READING_DROP,
    READING_DISTANCE,
    READING_SPEED_ACROSS,
    READING_AIR_SECONDS, // of the first flight
    READING_WAIT_TICKS,  // from the last press of jump to the take-off; -1 if there was none
    READING_SPARE_TICKS, // left on the coyote or buffer timer at take-off; -1 if there was none
    READING_COUNT
} Reading;

typedef struct {
    const char *name, *unit;
    int decimals;
} ReadingLabel;

extern const ReadingLabel READING_LABELS[READING_COUNT];

// As "75 px".
Word reading_text(Reading reading, double value);

typedef struct {
    Tuning tuning;
    World previous, world;
    Events events; // of the last tick
    Trail trail;
    double zero_y; // its centre, when it stands on the floor
    double readings[READING_COUNT];
    int landings;
    int64_t pressed_tick, released_tick; // when jump last was; 0 for never
} Subject;

// One axis of the last tick.
typedef struct {
    double first, change,
        last; // the velocity; what sets it outright, as a jump does, is in `first`
    double moved;
    bool stopped; // by a surface, so that `last` is not `first` + `change`
} TickFigures;

// A level's creatures are for when it is played alone. In a lesson they would only distract.
static inline Level subject_level(const Level *level)
{
    Level bare = *level;
    bare.walker_count = 0;
    return bare;
}

// `subject->tuning` is set. The subject is put at `feet`, wherever the level's spawn is.
void subject_start(Subject *subject, const Level *level, Vec feet, double floor_y);
void subject_step(Subject *subject, const Level *level, Input input);

TickFigures subject_figures(const Subject *subject, Axis axis);

// In the last tick. A surface that stops the subject counts for none.
Vec subject_acceleration(const Subject *subject);

// A sample as it is graphed: height and speed upward, or distance and speed to the right.
double subject_plotted_position(const Subject *subject, const Sample *sample, Axis axis);
double subject_plotted_speed(const Sample *sample, Axis axis);
