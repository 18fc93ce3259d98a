// What to find out next. Nothing is queued: each job is chosen afresh from what is known, so a new
// question needs only to forget what it has outdated.
#include "remedies.h"

// Dragging back to where a whole search has already failed needs no second one.
static bool recall_failure(Study *study, Subject *subject)
{
    Knob dragged = study->question.dragged;
    const Sample *tried =
        dragged == NO_KNOB ? NULL
                           : line_at(&subject->lines[dragged], study_slider(study, dragged)->today);
    if (!tried || !tried->is_broken || !tuning_equal(&tried->tuning, &study->question.tuning)) {
        return false;
    }
    subject->verdict = LEVEL_BROKEN;
    subject->progress_nodes = tried->progress_nodes;
    return true;
}

static bool next_verdict(Study *study, Subject *subject, Job *job)
{
    *job = (Job){!subject->loaded ? JOB_LOAD : JOB_VERDICT, subject};
    if (subject->loaded && subject->verdict == LEVEL_WAITING &&
        (!subject->has_goal || recall_failure(study, subject))) {
        subject->verdict = subject->has_goal ? subject->verdict : LEVEL_NO_GOAL;
        job->kind = JOB_TELL;
        return true;
    }
    return subject->verdict == LEVEL_WAITING;
}

// Every level gets a quick look before any gets a long one, so that one broken level does not hold
// up the verdicts of the rest.
static bool next_of_pack(Study *study, bool quick, Job *job)
{
    for (int i = 1; i < study->question.level_count; i++) {
        Subject *subject = &study->subjects[i];
        if (!(quick && subject->had_quick_look) && next_verdict(study, subject, job)) {
            return true;
        }
    }
    return false;
}

// Of the levels from `first` up to `end`, the one whose range is known for the shortest way from
// today goes first. So the level that binds is pinned down before those with room to spare.
static bool next_range(Study *study, int most_knobs, int first, int end, Look last_look, Job *job)
{
    const KnobsInSight *sight = &study->question.sight;
    bool any = false;
    for (const Knob *knob = sight->knobs;
         knob < sight->knobs + (int)min_of(sight->count, most_knobs) && !any; knob++) {
        for (Subject *subject = study->subjects + first; subject < study->subjects + end;
             subject++) {
            Probe probe;
            if (subject->has_goal &&
                line_next_for_range(study_line(study, subject, *knob), study_slider(study, *knob),
                                    last_look, &probe) &&
                (!any || probe.from_today < job->probe.from_today)) {
                *job = (Job){JOB_PROBE, subject, *knob, probe, .for_sight = true};
                any = true;
            }
        }
    }
    return any;
}

// The jump is found by following a remedy's route, so it waits for the first, if there is one to be
// had.
static bool next_explanation(Study *study, Job *job)
{
    if (!remedies_nearest(study) &&
        (remedies_next_usual(study, job) || remedies_next_of_any(study, GLANCE, job))) {
        return true;
    }
    *job = (Job){JOB_BLOCKED, study_current(study)};
    return !study->has_blocked || remedies_next_usual(study, job);
}

Job plan_next(Study *study)
{
    Job job = {JOB_LOAD, study_current(study)};
    if (study->arriving || next_verdict(study, study_current(study), &job)) {
        return job;
    }
    if (study_lacks_route(study)) {
        return (Job){JOB_ROUTE, study_current(study)};
    }
    int place = study->question.place;
    int count = study->question.level_count;
    bool mending = subject_is_stuck(study_current(study)) && !study->results.fixes_done;
    if ((mending && next_explanation(study, &job)) || next_of_pack(study, true, &job) ||
        (mending && (remedies_next_of_any(study, LONG_LOOK, &job) ||
                     remedies_next_vetting(study, false, &job))) ||
        next_range(study, 1, place, place + 1, GLANCE, &job) || next_of_pack(study, false, &job) ||
        next_range(study, MOST_KNOBS, place, place + 1, GLANCE, &job) ||
        (mending && (remedies_next_of_any(study, WHOLE_SEARCH, &job) ||
                     remedies_next_vetting(study, true, &job)))) {
        return job;
    }
    if (mending) {
        study->results.fixes_done = true;
        return (Job){JOB_TELL};
    }
    if (next_range(study, MOST_KNOBS, 1, count, GLANCE, &job) ||
        next_range(study, MOST_KNOBS, place, place + 1, WHOLE_SEARCH, &job) ||
        next_range(study, MOST_KNOBS, 1, count, WHOLE_SEARCH, &job)) {
        return job;
    }
    return (Job){JOB_NONE};
}
