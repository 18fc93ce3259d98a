#include "remedies.h"

#include <string.h>

static void tell_of(Study *study, Subject *subject, int index)
{
    const KnobsInSight *sight = &study->question.sight;
    bool has_verdict = subject->verdict == LEVEL_BEATABLE || subject_is_stuck(subject);
    for (int i = 0; i < sight->count && has_verdict; i++) {
        study_line(study, subject, sight->knobs[i]);
    }
    study->results.verdicts[index] = subject->verdict;
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        study->results.ranges[knob][index] = subject->lines[knob].range;
        study->results.ranges[knob][index].done |= subject->verdict == LEVEL_NO_GOAL;
    }
}

void results_update(Study *study)
{
    tell_of(study, study_current(study), 0);
    for (int i = 1; i < study->question.level_count; i++) {
        tell_of(study, &study->subjects[i], i);
    }
    if (subject_is_stuck(study_current(study)) && !study->results.fixes_done) {
        remedies_tell(study);
    }
}

static void clear_level(CheckResults *results, int index)
{
    results->verdicts[index] = LEVEL_WAITING;
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        results->ranges[knob][index] = (Range){0};
    }
}

void results_outdate(CheckResults *results, const Question *question, const Question *old)
{
    bool same_pack = question->level_count == old->level_count;
    if (!same_pack || question->changes != old->changes) {
        memset(results->verdicts, 0, sizeof results->verdicts);
    }
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        if (!same_pack || !question_keeps(question, old, knob)) {
            memset(results->ranges[knob], 0, sizeof results->ranges[knob]);
        }
    }
    if (question->loads != old->loads) {
        clear_level(results, 0);
        if (question->place == old->place) { // it was read again, so it has probably been edited
            clear_level(results, question->place);
        }
    }
    results->pack = question->pack;
    results->verdict_count = question->level_count;
    results->route_count = results->fix_count = 0;
    results->blocked.known = results->fixes_done = false;
    field_free(&results->reached);
}
