// The values that a knob's slider offers, and how they are shown.
#pragma once

#include "knob.h"

typedef struct {
    double least, most; // the ends of the slider
    double step;
    double floor, ceiling; // as far as nudging goes
    const char *unit;
    double per_unit; // a value of this is shown as 1
    int decimals;    // to show; -1 for as many as it takes
    bool unlimited;  // past `most` is infinity
} KnobScale;

// Plain controls count in tiles, of `tile_px`.
KnobScale knob_scale(Knob knob, double tile_px);

// Where along the slider a value is, from 0 to 1, and the reverse.
double scale_position(const KnobScale *scale, double value);
double scale_value(const KnobScale *scale, double position);

// The nearest value that is on a step, and the one some steps up or down.
double scale_snap(const KnobScale *scale, double value);
double scale_nudge(const KnobScale *scale, double value, int steps);
