// The lines of src/sim that the lessons quote, and what each did in an actor's last tick.
#pragma once

#include "actor.h"
#include "listing.h"

typedef enum {
    LINE_NONE,
    LINE_TAKE_OFF,
    LINE_CONSTANT_SPEED,
    LINE_GRAVITY,
    LINE_PULL,
    LINE_THRUST,
    LINE_RUN,
    LINE_BRAKE,
    LINE_MOVE_BY_OLD,
    LINE_ACCELERATE,
    LINE_MOVE_BY_NEW,
    LINE_MOVE_BY_MEAN,
    LINE_STOP,
    LINE_BALL_ACCELERATE,
    LINE_BALL_MOVE,
    LINE_BALL_IMPACT,
    LINE_BALL_REBOUND,
    LINE_BALL_ACCELERATE_LATE,
    LINE_RELEASE,
    LINE_RELEASE_GRAVITY,
    LINE_COYOTE_START,
    LINE_COYOTE_COUNT,
    LINE_FOOTING,
    LINE_BUFFER_START,
    LINE_BUFFER_COUNT,
    LINE_BUFFERED,
    LINE_COUNT
} CodeLine;

// Only those of the actor's own integrator are shown, which is two of the four.
#define INTEGRATOR_LINES LINE_MOVE_BY_OLD, LINE_ACCELERATE, LINE_MOVE_BY_NEW, LINE_MOVE_BY_MEAN

enum { MOST_LINES_LISTED = 8 };

extern const Quotation QUOTATIONS[LINE_COUNT];

// Those of `lines` that the step goes through under the actor's tuning.
CodeListing code_listing(const CodeLine lines[MOST_LINES_LISTED], const LessonActor *actor,
                         Axis axis);
