// Messages over the game: banners that stay until a file is mended, and toasts that fade.
#pragma once

#include "canvas.h"
#include "toast.h"

void toast_draw(const Toast *toast, const Canvas *canvas, SDL_Rect area);

// Draws nothing if there is no error. Returns the y below the banner.
int banner_draw(const Canvas *canvas, const Problems *problems, const char *consequence, int y,
                int width);
