// A small live graph of the player's height and upward speed.
#pragma once

#include "draw/canvas.h"
#include "trail.h"

void draw_graph(const Canvas *canvas, SDL_Rect area, const Trail *trail);
