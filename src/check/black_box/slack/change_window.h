// The window of one press or release: the ticks at which it can be made, with its stretch still
// doing its job. What comes after it may move with it, as it does for a person, or stay.
#pragma once

#include "stretch.h"

typedef struct {
    int reach[2]; // how many ticks earlier, and later
} ChangeWindow;

static inline int change_window_width(ChangeWindow window)
{
    return window.reach[0] + window.reach[1] + 1;
}

// Plays each tick, outward, until it is `wide_enough`.
ChangeWindow change_window_of(CopyPool *pool, const Stretch *stretch, const ButtonChanges *changes,
                              int index, int wide_enough);

// A guess at the same from a few ticks, which takes the window to have no holes.
ChangeWindow change_window_guess(const Stretch *stretch, const ButtonChanges *changes, int index,
                                 int wide_enough, Driver *driver);

// Plays the stretch with one change made `by` ticks later. If that arrives and `moved` is not NULL,
// it gets the changes, for the caller to free.
StretchArrival change_window_play(const Stretch *stretch, const ButtonChanges *changes, int index,
                                  int by, Driver *driver, ButtonChanges *moved);
