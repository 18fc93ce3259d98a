// A small live graph of the player's height and upward speed.
#pragma once

#include "draw/canvas.h"
#include "play/trail.h"

void draw_graph(const Canvas *canvas, SDL_Rect area, const Trail *trail);
