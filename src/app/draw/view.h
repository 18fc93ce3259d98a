// The part of the world that is on screen.
//
// The view's corner and every thing in the world are rounded to whole pixels separately, and only
// then subtracted. A thing at rest therefore never shifts against the tiles as the camera pans.
#pragma once

#include "geometry.h"

#include <SDL.h>
#include <math.h>

typedef struct {
    Vec corner; // the world's point at the top left of the screen
    int width, height;
    double zoom;      // px on screen for each of the world's
    double sprite_px; // the world's px for each of a sprite's, so that a coin suits any tile
} View;

static inline int view_coordinate(const View *view, Axis axis, double coordinate)
{
    enum { FAR_OFF_SCREEN = 1 << 28 };
    double px =
        floor(coordinate * view->zoom + 0.5) - floor(view->corner.on[axis] * view->zoom + 0.5);
    return (int)clamp(px, -FAR_OFF_SCREEN, FAR_OFF_SCREEN);
}

static inline SDL_Point view_point(const View *view, Vec point)
{
    return (SDL_Point){view_coordinate(view, AXIS_X, point.x),
                       view_coordinate(view, AXIS_Y, point.y)};
}

static inline SDL_Rect view_rect(const View *view, Box box)
{
    SDL_Point min = view_point(view, box.min);
    SDL_Point max = view_point(view, box.max);
    return (SDL_Rect){min.x, min.y, max.x - min.x, max.y - min.y};
}

// For what moves: its size on screen is the same wherever it is.
static inline SDL_Rect view_rect_round(const View *view, Vec centre, Vec half)
{
    SDL_Point at = view_point(view, centre);
    SDL_Point size = {(int)lround(2 * half.x * view->zoom), (int)lround(2 * half.y * view->zoom)};
    return (SDL_Rect){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
}

static inline Box view_box(const View *view)
{
    return box_at(view->corner.x, view->corner.y, (double)view->width / view->zoom,
                  (double)view->height / view->zoom);
}

static inline SDL_Rect view_screen(const View *view)
{
    return (SDL_Rect){0, 0, view->width, view->height};
}
