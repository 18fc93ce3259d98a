// The work behind the checker, which knows nothing of threads. plan.c chooses the next job,
// jobs.c does it a slice at a time, and results.c tells what is known.
#pragma once

#include "line.h"
#include "question.h"
#include "trial.h"

// The study's own copy of a level, and what it knows of it.
typedef struct {
    LevelFile file;
    bool loaded, has_goal;
    int64_t usual_nodes; // that it takes to find a route
    Script route;        // of the last tuning asked about that worked...
    Tuning worked;       // ...which is this
    Line lines[MOST_KNOBS];

    // Under today's tuning.
    LevelVerdict verdict;
    bool had_quick_look;
    int64_t progress_nodes; // of the search that found no route
} Subject;

typedef enum {
    JOB_NONE,
    JOB_TELL, // of something that took no work to find
    JOB_LOAD,
    JOB_VERDICT,
    JOB_ROUTE, // the points along it, to draw
    JOB_PROBE,
    JOB_BLOCKED
} JobKind;

typedef struct {
    JobKind kind;
    Subject *subject;
    Knob knob; // of a probe
    Probe probe;
    const Tuning *given; // NULL, or the whole tuning to probe at the step
    bool for_sight;      // it matters only while its slider is in sight
} Job;

typedef struct {
    const Folders *folders;
    Question question;
    Tuning first_tuning;             // taken to have worked, for a level that is not known to have
    Subject subjects[MOST_VERDICTS]; // the first is for a level that is not one of the pack
    Slider sliders[MOST_KNOBS];      // see study_slider
    bool has_slider[MOST_KNOBS];
    bool arriving; // the level being played must be read again, since it may have been edited
    bool has_route, has_blocked; // or has looked for them

    Job job;
    Tuning reverted; // room for a job to be given
    Trial trial;
    BlockedJumpSearch *inquest;

    CheckResults results;
} Study;

Study *study_new(const Folders *folders);
void study_free(Study *study);

// Keeps whatever still holds.
void study_take(Study *study, const Question *question);

// Works for a slice. True if that has changed the results.
bool study_go_on(Study *study);

static inline Subject *study_current(Study *study)
{
    return &study->subjects[study->question.place];
}

static inline bool study_lacks_route(Study *study)
{
    return study_current(study)->verdict == LEVEL_BEATABLE && !study->has_route;
}

static inline bool subject_is_stuck(const Subject *subject)
{
    return subject->verdict == LEVEL_BROKEN || subject->verdict == LEVEL_UNSURE;
}

void subject_free(Subject *subject);
const Slider *study_slider(Study *study, Knob knob);

// With today's verdict on it, which must be known.
Line *study_line(Study *study, Subject *subject, Knob knob);

// The most wanted of what is left to do.
Job plan_next(Study *study);

void job_begin(Study *study, Job job);
bool job_go_on(Study *study); // false once it is done
void job_drop(Study *study);

// Fills in all of the results that the jobs do not.
void results_update(Study *study);

// Clears what does not hold for a new question.
void results_outdate(CheckResults *results, const Question *question, const Question *old);
