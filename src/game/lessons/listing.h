// A few lines of code, each with what it did when it last ran.
#pragma once

#include "text.h"

#include <stdint.h>

enum { MOST_LINES_SHOWN = 4 };

typedef struct {
    const char *file; // in src/sim; NULL for a fault, which is no line of ours
    const char *text; // with … for what is left out of the line
} Quotation;

typedef struct {
    Quotation quotation;
    char values[80]; // empty if it has not run
    int64_t tick;    // that `values` tells of
    bool ran;        // in the last tick
} ShownLine;

typedef struct {
    ShownLine lines[MOST_LINES_SHOWN];
    int count;
    bool is_fault;
} CodeListing;

// A line that did not run is given no values.
ShownLine listing_say(bool ran, const char *format, ...) PRINTF_LIKE(2, 3);

// To two places, and never -0.
double listing_round(double value);

// Takes in one tick. A line that did not run in it keeps what it last did, so that a press can
// still be read when the run is over.
void listing_update(CodeListing *listing, CodeListing latest, int64_t tick);
