// What is known of one level along one slider, and where to try next. The level is taken to work
// all the way between two values that do, unless one between them is known not to.
#pragma once

#include "look.h"
#include "slider.h"
#include "tuning/live_checker.h"

typedef struct {
    double step, value;
    Tuning tuning;
    bool works;
    Script route;           // if it works
    Look look;              // if not, how hard one was looked for...
    int64_t progress_nodes; // ...and when that stopped getting anywhere
    bool is_broken;         // the search ran out of things to try
} Sample;

typedef struct {
    Sample *samples; // in order of step
    int count;
    bool has_today; // among them
    Range range;
} Line;

// Takes over the sample's route. It replaces any sample at the same step.
void line_add(Line *line, const Slider *slider, Sample sample);
void line_free(Line *line);

// Each gives NULL if there is none. `sign` is the way to look from `step`, or 0 for both.
const Sample *line_at(const Line *line, double step);
const Sample *line_working_near(const Line *line, double step, int sign);

typedef struct {
    double step;
    Look look;
    double from_today; // in steps, of the end of the range that it would move
} Probe;

// Each is false if it has no more to try. An edge is found by glances, and then what lies just past
// it gets the `last_look`. The first seeks the working step that is nearest to today.
bool line_next_for_remedy(const Line *line, const Slider *slider, Look last_look, Probe *probe);
bool line_next_for_range(const Line *line, const Slider *slider, Look last_look, Probe *probe);

// The nearest sample that works, once the next step toward today is known not to; or NULL.
const Sample *line_remedy(const Line *line, const Slider *slider);
