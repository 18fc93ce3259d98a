// What a lesson draws over its level: a dot for each tick, arrows, and a table of the first ticks.
#pragma once

#include "draw/canvas.h"
#include "draw/view.h"
#include "play/trail.h"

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
