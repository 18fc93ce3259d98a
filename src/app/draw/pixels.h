// An image file's pixels, the same as Tiled shows them.
#pragma once

#include <SDL.h>

// As bytes of red, green, blue and alpha, whatever the file held; or NULL, with SDL's error set.
// `key`, if not NULL, is a colour whose opaque pixels are made clear.
SDL_Surface *pixels_load(const char *path, const SDL_Color *key);

static inline SDL_Color *pixel_row(const SDL_Surface *surface, int y)
{
    return (SDL_Color *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
}
