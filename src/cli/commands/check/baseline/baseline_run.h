// The baselines of one run of `check`: the one that it compares with, and the one that it writes.
#pragma once

#include "baseline_index.h"
#include "changes.h"

typedef struct {
    const Names *levels;
    const Folders *folders;
    BaselineIndex compared; // its path is NULL without --baseline
    const char *written;    // the file of --write-baseline, or NULL

    // From the levels that have ended.
    bool *is_used; // for each record of `compared`
    Baseline fresh;
    Names fresh_real_names;
    int not_whole, with_losses;
} BaselineRun;

// Call baseline_run_free whether or not this succeeds.
bool baseline_run_begin(BaselineRun *run, const Names *levels, Invocation *invocation);
void baseline_run_free(BaselineRun *run);

// Before a level's search, with its survey in `changes`. Any thread may call it.
void baseline_run_begin_level(const BaselineRun *run, LevelId level, Changes *changes);

// Once for each level, in order. `changes` is zeroed if the level could not be loaded.
void baseline_run_add(BaselineRun *run, const Changes *changes);

// Writes the baseline if that was asked for. What there is to tell goes in `facts`, and warnings
// and errors in the invocation's problems.
void baseline_run_end(BaselineRun *run, Invocation *invocation, Names *facts);
