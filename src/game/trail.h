// Where the player has been, tick by tick, for the lessons and the tuner to plot.
#pragma once

#include "world.h"

enum { TRAIL_TICKS = 1024, TABLE_MOST_ROWS = 16 };

typedef struct {
    Vec position, velocity;
    double time;
    bool bending;
} Sample;

// The player's recent past.
typedef struct {
    Sample ring[TRAIL_TICKS];
    Sample first[TABLE_MOST_ROWS];
    int64_t count; // since it last spawned
} Trail;

void trail_add(Trail *trail, const World *world);

// `age` 0 is the latest, and must be less than trail_length.
const Sample *trail_sample(const Trail *trail, int age);
int trail_length(const Trail *trail);
