// Compares ours.png, from `hangtime render`, with theirs.png, from Tiled's tmxrasterizer.
#pragma once

#include "pictures.h"

#define QT "QT_QPA_PLATFORM=offscreen HOME=\"$PWD\" XDG_RUNTIME_DIR=\"$PWD\" "

// Qt and SDL each round at every step of tinting and blending, and not in the same way. This is
// the most that one blended layer may differ by, out of 255.
enum { EXACT = 0, BLENDED = 3 };

// Colours are weighed by their alpha, which is how much of them shows.
static inline int difference(SDL_Color a, SDL_Color b)
{
    int most = abs(a.a - b.a) * 255;
    most = SDL_max(most, abs(a.r * a.a - b.r * b.a));
    most = SDL_max(most, abs(a.g * a.a - b.g * b.a));
    most = SDL_max(most, abs(a.b * a.a - b.b * b.a));
    return (most + 254) / 255;
}

static inline void assert_same_pictures(int tolerance)
{
    SDL_Surface *ours = picture_load("ours.png");
    SDL_Surface *theirs = picture_load("theirs.png");
    assert_int_equal(ours->w, theirs->w);
    assert_int_equal(ours->h, theirs->h);
    int painted = 0;
    int worst = 0;
    int worst_at = 0;
    for (int i = 0; i < ours->w * ours->h; i++) {
        int apart = difference(*pixel_at(ours, i, 0), *pixel_at(theirs, i, 0));
        worst_at = apart > worst ? i : worst_at;
        worst = SDL_max(worst, apart);
        painted += pixel_at(theirs, i, 0)->a > 0;
    }
    if (worst > tolerance) {
        fail_msg("the pictures differ by %d at %d, %d", worst, worst_at % ours->w,
                 worst_at / ours->w);
    }
    assert_true(painted > 0);
    SDL_FreeSurface(ours);
    SDL_FreeSurface(theirs);
}

static inline void skip_without_tiled(void)
{
    if (shell("command -v tiled && command -v tmxrasterizer").status != 0) {
        skip();
    }
}
