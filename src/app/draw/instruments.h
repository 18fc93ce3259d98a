// What a lesson shows over its level: a dot for each tick, an arrow for gravity, the player's
// position and velocity, and a table of the first ticks. A map asks for them by its properties.
#pragma once

#include "canvas.h"
#include "frame.h"
#include "view.h"

enum { TRAIL_TICKS = 1024, TABLE_MOST_ROWS = 16 };

typedef struct {
    Vec position, velocity;
    double time;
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

void draw_instruments(const Canvas *canvas, const View *view, const Frame *frame,
                      const Trail *trail);
