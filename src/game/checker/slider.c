#include "slider.h"

#include <math.h>

// How far a knob that is set to a value may then be measured from it.
static double tolerance(Knob knob, const Tuning *tuning, double value)
{
    return knob_key(knob)          ? 0
           : knob == KNOB_AIR_TIME ? 0.501 / tuning->world.tick_rate
                                   : 0.002 * value;
}

double slider_step_of(const Slider *slider, const Tuning *tuning)
{
    const KnobScale *scale = &slider->scale;
    double value = knob_get(slider->knob, tuning);
    if (isinf(value)) {
        return scale->unlimited ? slider->last : slider->last + 1;
    }
    double step = value / scale->step;
    bool is_whole =
        fabs(scale_snap(scale, value) - value) <= tolerance(slider->knob, tuning, value);
    step = is_whole ? round(step) : step;
    return scale->unlimited ? min_of(step, slider->last - 0.5) : step;
}

double slider_value_at(const Slider *slider, double step)
{
    return slider->scale.unlimited && step == slider->last
               ? INFINITY
               : scale_snap(&slider->scale, step * slider->scale.step);
}

Slider slider_of(Knob knob, const Tuning *tuning, double tile_px)
{
    KnobScale scale = knob_scale(knob, tile_px);
    Slider slider = {knob, scale, round(scale.least / scale.step),
                     round(scale.most / scale.step) + scale.unlimited};
    slider.has_choices = knob_key(knob) && knob_key(knob)->choices;
    slider.today = slider_step_of(&slider, tuning);
    bool is_whole = slider.today == round(slider.today) && slider.today <= slider.last;
    slider.value = is_whole ? slider_value_at(&slider, slider.today) : knob_get(knob, tuning);
    return slider;
}

bool slider_between(const Slider *slider, double one, double other, double wanted, double *step)
{
    double least = max_of(floor(min_of(one, other)) + 1, slider->first);
    double most = min_of(ceil(max_of(one, other)) - 1, slider->last);
    *step = clamp(round(wanted), least, most);
    return least <= most;
}
