// What a game is started with.
#pragma once

#include "level_file.h"
#include "tuning_source.h"

typedef struct {
    const Folders *folders;
    const TuningRequest *request;
    const char *level;    // to go straight into; NULL for the title screen
    const char *legend;   // for that level; NULL for the nearest
    const Replay *replay; // to be shown on that level; or NULL
    const char *link;     // the part of an address after its #, to be played; or NULL
    const char *trace_path, *record_path;
} Launch;
