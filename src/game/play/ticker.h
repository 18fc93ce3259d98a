// Turns frames of any length into ticks of one length. Elapsed time goes into an accumulator and
// comes out a tick at a time, so the game is the same at any frame rate.
#pragma once

#include "geometry.h"

// After a longer stall, such as a dragged window, the rest is dropped rather than caught up.
#define LONGEST_FRAME_SECONDS 0.25

typedef struct {
    double seconds;
} Ticker;

static inline void ticker_add(Ticker *ticker, double elapsed_seconds)
{
    ticker->seconds += clamp(elapsed_seconds, 0, LONGEST_FRAME_SECONDS);
}

// Whether a tick of `dt` seconds is due; if so, it is taken.
static inline bool ticker_take(Ticker *ticker, double dt)
{
    if (ticker->seconds < dt - 1e-9) { // two sums of 1/240 must make a tick of 1/120
        return false;
    }
    ticker->seconds -= dt;
    return true;
}

// How far the next tick has come, from 0 to 1.
static inline double ticker_between(const Ticker *ticker, double dt)
{
    return clamp(ticker->seconds / dt, 0, 1);
}
