// Messages over the game: banners that stay until a file is mended, and toasts that fade.
#pragma once

#include "canvas.h"
#include "game.h"

// Across the top of `area`. Returns what is left of it.
SDL_Rect draw_banners(const Game *game, const Canvas *canvas, SDL_Rect area);

// As near the bottom of `area` as there is room.
void draw_toast(const Toast *toast, const Canvas *canvas, SDL_Rect area);
