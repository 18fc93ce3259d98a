// A route, with where it went in each tick.
#pragma once

#include "model.h"

typedef struct {
    Input input; // that led here
    Situation at;
    double speed; // along the floor
} TracedStep;

typedef struct {
    TracedStep *steps;
    int count;
} RouteTrace;
