// Jump arcs on a grid of tiles, as an SVG file.
#pragma once

#include "measure.h"
#include "problems.h"

enum { PLOT_MOST_TUNINGS = 8 };

typedef struct {
    char *path, *name;
    Tuning tuning;
    Measures measures;
} Measured;

bool arc_plot_save(const char *path, const Measured *tunings, int count, Problems *problems);
