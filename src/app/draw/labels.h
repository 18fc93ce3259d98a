// Keeps the words over the game from covering each other, or the cat. Each frame, whatever must
// stay in sight reserves its rectangle, and a label that comes later is moved up or down until it
// is clear. So what is drawn first keeps still.
#pragma once

#include "canvas.h"

// Makes the whole picture free again.
void labels_clear(const Canvas *canvas);
void labels_reserve(const Canvas *canvas, SDL_Rect rect);
bool labels_is_free(const Canvas *canvas, SDL_Rect rect);

// Reserves and returns the nearest free place to `wanted` that is inside `within`. If there is
// none, the label covers what it must.
SDL_Rect labels_place(const Canvas *canvas, SDL_Rect wanted, SDL_Rect within);
