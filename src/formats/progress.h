// Which levels the player has finished, with coins and best times, kept in progress.ini.
#pragma once

#include "save_file.h"

// A time counts only against others set under the same tuning.
typedef struct {
    uint64_t tuning_hash;
    double seconds;
} Record;

typedef struct {
    char *name;
    int coins; // the most in one run
    Record *records;
    int record_count;
} LevelProgress;

typedef struct {
    LevelProgress *levels;
    int count;
} Progress;

// Adds what the file holds to what is known, keeping the better of each.
void progress_load(Progress *progress, SaveFile *file, Problems *problems);

// Reads the file first, so that two copies of the game lose nothing of each other's.
bool progress_save(Progress *progress, SaveFile *file, Problems *problems);
void progress_free(Progress *progress);

// NULL if the level was never finished.
const LevelProgress *progress_find(const Progress *progress, const char *level);

// Infinite if there is none.
double progress_best(const Progress *progress, const char *level, uint64_t tuning_hash);

// `record` may be NULL. Returns whether it is a new best.
bool progress_finish(Progress *progress, const char *level, int coins, const Record *record);
