// The tuning files that have been opened since the game started. Each keeps its unsaved changes
// while another is in use, so changing level or preset never loses any.
//
// An open tuning keeps its index for the whole game, and undo, flip and the drafts know it by that.
// If Save writes it to another file, only its path changes.
#pragma once

#include "files/watch.h"
#include "tuning_source.h"

typedef struct {
    char *path;
    bool is_default; // the user's tuning.ini, or the shipped one for as long as there is none
    Tuning in_file;  // as last read
    Tuning saved;    // that, with --set on top
    Tuning current;  // that, with the tuner's changes on top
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
    const Folders *folders;
    char *user_default;    // where the user's own tuning.ini is, or would be
    TuningRequest request; // its assignments are a copy
    OpenTuning *files;
    int count;
    int active;
    int other;              // the one to flip to, or -1
    int own;                // the one that the level came with, before any preset was picked
    int campaign;           // the one for levels that name none; -1 until there is one
    bool showing_saved;     // the tuner has flipped back to the saved values
    Undo undos[UNDO_DEPTH]; // a ring
    int undo_next, undo_count;
} TuningFiles;

// `tunings` is zeroed.
void tuning_files_start(TuningFiles *tunings, const TuningRequest *request, const Folders *folders);
void tuning_files_free(TuningFiles *tunings);

// The index of the file, by this or any other path to it; or -1 if it is not open.
int tuning_files_find(const TuningFiles *tunings, const char *path);

// The index of the file, which is read if it is not open yet; or -1.
int tuning_files_open(TuningFiles *tunings, const char *path, Problems *problems);

// The same for the file that tuning_source_path gives. `level_tuning` may be NULL.
int tuning_files_open_for_level(TuningFiles *tunings, const char *level_tuning, Problems *problems);

// Makes `path` the file of an open tuning, and reads it. Unsaved changes stay on top of it.
void tuning_files_move(TuningFiles *tunings, int index, const char *path);

// Reads a file again now, if it has been saved. Unsaved changes stay on top of it.
void tuning_files_refresh(TuningFiles *tunings, int index);

// The same for the active file, once a save has settled. Returns whether it was read.
bool tuning_files_poll(TuningFiles *tunings, double elapsed_seconds);

void tuning_files_activate(TuningFiles *tunings, int index);

static inline OpenTuning *tuning_files_active(const TuningFiles *tunings)
{
    return &tunings->files[tunings->active];
}

// The values that the tuner shows for a file.
static inline const Tuning *tuning_files_shown(const TuningFiles *tunings, int index)
{
    const OpenTuning *file = &tunings->files[index];
    return tunings->showing_saved && index == tunings->active ? &file->saved : &file->current;
}

static inline const Tuning *tuning_files_in_force(const TuningFiles *tunings)
{
    return tuning_files_shown(tunings, tunings->active);
}

// The tuning that best times are shown for.
static inline const Tuning *tuning_files_for_campaign(const TuningFiles *tunings)
{
    return &tunings->files[tunings->campaign >= 0 ? tunings->campaign : tunings->active].current;
}

static inline bool tuning_is_unsaved(const OpenTuning *file)
{
    return !tuning_equal(&file->saved, &file->current);
}

// The index of a file with unsaved changes, or -1.
int tuning_files_unsaved(const TuningFiles *tunings);
