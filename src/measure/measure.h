// The figures of a tuning, taken by playing it on the flat stage. None comes from a formula.
#pragma once

#include "arc.h"

typedef enum {
    FIGURE_JUMP_HEIGHT,
    FIGURE_TAP_HEIGHT,
    FIGURE_TIME_TO_APEX,
    FIGURE_AIR_TIME,
    FIGURE_JUMP_DISTANCE,
    FIGURE_TAP_AIR_TIME,
    FIGURE_TAP_DISTANCE,
    FIGURE_RUNNING_HEIGHT,
    FIGURE_TIME_TO_TOP_SPEED,
    FIGURE_STOPPING_DISTANCE,
    FIGURE_COUNT
} Figure;

typedef struct {
    const char *name, *unit;
} FigureName;

extern const FigureName FIGURE_NAMES[FIGURE_COUNT];

enum { MEASURE_MOST_SECONDS = 3600 };

typedef struct {
    double figures[FIGURE_COUNT]; // infinite if the player never gets up to speed, or never stops
    Arc full, tap;                // both at top speed
} Measures;

// False if a jump has not landed after MEASURE_MOST_SECONDS of game time.
bool measure_tuning(Measures *measures, const Tuning *tuning);
