// One line on standard error that shows how far a search has got. Only a terminal gets it.
#pragma once

#include <stdbool.h>

typedef struct {
    bool wanted, shown;
    double start, last_drawn;
} ProgressBar;

ProgressBar progress_bar_new(void);

// Call it as often as you like; it redraws only as fast as anyone can read. `work` is what
// has been done, as in "1.2 million nodes".
void progress_bar_show(ProgressBar *bar, int done, int total, const char *work);

// Call it before printing anything else.
void progress_bar_clear(ProgressBar *bar);
