// The values of one knob that a scan may try, and how far it moves between tries. There are two
// kinds of grid. On a slider's, a position counts the slider's steps. On a key's, a position is the
// value itself, which has three digits, and values within 1 % of each other are neighbours.
#pragma once

#include "knob_scale.h"

typedef struct {
    Knob knob;
    Tuning tuning;      // today's
    double value;       // today's
    double today;       // its position, which may be off the grid
    double first, last; // if a slider's key may be unlimited, that is the last
    bool is_slider;
    KnobScale scale;  // of a slider
    bool has_choices; // so there is nothing between two values
} ScanGrid;

ScanGrid scan_grid_of_slider(Knob knob, const Tuning *tuning, double tile_px);
ScanGrid scan_grid_of_key(const TuningKey *key, const Tuning *tuning);

double scan_grid_position(const ScanGrid *grid, double value);
double scan_grid_value(const ScanGrid *grid, double position);

// To three digits, which are as many as anyone would type, and finer than 1 %.
double to_three_digits(double value);
double scan_grid_rounded(const TuningKey *key, double value);

// Each of these gives a position to try, or false if there is none.

// The nearest to `wanted` that is strictly between a position that works and one that fails.
bool scan_grid_between(const ScanGrid *grid, double works, double fails, double wanted,
                       double *position);

// A long step onward, from a position that works. `sign` is its direction.
bool scan_grid_stride(const ScanGrid *grid, double from, int sign, double *position);

// Where to look for anything that works, when today's value does not. They count from 0, the
// likeliest first.
bool scan_grid_guess(const ScanGrid *grid, int index, double *position);

// Whether today's value is nought, and this is next to nothing more.
bool scan_grid_is_barely_on(const ScanGrid *grid, double position);
