#include "scan_grid.h"

#include "heap.h"

#include <math.h>

// How far a knob that is set to a value may then be measured from it.
static double tolerance(const ScanGrid *grid, double value)
{
    return knob_key(grid->knob)          ? 0
           : grid->knob == KNOB_AIR_TIME ? 0.501 / grid->tuning.world.tick_rate
                                         : 0.002 * value;
}

double scan_grid_position(const ScanGrid *grid, double value)
{
    const KnobScale *scale = &grid->scale;
    if (!grid->is_slider) {
        return min_of(value, grid->last);
    }
    if (isinf(value)) {
        return scale->unlimited ? grid->last : grid->last + 1;
    }
    double steps = value / scale->step;
    bool is_whole = fabs(scale_snap(scale, value) - value) <= tolerance(grid, value);
    steps = is_whole ? round(steps) : steps;
    return scale->unlimited ? min_of(steps, grid->last - 0.5) : steps;
}

double scan_grid_value(const ScanGrid *grid, double position)
{
    if (!grid->is_slider) {
        return position;
    }
    return grid->scale.unlimited && position == grid->last
               ? INFINITY
               : scale_snap(&grid->scale, position * grid->scale.step);
}

ScanGrid scan_grid_of_slider(Knob knob, const Tuning *tuning, double tile_px)
{
    KnobScale scale = knob_scale(knob, tile_px);
    ScanGrid grid = {knob,
                     *tuning,
                     knob_get(knob, tuning),
                     .first = round(scale.least / scale.step),
                     .last = round(scale.most / scale.step) + scale.unlimited,
                     .is_slider = true,
                     .scale = scale,
                     .has_choices = knob_key(knob) && knob_key(knob)->choices};
    grid.today = scan_grid_position(&grid, grid.value);
    if (grid.today == round(grid.today) && grid.today <= grid.last) {
        grid.value = scan_grid_value(&grid, grid.today);
    }
    return grid;
}

ScanGrid scan_grid_of_key(const TuningKey *key, const Tuning *tuning)
{
    double value = tuning_get(tuning, key);
    return (ScanGrid){knob_of_key(key),
                      *tuning,
                      value,
                      min_of(value, key->max),
                      key->min,
                      key->max,
                      .has_choices = key->choices != NULL};
}

double to_three_digits(double value)
{
    if (value == 0) {
        return value;
    }
    int digits = 2 - (int)floor(log10(fabs(value)));
    return digits >= 0 ? round(value * pow(10, digits)) / pow(10, digits)
                       : round(value / pow(10, -digits)) * pow(10, -digits);
}

double scan_grid_rounded(const TuningKey *key, double value)
{
    value = clamp(value, key->min, key->max);
    return key->whole ? round(value) : to_three_digits(value);
}

static bool step_between(const ScanGrid *grid, double one, double other, double wanted,
                         double *position)
{
    double least = max_of(floor(min_of(one, other)) + 1, grid->first);
    double most = min_of(ceil(max_of(one, other)) - 1, grid->last);
    *position = clamp(round(wanted), least, most);
    return least <= most;
}

// Near nought, values that differ by no more than this are neighbours.
static double least_step(const TuningKey *key)
{
    return key->slider_max / 4000;
}

bool scan_grid_is_barely_on(const ScanGrid *grid, double position)
{
    return !grid->is_slider && grid->today == 0 && position > 0 &&
           position < least_step(knob_key(grid->knob));
}

bool scan_grid_between(const ScanGrid *grid, double works, double fails, double wanted,
                       double *position)
{
    if (grid->is_slider) {
        return step_between(grid, works, fails, wanted, position);
    }
    // Right beside a value that is broken today, a fix is found to its last digit.
    const TuningKey *key = knob_key(grid->knob);
    double near = max_of(0.0099 * fabs(works), least_step(key));
    near = fails == grid->today ? key->slider_max / 4e6 : near;
    *position = scan_grid_rounded(key, wanted);
    return (*position - works) * (fails - *position) > 0 && fabs(works - fails) > near;
}

// Today's value times a factor. A key at 0, or with no limit, has nothing to multiply.
static double scaled(const ScanGrid *grid, double factor)
{
    const TuningKey *key = knob_key(grid->knob);
    double today = grid->value;
    if (isinf(today)) {
        return factor < 1 ? scan_grid_rounded(key, key->slider_max * factor) : grid->today;
    }
    double step = today != 0 ? fabs(today) * (factor - 1) : key->slider_max * (factor - 1) / 8;
    return scan_grid_rounded(key, today + (key->whole ? sign_of(step) * ceil(fabs(step)) : step));
}

bool scan_grid_stride(const ScanGrid *grid, double from, int sign, double *position)
{
    if (grid->is_slider) { // near nought a few steps are a large change, so strides are shorter
        double length = grid->last - grid->first;
        double stride = clamp(fabs(from) / 3, length / (sign > 0 ? 8 : 32), length / 5);
        return step_between(grid, from, sign > 0 ? INFINITY : -INFINITY, from + sign * stride,
                            position);
    }
    static const double FACTORS[] = {1.2, 1.6, 2.5, 5, 20};
    for (int i = 0; i < COUNT_OF(FACTORS); i++) {
        *position = scaled(grid, sign > 0 ? FACTORS[i] : 1 / FACTORS[i]);
        if (sign * (*position - from) > 0) {
            return true;
        }
    }
    // Often nought is the only value that fails, and halving would be slow to show that.
    const TuningKey *key = knob_key(grid->knob);
    *position = scan_grid_rounded(key, least_step(key) / 2);
    if (sign < 0 && grid->first == 0 && *position < from) {
        return true;
    }
    *position = sign > 0 ? grid->last : grid->first;
    return *position != from;
}

// More usually helps, but a level can also need less: a low ceiling of spikes does.
bool scan_grid_guess(const ScanGrid *grid, int index, double *position)
{
    static const double SHARES[] = {0.06, 0.18, -0.06, 0.4, -0.18, 1, -0.4, -1}; // of a slider
    static const double FACTORS[] = {1.12, 1.5, 1 / 1.3, 3, 1 / 3.0};
    if (grid->has_choices || index >= (grid->is_slider ? COUNT_OF(SHARES) : COUNT_OF(FACTORS))) {
        return false;
    }
    if (grid->is_slider) {
        double wanted = grid->today + SHARES[index] * (grid->last - grid->first);
        *position = clamp(round(wanted), grid->first, grid->last);
    } else {
        bool less_is_more = knob_key(grid->knob) == tuning_find("world.gravity");
        *position = scaled(grid, less_is_more ? 1 / FACTORS[index] : FACTORS[index]);
    }
    return true;
}
