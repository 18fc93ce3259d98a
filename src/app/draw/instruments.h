// What a lesson shows over its level: a dot for each tick, an arrow for gravity, the player's
// position and velocity, and a table of the first ticks. A map asks for them by its properties.
#pragma once

#include "canvas.h"
#include "frame.h"
#include "trail.h"
#include "view.h"

void draw_instruments(const Canvas *canvas, const View *view, const Frame *frame,
                      const Trail *trail);

typedef struct {
    SDL_Color colour;
    double drift; // as for trail_dots
    int most_dots;
    bool numbered; // each with its tick
} TrailLook;

void draw_trail(const Canvas *canvas, const View *view, const Trail *trail, TrailLook look);

// `arrow` is in pixels of the picture. One too short to have a direction is left out.
void draw_vector(const Canvas *canvas, SDL_Point from, Vec arrow, SDL_Color colour);
void draw_table(const Canvas *canvas, const Trail *trail, int rows, SDL_Point corner);
