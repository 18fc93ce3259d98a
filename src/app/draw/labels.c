#include "labels.h"

enum { GAP = 2 };

void labels_clear(const Canvas *canvas)
{
    canvas->reserved->count = 0;
}

void labels_reserve(const Canvas *canvas, SDL_Rect rect)
{
    ReservedRects *reserved = canvas->reserved;
    if (reserved->count < MOST_RESERVED_RECTS) {
        reserved->rects[reserved->count++] = rect;
    }
}

bool labels_is_free(const Canvas *canvas, SDL_Rect rect)
{
    SDL_Rect with_gap = {rect.x, rect.y - GAP, rect.w, rect.h + 2 * GAP};
    for (int i = 0; i < canvas->reserved->count; i++) {
        if (SDL_HasIntersection(&with_gap, &canvas->reserved->rects[i])) {
            return false;
        }
    }
    return true;
}

SDL_Rect labels_place(const Canvas *canvas, SDL_Rect wanted, SDL_Rect within)
{
    wanted.x = SDL_max(SDL_min(wanted.x, within.x + within.w - wanted.w), within.x);
    wanted.y = SDL_max(SDL_min(wanted.y, within.y + within.h - wanted.h), within.y);
    for (int i = 0; i < 2 * within.h; i++) {
        SDL_Rect moved = wanted;
        moved.y += i % 2 ? (i + 1) / 2 : -i / 2; // 0, 1, -1, 2, -2...
        bool inside = moved.y >= within.y && moved.y + moved.h <= within.y + within.h;
        if (inside && labels_is_free(canvas, moved)) {
            wanted = moved;
            break;
        }
    }
    labels_reserve(canvas, wanted);
    return wanted;
}
