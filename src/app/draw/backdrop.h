// What lies behind a level: a sky with two layers of parallax, and the endless ground.
#pragma once

#include "canvas.h"
#include "level_file.h"
#include "view.h"

enum { BACKDROP_LAYERS = 3 };

typedef struct {
    Image layers[BACKDROP_LAYERS]; // from far to near; none for a plain colour
    Image plain_sky;               // the sky without its sun or moon, if it has one
    SDL_Color colour;
} Backdrop;

// The one that the map's `backdrop` property names; else its background colour; else the meadow.
// Call backdrop_free whether or not this succeeds.
bool backdrop_load(Backdrop *backdrop, const LevelFile *file, const Canvas *canvas,
                   const Folders *folders, Problems *problems);
void backdrop_free(Backdrop *backdrop);

// `climbed` is how far the view is above the lowest it can go, in pixels.
void backdrop_draw(const Backdrop *backdrop, const Canvas *canvas, const View *view,
                   double climbed);

// The ground line, if the level has one; with bushes and fences if it has no map.
void backdrop_draw_ground(const LevelFile *file, const Canvas *canvas, const View *view);
