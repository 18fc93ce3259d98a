// UTF-8 text in the game's pixel font: ASCII, Latin-1 and ← ↑ → ↓ ✓ ✗ …, and a box for the rest.
#pragma once

#include "canvas.h"

enum { LINE_HEIGHT = 12, BUBBLE_PAD_X = 6, BUBBLE_PAD_Y = 2, BUBBLE_MARGIN = 4 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    SDL_Color colour;
    Align align;    // which point of each line `x` gives
    int scale;      // 0 is 1
    bool outlined;  // in ink, to be read over any scenery
    int wrap;       // the width at which to start a new line; 0 for never
    int most_lines; // 0 for no limit; what does not fit becomes …
} Pen;

// Both return the size of the text.
SDL_Point font_draw(const Canvas *canvas, int x, int y, Pen pen, const char *text);
SDL_Point font_measure(const Canvas *canvas, Pen pen, const char *text);

// For short texts: at most 255 bytes are drawn.
SDL_Point font_print(const Canvas *canvas, int x, int y, Pen pen, const char *format, ...)
    PRINTF_LIKE(5, 6);

// Text on a panel whose bottom centre is at `foot`, moved if need be to stay inside `within`
// and clear of other labels. With a clear pen, it only keeps its place free.
SDL_Rect font_bubble(const Canvas *canvas, SDL_Point foot, SDL_Rect within, Pen pen,
                     const char *text);

// Where that panel would be, before it is moved.
SDL_Rect font_bubble_rect(const Canvas *canvas, SDL_Point foot, SDL_Rect within, Pen pen,
                          const char *text);

// For `within`: lets a bubble sit on the very bottom of `area`, clear of a room's lowest floor.
static inline SDL_Rect down_to_edge(SDL_Rect area)
{
    area.h += BUBBLE_MARGIN + BUBBLE_PAD_Y;
    return area;
}
