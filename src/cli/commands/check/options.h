// What one run of `hangtime check` is to do, as read from its command line. It has one job for each
// level under each value of the sweep.
#pragma once

#include "baseline/baseline_run.h"
#include "checker/checker.h"
#include "command.h"
#include "game/game_options.h"
#include "level_file.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_GITHUB } Format;

typedef struct {
    const Invocation *invocation;
    Names levels;
    Tuning tuning;      // for the levels that bring none of their own
    Tuning file_tuning; // the same, before --set
    bool has_tuning;
    GameOptions games;

    char *swept;                // the name of the key; or NULL
    const TuningKey *swept_key; // NULL too if the levels are other games
    double *values;
    int value_count; // 1 with no sweep

    Question question;    // but for its tuning and its limits
    SearchLimits limits;  // the memory and threads are for all jobs together
    double most_seconds;  // for each job; 0 is no limit
    const char *replays;  // the folder of --save, or NULL
    const char *pictures; // the folder of --map, or NULL
    Names file_names;     // of each level's files in those; none if there is neither
    Format format;
    BaselineRun baselines;
} CheckOptions;

// Call options_free whether or not this succeeds.
bool options_read(CheckOptions *options, Invocation *invocation);
void options_free(CheckOptions *options);

// Gives the tuning as its file has it, and with --set applied. `level_tuning` is the path of a
// level's own, or NULL.
bool options_load_tuning(const Invocation *invocation, const char *level_tuning,
                         Tuning *file_tuning, Tuning *tuning, Problems *problems);

// Jobs are numbered in the order in which they are printed.
int options_job_count(const CheckOptions *options);
int options_level_of(const CheckOptions *options, int job);
int options_value_of(const CheckOptions *options, int job);

// Whether a level is another game, and not a map of ours.
bool options_is_game(const CheckOptions *options, int level);

// "" with no sweep.
Word options_value_text(const CheckOptions *options, int value);
