// Short courses of one or two obstacles, made from a seed and small enough for brute force.
#pragma once

#include "rig.h"

enum { COURSE_ROWS = 9, COURSE_MOST_COLUMNS = 32 };

// Settings under which a jump cannot be steered; and under which a run cannot be stopped either.
#define NO_STEERING "run.air_acceleration=0 run.air_braking=0 run.air_turning=0 "
#define NO_STOPPING NO_STEERING "run.braking=0 run.turning=0 player.start_vx=128 "

typedef struct {
    Rig *rig;
    bool on_lattice; // its states are few enough for a StateGraph; else the tuning is ASSISTED
    const char *obstacles[2];                               // their names; the second may be ""
    char rows[COURSE_ROWS * (COURSE_MOST_COLUMNS + 1) + 1]; // as for level_drawn
    char settings[1024];
} ObstacleCourse;

// Starts the rig. Not every course can be beaten.
ObstacleCourse obstacle_course(int seed);

void obstacle_course_print(const ObstacleCourse *course);
