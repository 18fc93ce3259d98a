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

typedef struct {
    Vec position;
    int64_t tick;
} TrailDot;

// The trail as it is drawn, latest first; returns how many dots. Each tick that went straight up or
// down moves the dots before it `drift` px to the left, or they would all print on one line. Ticks
// at rest are left out, so that an arc stays to be looked at after landing.
int trail_dots(const Trail *trail, double drift, TrailDot *dots, int most);
