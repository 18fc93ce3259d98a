// Pictures made and read in a test.
#pragma once

#include "program.h"

#include <SDL_image.h>

#define MAGENTA ((SDL_Color){255, 0, 255, 255})

static inline SDL_Color *pixel_at(const SDL_Surface *picture, int x, int y)
{
    return (SDL_Color *)picture->pixels + (ptrdiff_t)y * picture->w + x;
}

static inline SDL_Surface *picture_new(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
}

// Takes over the picture.
static inline void picture_save(SDL_Surface *picture, const char *path)
{
    scratch_write(path, ""); // makes its folders
    assert_int_equal(IMG_SavePNG(picture, path), 0);
    SDL_FreeSurface(picture);
}

static inline SDL_Surface *picture_load(const char *path)
{
    SDL_Surface *loaded = IMG_Load(path);
    if (!loaded) {
        fail_msg("%s", SDL_GetError());
    }
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(loaded);
    return picture;
}

// Seeded noise, so that any slip or flip shows. A pixel in eight is clear, and one is magenta.
static inline void write_noise(const char *path, int width, int height)
{
    Dice dice = {(uint64_t)width << 16 | (uint64_t)height};
    SDL_Surface *picture = picture_new(width, height);
    for (int i = 0; i < width * height; i++) {
        int kind = dice_below(&dice, 8);
        SDL_Color colour = {(Uint8)dice_below(&dice, 256), (Uint8)dice_below(&dice, 256),
                            (Uint8)dice_below(&dice, 256), kind == 0 ? 0 : SDL_ALPHA_OPAQUE};
        *pixel_at(picture, i, 0) = kind == 1 ? MAGENTA : colour;
    }
    picture_save(picture, path);
}
