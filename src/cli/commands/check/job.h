// One level under one tuning, from loading it to saving its files. Jobs run on any thread. This is
// what they share; map/map_job.c checks a map of ours, and game/game_job.c another game.
#pragma once

#include "batch.h"
#include "outcome.h"

typedef struct {
    const CheckOptions *options;
    JobOutcome *outcome;
    Problems *problems; // the outcome's
    const char *name, *file_name;
    int value; // of the sweep
    double start;

    char *replay_path; // with --save
    bool has_replay;   // that file holds this run's route
    LevelReport found; // zeroed unless it was checked to the end
} LevelJob;

// False if it needs more memory than its share, and is to be run again.
bool map_job_run(LevelJob *job, Share share);
void game_job_run(LevelJob *job, Share share);

LevelJob job_begin(JobOutcome *outcome, const CheckOptions *options, int number);
void job_free(LevelJob *job);

// For a search that starts now. It sets the job's clock going.
SearchLimits job_limits(LevelJob *job, Share share);

// A saved replay is only a short cut, so one that cannot be read is passed over.
void job_warn_of_replay(LevelJob *job, const Problems *faults);

// A failure that the baseline knows of is not explained, which would take most of every run.
bool job_wants_explanation(const LevelJob *job);

// Once `found` is filled in: the summary, the sentences and the picture. `map` may be NULL.
void job_describe(LevelJob *job, const Map *map);

// Last of all, with the outcome's assumptions in place.
void job_add_entry(const LevelJob *job);
