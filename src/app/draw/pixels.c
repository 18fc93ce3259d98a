#include "pixels.h"

#include <SDL_image.h>
#include <stdbool.h>

// In a BMP with the plain header, a pixel's fourth byte is padding, which SDL takes for alpha.
static bool is_bmp_without_alpha(SDL_RWops *file)
{
    enum { HEADER_SIZE_AT = 14, PLAIN_HEADER_SIZE = 40 };
    bool plain = IMG_isBMP(file) && SDL_RWseek(file, HEADER_SIZE_AT, RW_SEEK_SET) >= 0 &&
                 SDL_ReadLE32(file) == PLAIN_HEADER_SIZE;
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return plain;
}

// SDL_image gives a grey PNG that has a clear shade as pairs of grey and alpha, but calls it
// RGB565.
static SDL_Surface *from_grey_and_alpha(const SDL_Surface *pairs)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, pairs->w, pairs->h, 32, SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; surface && y < surface->h; y++) {
        const Uint8 *pair = (const Uint8 *)pairs->pixels + (ptrdiff_t)y * pairs->pitch;
        for (int x = 0; x < surface->w; x++, pair += 2) {
            pixel_row(surface, y)[x] = (SDL_Color){pair[0], pair[0], pair[0], pair[1]};
        }
    }
    return surface;
}

static bool is_keyed(SDL_Color pixel, const SDL_Color *key)
{
    return key && pixel.r == key->r && pixel.g == key->g && pixel.b == key->b &&
           pixel.a == SDL_ALPHA_OPAQUE;
}

SDL_Surface *pixels_load(const char *path, const SDL_Color *key)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) {
        return NULL;
    }
    bool is_png = IMG_isPNG(file);
    bool opaque = is_bmp_without_alpha(file);
    SDL_RWclose(file);
    SDL_Surface *loaded = IMG_Load(path);
    if (!loaded) {
        return NULL;
    }
    SDL_Surface *surface = is_png && loaded->format->BytesPerPixel == 2
                               ? from_grey_and_alpha(loaded)
                               : SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(loaded);
    for (int y = 0; surface && (key || opaque) && y < surface->h; y++) {
        SDL_Color *row = pixel_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            row[x].a = opaque ? SDL_ALPHA_OPAQUE : row[x].a;
            row[x] = is_keyed(row[x], key) ? (SDL_Color){0} : row[x];
        }
    }
    return surface;
}
