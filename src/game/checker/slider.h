// One knob's slider, counted in its own steps, with today's tuning somewhere along it.
#pragma once

#include "knob_scale.h"

typedef struct {
    Knob knob;
    KnobScale scale;
    double first, last; // if the key may be unlimited, that is the last
    double today;       // between two steps, unless a slider put it there
    double value;       // today's
    bool has_choices;
} Slider;

Slider slider_of(Knob knob, const Tuning *tuning, double tile_px);

double slider_step_of(const Slider *slider, const Tuning *tuning);
double slider_value_at(const Slider *slider, double step);

// The whole step nearest to `wanted` that lies strictly between two others, if there is one.
bool slider_between(const Slider *slider, double one, double other, double wanted, double *step);
