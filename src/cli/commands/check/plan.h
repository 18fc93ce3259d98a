// What one run of `hangtime check` is to search: each level under each value of the sweep.
#pragma once

#include "batch.h"
#include "command.h"
#include "replay.h"

typedef struct {
    Setup setup;
    char *stem;        // for its files in the --save and --map folders; no two levels share one
    Replay saved;      // from an earlier run, to try first; or empty
    char *replay_path; // once it has been saved
    Vec room;          // the size of the largest player in a sweep
} Subject;

typedef struct {
    Subject *subjects;
    int subject_count;

    const TuningKey *swept; // or NULL
    double *values;
    int value_count; // 1 with no sweep

    BatchJob *jobs; // all the subjects under the first value, then under the second, ...
    int job_count;
} Plan;

// Call plan_free whether or not this succeeds.
bool plan_make(Plan *plan, Invocation *invocation);
void plan_free(Plan *plan);

// Prints the verdicts, as a table or as JSON.
void plan_print_table(const Plan *plan);
void plan_print_json(const Plan *plan);
