// Looks for a window: so many good ticks in a row. Trying a tick is costly, so it tries few. Every
// window has one of each `width`th tick in it, and a bad tick rules out all that would cover it.
//
//     for (window_begin(&scan); window_next(&scan, &tick);) {
//         window_mark(&scan, tick, is_good(tick));
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int width;
    int last;                  // the ticks are from 0 to this; it may be lowered on the way
    int guess;                 // the search spreads out from here...
    int near_first, near_last; // ...to any window that overlaps these ticks
    int stride;                // the ticks between two good ones this near are taken to be good
    uint8_t *marks;            // the caller's room, for one byte a tick

    bool is_found;
    int first; // of the window that is being tried or was found; or -1
} WindowScan;

void window_begin(WindowScan *scan);
bool window_next(WindowScan *scan, int *tick); // false once it is found, or cannot be
void window_mark(WindowScan *scan, int tick, bool is_good);

// Whether a tick is one of the ends of the window that is being tried.
bool window_ends_at(const WindowScan *scan, int tick);
