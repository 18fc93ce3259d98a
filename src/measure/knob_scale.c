#include "knob_scale.h"

#include <math.h>

enum { USUAL_TILE_PX = 16 };

// 1, 2 or 5 times a power of ten, for about a hundred steps along the slider.
static double round_step(double span)
{
    double rough = span / 100;
    double power = pow(10, floor(log10(rough) + 1e-9));
    return power * (rough >= 4.9 * power ? 5 : rough >= 1.9 * power ? 2 : 1);
}

static KnobScale scale_of_key(const TuningKey *key)
{
    double least = max_of(key->min, -key->slider_max);
    double step = key->whole || key->choices ? 1 : round_step(key->slider_max - least);
    return (KnobScale){least,         key->slider_max, step,
                       key->min,      key->max,        key->unit,
                       .per_unit = 1, .decimals = -1,  .unlimited = key->unlimited != NULL};
}

KnobScale knob_scale(Knob knob, double tile_px)
{
    if (knob_key(knob)) {
        return scale_of_key(knob_key(knob));
    }
    double tile = isfinite(tile_px) && tile_px > 0 ? tile_px : USUAL_TILE_PX;
    // clang-format off
    const KnobScale SCALES[PLAIN_KNOB_COUNT] = {
        [KNOB_JUMP_HEIGHT] = {tile / 2, 8 * tile, tile / 20, tile / 10, 64 * tile, "tiles", tile, 2},
        [KNOB_AIR_TIME] =    {0.2, 1.6, 0.01, 0.1, 8, "s", 1, 2},
        [KNOB_RUN_SPEED] =   {tile, 24 * tile, tile / 4, 0, 100 * tile, "tiles/s", tile, 2},
        [KNOB_RUN_UP] =      {0, 1, 0.01, 0, 10, "s", 1, 2},
        [KNOB_SHORT_HOP] =   {0.1, 1, 0.01, 0.05, 1, "%", 0.01, 0},
        [KNOB_FALL_WEIGHT] = {0.5, 4, 0.05, 0.05, 20, "×", 1, 2},
    };
    // clang-format on
    return SCALES[knob];
}

double scale_position(const KnobScale *scale, double value)
{
    return clamp((value - scale->least) / (scale->most - scale->least), 0, 1);
}

double scale_value(const KnobScale *scale, double position)
{
    if (position >= 1 && scale->unlimited) {
        return INFINITY;
    }
    return scale_snap(scale, scale->least + clamp(position, 0, 1) * (scale->most - scale->least));
}

// The last division makes 0.1 + 0.2 the 0.3 that a person would write.
double scale_snap(const KnobScale *scale, double value)
{
    double stepped = round(value / scale->step) * scale->step;
    return clamp(round(stepped * 1e6) / 1e6, scale->floor, scale->ceiling);
}

double scale_nudge(const KnobScale *scale, double value, int steps)
{
    if (isinf(value)) {
        return steps < 0 || !scale->unlimited ? scale->most : value;
    }
    if (scale->unlimited && steps > 0 && value == scale->most) {
        return INFINITY;
    }
    return scale_snap(scale, value + steps * scale->step);
}
