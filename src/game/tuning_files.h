// The tuning files that have been opened since the game started. Each keeps its unsaved changes
// while another is in use, so changing level or preset never loses any.
#pragma once

#include "tuning_source.h"
#include "watch.h"

typedef struct {
    char *path;
    Tuning saved;   // the file, with --set on top
    Tuning current; // that, with the tuner's changes on top
    Watch watch;
    Problems problems; // of the last reload; meanwhile the last good values hold
} OpenTuning;

// One change made in the tuner.
typedef struct {
    int file;
    Tuning before, after;
} Undo;

enum { UNDO_DEPTH = 128 };

typedef struct {
    OpenTuning *files;
    int count;
    int active;
    int other;              // the one to flip to, or -1
    int own;                // the one that the level came with, before any preset was picked
    int campaign;           // the one for levels that name none; -1 until one has been played
    bool picked;            // `campaign` was picked in the tuner, and overrules the usual search
    bool showing_saved;     // the tuner has flipped back to the saved values
    TuningRequest request;  // its assignments are a copy
    Undo undos[UNDO_DEPTH]; // a ring
    int undo_next, undo_count;
} TuningFiles;

// `tunings` is zeroed.
void tuning_files_start(TuningFiles *tunings, const TuningRequest *request);
void tuning_files_free(TuningFiles *tunings);

// The index of the file, which is read if it is not open yet; or -1.
int tuning_files_open(TuningFiles *tunings, const char *path, Problems *problems);

// Reads the active file again if it has been saved. Returns whether it was.
bool tuning_files_poll(TuningFiles *tunings, double elapsed_seconds);

static inline OpenTuning *tuning_files_active(const TuningFiles *tunings)
{
    return &tunings->files[tunings->active];
}

// The tuning in force.
static inline const Tuning *tuning_files_in_force(const TuningFiles *tunings)
{
    return tunings->showing_saved ? &tuning_files_active(tunings)->saved
                                  : &tuning_files_active(tunings)->current;
}

// The tuning that best times are shown for.
static inline const Tuning *tuning_files_for_campaign(const TuningFiles *tunings)
{
    return &tunings->files[tunings->campaign >= 0 ? tunings->campaign : tunings->active].current;
}

// Reads a file again now. Unsaved changes stay on top of it.
void tuning_files_reload(TuningFiles *tunings, int index);

static inline bool tuning_is_unsaved(const OpenTuning *file)
{
    return !tuning_equal(&file->saved, &file->current);
}

// The index of a file with unsaved changes, or -1.
int tuning_files_unsaved(const TuningFiles *tunings);
