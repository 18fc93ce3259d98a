// By how much a failed search misses one landmark. It looks for the best try if the landmark were
// lower, and then if it were nearer. Each figure is read from a replay of that try, from the spawn
// and through world_step.
#pragma once

#include "best_try.h"
#include "hangtime/level_model.h"
#include "miss.h"

// A landmark as the target of a hill climb.
typedef struct {
    Target target;
    const Landmark *landmark;
    const LevelModel *model;
    LandmarkMove move;
} LandmarkTarget;

// The step of a replay that came nearest.
typedef struct {
    Miss miss;
    Blocked blocked;
    bool rose_to_it; // the flight had been as high as the landmark
    Script inputs;
} Attempted;

typedef struct {
    Search *search;
    Landmark landmark;
    LandmarkTarget rough, exact;
    BestTry best;
    Attempted nearest[MOVE_BOTH + 1]; // for each move

    // The replay under way.
    bool replaying;
    World world;
    Vec *flight; // since the player last stood
    int flight_count;
    Direction take_off_down;
    Sides kicked_off;
    double kick_depths[2]; // of the last but one, and the last
    bool kicked_off_it;    // the ledge's own wall, so that to bring the ledge nearer would not help
    bool rose_to_it;

    bool reached;       // there is no miss, since a try got there...
    bool newly_reached; // ...which the search itself had not
} JumpMeasure;

// It must stay where it is. The search is over, but has not been ended.
void jump_measure_begin(JumpMeasure *measure, Search *search, Landmark landmark);
bool jump_measure_go_on(JumpMeasure *measure); // false once it is over

// What it found, with the inputs of that try for the caller to free. `inputs` may be NULL.
Blocked jump_measure_end(JumpMeasure *measure, Script *inputs);
