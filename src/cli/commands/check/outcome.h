// What is kept of a job until it is printed. That is little, so that a run's memory does not grow
// with its levels.
#pragma once

#include "answers/assumptions.h"
#include "options.h"
#include "sentences.h"

#include <jansson.h>

typedef struct {
    bool checked;  // false if the level could not be loaded
    bool has_goal; // with none, the verdict says only whether the run was cancelled
    bool by_coins; // another game has no goal, so its coins were asked for instead
    bool has_every_coin;
    bool has_unchecked_exit; // so that its coins are not enough to pass by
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

ExitStatus outcome_status(const JobOutcome *outcome);

// Whether it was checked, and was deterministic, so that its answers mean something.
bool outcome_is_settled(const JobOutcome *outcome);
bool outcome_is_beatable(const JobOutcome *outcome);

// Whether no route was found, and no baseline excuses that.
bool outcome_lacks_route(const JobOutcome *outcome);

// The verdict, "no_goal" or "error".
const char *outcome_name(const JobOutcome *outcome);
void outcome_free(JobOutcome *outcome);
