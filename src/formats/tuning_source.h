// Which tuning is in force. Every command, and the game, finds it by this one rule.
#pragma once

#include "folders.h"
#include "tuning.h"

// What the command line asked for.
typedef struct {
    const char *config; // a path, or NULL
    const char *preset; // a name, or NULL
    Names assignments;  // from --set, in order
} TuningRequest;

// The file to use, for the caller to free: the one asked for; else `level_tuning`, if not NULL;
// else the default.
char *tuning_source_path(const TuningRequest *request, const char *level_tuning,
                         const Folders *folders, Problems *problems);

// The user's tuning.ini, if there is one; else the shipped one. For the caller to free.
char *tuning_source_default(const Folders *folders);

// Applies the --set options. Leaves `tuning` as it was on failure.
bool tuning_source_apply(Tuning *tuning, const TuningRequest *request, Problems *problems);

// All of it: finds the file, reads it and applies --set. Returns the file's path, or NULL.
char *tuning_source_load(Tuning *tuning, const TuningRequest *request, const char *level_tuning,
                         const Folders *folders, Problems *problems);
