// Messages over the game: banners that stay until a file is mended, and toasts that fade.
#pragma once

#include "canvas.h"
#include "game.h"

void draw_notices(const Game *game, const Canvas *canvas, SDL_Rect area);
