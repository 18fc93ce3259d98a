#include "remedies.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>

static const Knob USUAL[] = {KNOB_JUMP_HEIGHT, KNOB_AIR_TIME, KNOB_RUN_SPEED};

static bool is_usual(const Study *study, Knob knob)
{
    bool usual = knob == study->question.dragged;
    for (int i = 0; i < COUNT_OF(USUAL); i++) {
        usual |= knob == USUAL[i];
    }
    return usual;
}

static bool has_changed(Study *study, Knob knob)
{
    const TuningKey *key = knob_key(knob);
    const Tuning *today = &study->question.tuning;
    const Tuning *worked = &study_current(study)->worked;
    return key && tuning_states(today, key) && tuning_states(worked, key) &&
           tuning_differs(today, worked, key);
}

static int knob_count(void)
{
    return PLAIN_KNOB_COUNT + TUNING_KEY_COUNT;
}

// Where the knob was when the level last worked is the likeliest place to work again.
static bool next_at_old_value(Study *study, Knob knob, Job *job)
{
    const Slider *slider = study_slider(study, knob);
    double step = slider_step_of(slider, &job->subject->worked);
    if (knob_key(knob)) {
        study->reverted = study->question.tuning;
        knob_set(knob, &study->reverted, knob_get(knob, &job->subject->worked));
        job->given = &study->reverted;
    } else {
        step = clamp(step > slider->today ? ceil(step) : floor(step), slider->first, slider->last);
    }
    job->probe = (Probe){step, LONG_LOOK};
    return (knob_key(knob) ? has_changed(study, knob) : fabs(step - slider->today) >= 1) &&
           !line_at(&job->subject->lines[knob], step);
}

static bool next_along(Study *study, Knob knob, Look last_look, Job *job)
{
    const Slider *slider = study_slider(study, knob);
    const Line *line = study_line(study, study_current(study), knob);
    bool has_lead = line_working_near(line, slider->today, 0);
    *job = (Job){JOB_PROBE, study_current(study), knob};
    if (!has_lead && next_at_old_value(study, knob, job)) {
        return true;
    }
    job->given = NULL;
    return (has_lead || is_usual(study, knob)) &&
           line_next_for_remedy(line, slider, last_look, &job->probe);
}

bool remedies_next_usual(Study *study, Job *job)
{
    Knob dragged = study->question.dragged;
    bool any = dragged != NO_KNOB && next_along(study, dragged, GLANCE, job);
    for (int i = 0; i < COUNT_OF(USUAL) && !any; i++) {
        any = next_along(study, USUAL[i], GLANCE, job);
    }
    return any;
}

bool remedies_next_of_any(Study *study, Look last_look, Job *job)
{
    for (Knob knob = 0; knob < knob_count(); knob++) {
        if ((is_usual(study, knob) || has_changed(study, knob)) &&
            next_along(study, knob, last_look, job)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    Knob knob;
    int breaks;
    const Sample *sample;
    Subject *unvetted; // the next level to try it on, or NULL
    double change;
    bool is_spare; // a key that a plain control turns, which says the same more plainly
} Candidate;

static void vet(Study *study, Candidate *candidate)
{
    for (int i = study->question.level_count - 1; i > 0; i--) {
        Subject *other = &study->subjects[i];
        const Sample *tried = line_at(&other->lines[candidate->knob], candidate->sample->step);
        if (other->verdict != LEVEL_BEATABLE) {
            continue;
        }
        if (!tried || (!tried->works && tried->look < LONG_LOOK)) {
            candidate->unvetted = other;
        } else if (!tried->works) {
            candidate->breaks = i;
        }
    }
    candidate->unvetted = candidate->breaks ? NULL : candidate->unvetted;
}

// From or to nothing, or no limit, a change has no ratio, so it is a share of the slider.
static double change_to(const Slider *slider, const Sample *sample)
{
    double change = fabs(sample->value / slider->value - 1);
    return slider->has_choices ? 1
           : isfinite(change) && isfinite(slider->value)
               ? change
               : fabs(sample->step - slider->today) / (slider->last - slider->first);
}

static int by_rank(const void *a, const void *b)
{
    const Candidate *first = a;
    const Candidate *second = b;
    int order = (first->breaks > 0) - (second->breaks > 0);
    order = order ? order : first->is_spare - second->is_spare;
    order = order ? order : sign_of(first->change - second->change);
    return order ? order : first->knob - second->knob;
}

// Returns how many there are, the best first.
static int list_candidates(Study *study, Candidate candidates[MOST_KNOBS])
{
    int count = 0;
    for (Knob knob = 0; knob < knob_count(); knob++) {
        if (!is_usual(study, knob) && !has_changed(study, knob)) {
            continue;
        }
        const Slider *slider = study_slider(study, knob);
        const Sample *sample = line_remedy(study_line(study, study_current(study), knob), slider);
        if (sample) {
            Candidate *candidate = &candidates[count++];
            *candidate = (Candidate){knob, .sample = sample, .change = change_to(slider, sample)};
            for (int i = 0; i < COUNT_OF(USUAL) && !is_usual(study, knob); i++) {
                candidate->is_spare |=
                    knob_turns(USUAL[i], &study->question.tuning, knob_key(knob));
            }
            vet(study, candidate);
        }
    }
    sort_stably(candidates, (size_t)count, sizeof *candidates, by_rank);
    return (int)min_of(count, MOST_FIXES);
}

bool remedies_next_vetting(Study *study, bool all, Job *job)
{
    Candidate candidates[MOST_KNOBS];
    int count = list_candidates(study, candidates);
    for (int i = 0; i < count && (all || i == 0); i++) {
        const Candidate *candidate = &candidates[i];
        if (candidate->unvetted) {
            study_line(study, candidate->unvetted, candidate->knob);
            *job = (Job){JOB_PROBE, candidate->unvetted, candidate->knob,
                         (Probe){candidate->sample->step, LONG_LOOK}, &candidate->sample->tuning};
            return true;
        }
    }
    return false;
}

const Sample *remedies_nearest(Study *study)
{
    Candidate candidates[MOST_KNOBS];
    return list_candidates(study, candidates) > 0 ? candidates[0].sample : NULL;
}

void remedies_tell(Study *study)
{
    Candidate candidates[MOST_KNOBS];
    CheckResults *results = &study->results;
    results->fix_count = list_candidates(study, candidates);
    for (int i = 0; i < results->fix_count; i++) {
        const Candidate *candidate = &candidates[i];
        results->fixes[i] = (Fix){candidate->knob, candidate->sample->value,
                                  candidate->sample->tuning, candidate->breaks};
    }
}
