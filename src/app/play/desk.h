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

typedef struct {
    OpenTuning *files;
    int count;
    int active;
    int other;             // the one to flip to, or -1
    int own;               // the one that the level came with, before any preset was picked
    int campaign;          // the one for levels that name none; -1 until one has been played
    bool picked;           // `campaign` was picked in the tuner, and overrules the usual search
    bool showing_saved;    // the tuner has flipped back to the saved values
    TuningRequest request; // its assignments are the desk's own copy
} Desk;

Desk desk_new(const TuningRequest *request);
void desk_free(Desk *desk);

// The index of the file, which is read if it is not open yet; or -1.
int desk_open(Desk *desk, const char *path, Problems *problems);

// Reads the active file again if it has been saved. Returns whether it was.
bool desk_poll(Desk *desk, double elapsed_seconds);

static inline OpenTuning *desk_active(const Desk *desk)
{
    return &desk->files[desk->active];
}

// The tuning in force.
static inline const Tuning *desk_tuning(const Desk *desk)
{
    return desk->showing_saved ? &desk_active(desk)->saved : &desk_active(desk)->current;
}

// The tuning that best times are shown for.
static inline const Tuning *desk_campaign_tuning(const Desk *desk)
{
    return &desk->files[desk->campaign >= 0 ? desk->campaign : desk->active].current;
}

// Reads a file again now. Unsaved changes stay on top of it.
void desk_reload(Desk *desk, int index);

static inline bool desk_is_unsaved(const OpenTuning *file)
{
    return !tuning_equal(&file->saved, &file->current);
}

// The index of a file with unsaved changes, or -1.
int desk_unsaved(const Desk *desk);
