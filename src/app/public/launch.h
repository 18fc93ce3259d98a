// Starting the game. This header names nothing of SDL, so that src/cli can include it.
#pragma once

#include "level_file.h"
#include "tuning_source.h"

typedef struct {
    const Folders *folders;
    const TuningRequest *request;
    const char *level;    // to go straight into; NULL for the title screen
    const Replay *replay; // to be shown on that level; or NULL
    const char *trace_path, *record_path;
} Launch;

// Runs until the player quits. False if it could not start, or could not write what was asked for.
bool launch_game(const Launch *launch, Problems *problems);
