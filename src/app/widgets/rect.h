// Laying a screen out by cutting rectangles from the picture, so that it suits any size. Each cut
// returns a strip from one side of `rect`, and leaves the rest there.
#pragma once

#include <SDL.h>

static inline SDL_Rect cut_top(SDL_Rect *rect, int height)
{
    rect->y += height;
    rect->h -= height;
    return (SDL_Rect){rect->x, rect->y - height, rect->w, height};
}

static inline SDL_Rect cut_bottom(SDL_Rect *rect, int height)
{
    rect->h -= height;
    return (SDL_Rect){rect->x, rect->y + rect->h, rect->w, height};
}

static inline SDL_Rect cut_left(SDL_Rect *rect, int width)
{
    rect->x += width;
    rect->w -= width;
    return (SDL_Rect){rect->x - width, rect->y, width, rect->h};
}

static inline SDL_Rect cut_right(SDL_Rect *rect, int width)
{
    rect->w -= width;
    return (SDL_Rect){rect->x + rect->w, rect->y, width, rect->h};
}

// Smaller by `x` at each side, and by `y` at the top and the bottom.
static inline SDL_Rect rect_inset(SDL_Rect rect, int x, int y)
{
    return (SDL_Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

// In the middle of `within`, and no larger than it.
static inline SDL_Rect rect_centred(SDL_Rect within, int width, int height)
{
    width = SDL_min(width, within.w);
    height = SDL_min(height, within.h);
    return (SDL_Rect){within.x + (within.w - width) / 2, within.y + (within.h - height) / 2, width,
                      height};
}

// One of `count` equal columns.
static inline SDL_Rect rect_column(SDL_Rect rect, int index, int count, int gap)
{
    int left = (rect.w + gap) * index / count;
    int right = (rect.w + gap) * (index + 1) / count - gap;
    return (SDL_Rect){rect.x + left, rect.y, right - left, rect.h};
}
