// Messages over the game: banners that stay until a file is mended, and toasts that fade.
#pragma once

#include "draw/canvas.h"

typedef struct {
    char text[512];
    SDL_Color colour;
    double seconds_left;
} Toast;

void toast_show(Toast *toast, SDL_Color colour, const char *format, ...) PRINTF_LIKE(3, 4);

// Shows the first of some problems, prints them all, and frees them.
void toast_problems(Toast *toast, const char *consequence, Problems *problems);
void toast_draw(const Toast *toast, const Canvas *canvas, SDL_Rect area);

// Draws nothing if there is no error. Returns the y below the banner.
int banner_draw(const Canvas *canvas, const Problems *problems, const char *consequence, int y,
                int width);

void problems_print(const Problems *problems);
