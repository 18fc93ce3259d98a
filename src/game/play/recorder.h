// The files that `play --trace` and `play --record` write.
#pragma once

#include "level_file.h"

#include <stdio.h>

typedef struct {
    const char *trace_path, *replay_path; // either may be NULL
    FILE *trace;
    const Folders *folders;
    bool saved_finished_run; // in this launch
} Recorder;

// Fails now, and not after the run, if either file cannot be written.
bool recorder_open(Recorder *recorder, const char *trace_path, const char *replay_path,
                   const Folders *folders, Problems *problems);

void recorder_tick(Recorder *recorder, const World *world, Events events);

// Once a frame, so that another program can follow the trace.
void recorder_flush(Recorder *recorder);

// The file keeps the latest attempt, but a finished run gives way only to another finished run,
// whichever launch it is from.
void recorder_keep(Recorder *recorder, const Replay *replay, Problems *problems);

void recorder_close(Recorder *recorder, Problems *problems);
