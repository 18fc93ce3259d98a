// What one run of `hangtime check` is to do, as read from its command line. It has one job for each
// level under each value of the sweep.
#pragma once

#include "answers.h"
#include "roster.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_GITHUB } Format;

typedef struct {
    const Invocation *invocation;
    Roster roster;
    Tuning tuning; // for the levels that bring none of their own
    bool has_tuning;

    const TuningKey *swept; // or NULL
    double *values;
    int value_count; // 1 with no sweep

    Questions questions;
    SearchLimits limits;  // the memory and threads are for all jobs together
    double most_seconds;  // for each job; 0 is no limit
    const char *replays;  // the folder of --save, or NULL
    const char *pictures; // the folder of --map, or NULL
    Names stems;          // of each level's files in those; none if there is neither
    Format format;
} Plan;

// Call plan_free whether or not this succeeds.
bool plan_make(Plan *plan, Invocation *invocation);
void plan_free(Plan *plan);

// Jobs are numbered in the order in which they are printed.
int plan_job_count(const Plan *plan);
int plan_level_of(const Plan *plan, int job);
int plan_value_of(const Plan *plan, int job);

// "" with no sweep.
Word plan_value_text(const Plan *plan, int value);
