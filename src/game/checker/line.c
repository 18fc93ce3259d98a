#include "line.h"

#include "heap.h"

#include <stdlib.h>

const Sample *line_at(const Line *line, double step)
{
    for (int i = 0; i < line->count; i++) {
        if (line->samples[i].step == step) {
            return &line->samples[i];
        }
    }
    return NULL;
}

const Sample *line_working_near(const Line *line, double step, int sign)
{
    const Sample *nearest = NULL;
    for (int i = 0; i < line->count; i++) {
        const Sample *sample = &line->samples[i];
        if (sample->works && sign * (sample->step - step) >= 0 &&
            (!nearest || fabs(sample->step - step) < fabs(nearest->step - step))) {
            nearest = sample;
        }
    }
    return nearest;
}

static const Sample *beside(const Line *line, const Sample *sample, int sign)
{
    ptrdiff_t index = sample - line->samples + sign;
    return index >= 0 && index < line->count ? &line->samples[index] : NULL;
}

static const Sample *end_of_stretch(const Line *line, const Sample *within, int sign)
{
    while (beside(line, within, sign) && beside(line, within, sign)->works) {
        within += sign;
    }
    return within;
}

// Strides out from the end of a stretch until something fails, and then halves the gap.
static bool next_past(const Line *line, const Slider *slider, const Sample *end, int sign,
                      Look last_look, Probe *probe)
{
    *probe = (Probe){.look = GLANCE, .from_today = fabs(end->step - slider->today)};
    const Sample *failed = beside(line, end, sign);
    if (!failed) {
        // Near nought a few steps are a large change, so there the strides are shorter.
        double length = slider->last - slider->first;
        double stride = clamp(fabs(end->step) / 3, length / (sign > 0 ? 8 : 32), length / 5);
        return slider_between(slider, end->step, sign > 0 ? INFINITY : -INFINITY,
                              end->step + sign * stride, &probe->step);
    }
    // A success is the cheaper of the two, so the guess leans that way.
    double middle = end->step + 0.45 * (failed->step - end->step);
    if (slider_between(slider, end->step, failed->step, middle, &probe->step)) {
        return true;
    }
    probe->step = failed->step;
    probe->look = last_look;
    return failed->look < last_look;
}

static bool has_sample_within(const Line *line, double step, double reach)
{
    for (int i = 0; i < line->count; i++) {
        if (fabs(line->samples[i].step - step) <= reach) {
            return true;
        }
    }
    return false;
}

// Looks for anything that works; or if something is `found`, for something nearer the other way.
static bool next_scout(const Line *line, const Slider *slider, const Sample *found, Probe *probe)
{
    // Shares of the slider. More usually helps, but a low ceiling of spikes needs less.
    static const double REACHES[] = {0.06, 0.18, -0.06, 0.4, -0.18, 1, -0.4, -1};
    double length = slider->last - slider->first;
    double to_found = found ? found->step - slider->today : 0;
    for (int i = 0; i < COUNT_OF(REACHES); i++) {
        double step =
            clamp(round(slider->today + REACHES[i] * length), slider->first, slider->last);
        double to_step = step - slider->today;
        if ((!found || (to_step * to_found < 0 && fabs(to_step) < fabs(to_found))) &&
            !has_sample_within(line, step, length / 40)) {
            *probe = (Probe){step, GLANCE};
            return true;
        }
    }
    return false;
}

static bool next_toward_today(const Line *line, const Slider *slider, const Sample *nearest,
                              Look last_look, Probe *probe)
{
    int sign = sign_of(slider->today - nearest->step);
    return sign != 0 && !slider->has_choices &&
           next_past(line, slider, nearest, sign, last_look, probe);
}

bool line_next_for_remedy(const Line *line, const Slider *slider, Look last_look, Probe *probe)
{
    const Sample *nearest = line_working_near(line, slider->today, 0);
    if (nearest && next_toward_today(line, slider, nearest, last_look, probe)) {
        return true;
    }
    // What works on the other side may reach nearer than has been seen.
    const Sample *other =
        nearest ? line_working_near(line, slider->today, sign_of(slider->today - nearest->step))
                : NULL;
    return (other && next_toward_today(line, slider, other, last_look, probe)) ||
           (!slider->has_choices && next_scout(line, slider, nearest, probe));
}

const Sample *line_remedy(const Line *line, const Slider *slider)
{
    const Sample *nearest = line_working_near(line, slider->today, 0);
    Probe probe;
    return nearest && !next_toward_today(line, slider, nearest, GLANCE, &probe) ? nearest : NULL;
}

// A level can work on both sides of a value at which it does not, as when a low, slow jump makes
// for a high kick off a wall. So wide gaps in a stretch get a look too.
static bool next_in_gap(const Line *line, const Slider *slider, const Sample *within, Probe *probe)
{
    const Sample *last = end_of_stretch(line, within, 1);
    for (const Sample *sample = end_of_stretch(line, within, -1); sample < last; sample++) {
        double from = max_of(sample[0].step, slider->first);
        double to = min_of(sample[1].step, slider->last);
        *probe = (Probe){.look = WHOLE_SEARCH, .from_today = slider->last - slider->first};
        if (to - from > (slider->last - slider->first) / 10 &&
            slider_between(slider, from, to, (from + to) / 2, &probe->step)) {
            return true;
        }
    }
    return false;
}

bool line_next_for_range(const Line *line, const Slider *slider, Look last_look, Probe *probe)
{
    if (line_next_for_remedy(line, slider, last_look, probe)) {
        return true;
    }
    const Sample *nearest = line_working_near(line, slider->today, 0);
    bool any = false;
    for (int sign = -1; nearest && !slider->has_choices && sign <= 1; sign += 2) {
        Probe next;
        if (next_past(line, slider, end_of_stretch(line, nearest, sign), sign, last_look, &next) &&
            (!any || next.from_today < probe->from_today)) {
            *probe = next;
            any = true;
        }
    }
    return any || (nearest && !slider->has_choices && last_look == WHOLE_SEARCH &&
                   next_in_gap(line, slider, nearest, probe));
}

static bool is_edge(const Line *line, const Slider *slider, const Sample *end, int sign)
{
    Probe probe;
    return beside(line, end, sign) && !next_past(line, slider, end, sign, GLANCE, &probe);
}

static Range range_of(const Line *line, const Slider *slider)
{
    Probe probe;
    Range range = {.done = !line_next_for_range(line, slider, WHOLE_SEARCH, &probe)};
    const Sample *nearest = line_working_near(line, slider->today, 0);
    if (nearest && !slider->has_choices) {
        const Sample *least = end_of_stretch(line, nearest, -1);
        const Sample *most = end_of_stretch(line, nearest, 1);
        range.any = true;
        range.least = least->value;
        range.most = most->value;
        range.least_is_edge = is_edge(line, slider, least, -1);
        range.most_is_edge = is_edge(line, slider, most, 1);
    }
    return range;
}

void line_add(Line *line, const Slider *slider, Sample sample)
{
    int at = 0;
    while (at < line->count && line->samples[at].step < sample.step) {
        at++;
    }
    if (at < line->count && line->samples[at].step == sample.step) {
        script_free(&line->samples[at].route);
    } else {
        (void)APPEND(line->samples, line->count);
        for (int i = line->count - 1; i > at; i--) {
            line->samples[i] = line->samples[i - 1];
        }
    }
    line->samples[at] = sample;
    line->range = range_of(line, slider);
}

void line_free(Line *line)
{
    for (int i = 0; i < line->count; i++) {
        script_free(&line->samples[i].route);
    }
    free(line->samples);
    *line = (Line){0};
}
