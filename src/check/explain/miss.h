// How far one step of the player is from a landmark.
#pragma once

#include "landmark.h"

enum { COST_OF_A_WALL = 100000 };

// How far a landmark would have to move for a step to get to it, with no wall or hazard between.
typedef struct {
    double below, beside;
    double
        above; // of a thing that must be touched; or 1 for a player that is leaving a floor behind
    bool is_clear;
    Vec at, to; // the player, and the nearest point of the landmark
    Vec lip;    // that point, or the end of the ledge if it is on the wall under that
} Miss;

// Which way the landmark is to move. A miss along the other axis then counts for much more. The
// last is a plain distance, which goes through hazards.
typedef enum { MOVE_DOWN, MOVE_NEARER, MOVE_BOTH } LandmarkMove;

typedef struct {
    const Player *before, *after;
    double seconds; // into the level, at its end
} PlayerStep;

// The least miss along the step. One that costs more than `to_beat` is taken to be clear, to save
// the time of looking.
Miss landmark_miss(const Landmark *landmark, LandmarkMove move, PlayerStep step, double to_beat,
                   const Level *level);

// What a hill climb is to make small. It is 0 only for a step that gets there.
double miss_cost(Miss miss, LandmarkMove move);

// Whether that move alone would do.
bool miss_is_closed_by(Miss miss, LandmarkMove move);
