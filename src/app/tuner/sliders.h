// A slider's bar is green where this level can be beaten, and red past that. The ticks under it are
// the limits of the other levels.
#pragma once

#include "tuner.h"

void sliders_draw(const Ui *ui, const Widget *widget);

// The level whose limit on a slider is under the pointer, as an index of the verdicts; or 0.
int sliders_limit_pointed_at(const Ui *ui, const Widget *widget, double *value, bool *is_least);
