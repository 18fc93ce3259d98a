// One level under one tuning, from loading it to saving its files. Jobs run on any thread, and keep
// only what is to be printed, so that a run's memory does not grow with its levels.
#pragma once

#include "answers/assumptions.h"
#include "batch.h"
#include "options.h"
#include "sentences.h"

#include <jansson.h>

typedef struct {
    bool checked;  // false if the level could not be loaded
    bool has_goal; // with none, the verdict says only whether the run was cancelled
    Verdict verdict;
    Changes changes; // zeroed if no baseline is read or written
    char *summary;   // "route of 9.1 s  (520 nodes, 0.01 s)"
    Sentences sentences;
    json_t *entry; // for FORMAT_JSON
    Assumptions assumptions;
    IdleLines idle_lines; // of its legend, if the run has other levels that may need them
    Problems problems;
    char *path; // of the level's file; or NULL
    int line;   // in that file, of where the search came closest; or 0
    double seconds;
} JobOutcome;

// False if it needs more memory than its share, and is to be run again.
bool level_job_run(JobOutcome *outcome, const CheckOptions *options, int number, Share share);

ExitStatus outcome_status(const JobOutcome *outcome);

bool outcome_is_beatable(const JobOutcome *outcome);

// Whether no route was found, and no baseline excuses that.
bool outcome_lacks_route(const JobOutcome *outcome);

// The verdict, "no_goal" or "error".
const char *outcome_name(const JobOutcome *outcome);
void outcome_free(JobOutcome *outcome);
