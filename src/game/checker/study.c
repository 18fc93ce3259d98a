#include "study.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

Study *study_new(const Folders *folders)
{
    Study *study = heap_alloc(1, sizeof *study);
    study->folders = folders;
    study->results.settled = true;
    return study;
}

void subject_free(Subject *subject)
{
    level_file_free(&subject->file);
    script_free(&subject->route);
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        line_free(&subject->lines[knob]);
    }
    memset(subject, 0, sizeof *subject);
}

void study_free(Study *study)
{
    job_drop(study);
    for (int i = 0; i < MOST_VERDICTS; i++) {
        subject_free(&study->subjects[i]);
    }
    question_free(&study->question);
    field_free(&study->results.reached);
    free(study);
}

const Slider *study_slider(Study *study, Knob knob)
{
    if (!study->has_slider[knob]) {
        study->has_slider[knob] = true;
        study->sliders[knob] = slider_of(knob, &study->question.tuning, study->question.tile_px);
    }
    return &study->sliders[knob];
}

static Script copy_of(const Script *script)
{
    Script copy = {0};
    for (int i = 0; i < script->count; i++) {
        script_add(&copy, script->spans[i].input, script->spans[i].end - script_ticks(&copy));
    }
    return copy;
}

Line *study_line(Study *study, Subject *subject, Knob knob)
{
    Line *line = &subject->lines[knob];
    if (!line->has_today) {
        line->has_today = true;
        const Slider *slider = study_slider(study, knob);
        bool works = subject->verdict == LEVEL_BEATABLE;
        line_add(line, slider,
                 (Sample){slider->today, slider->value, study->question.tuning, works,
                          works ? copy_of(&subject->route) : (Script){0}, WHOLE_SEARCH,
                          subject->progress_nodes, subject->verdict == LEVEL_BROKEN});
    }
    return line;
}

static void outdate(Subject *subject, const Question *question, const Question *old)
{
    bool retuned = question->changes != old->changes;
    if (retuned) {
        subject->verdict = LEVEL_WAITING;
        subject->had_quick_look = false;
    }
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        subject->lines[knob].has_today &= !retuned;
        if (!question_keeps(question, old, knob)) {
            line_free(&subject->lines[knob]);
        }
    }
}

void study_take(Study *study, const Question *question)
{
    const Question *old = &study->question;
    bool is_new = !question_is_same(question, old);
    if (is_new || study->job.for_sight) {
        job_drop(study);
    }
    if (is_new) {
        for (int i = 0; i < MOST_VERDICTS; i++) {
            outdate(&study->subjects[i], question, old);
        }
        memset(study->has_slider, 0, sizeof study->has_slider);
        study->has_route = study->has_blocked = false;
        results_outdate(&study->results, question, old);
    }
    if (question->loads != old->loads) {
        study->arriving = true;
        if (question->level_count == 1 || old->level_count <= 1) { // it is another tuning file
            study->first_tuning = question->tuning;
        }
    }
    question_copy(&study->question, question);
    study->results.settled = false;
}

bool study_go_on(Study *study)
{
    if (study->job.kind == JOB_NONE) {
        job_begin(study, plan_next(study));
        study->results.settled = study->job.kind == JOB_NONE;
        if (!study->results.settled) {
            return false;
        }
    } else if (job_go_on(study) || study_lacks_route(study)) { // a verdict comes with its route
        return false;
    }
    results_update(study);
    return true;
}
