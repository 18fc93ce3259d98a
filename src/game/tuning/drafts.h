// The tuner's unsaved changes are copied to drafts/ in the user's folder as they are made. However
// the game then ends, short of "Quit without saving", the next one offers them back: see
// left_drafts.h. A game holds a lock for each of its drafts, which the system frees when it ends.
#pragma once

#include "toast.h"
#include "tuning_files.h"

#include <stdio.h>

// This game's draft of one open tuning file.
typedef struct {
    char *path;     // NULL while there is none
    FILE *lock;     // NULL if it could not be made
    Tuning current; // what was last written, or tried
    uint64_t stamp; // of the tuning file at that time
    bool written;
} OwnDraft;

typedef struct {
    OwnDraft *own; // in the order of TuningFiles
    int count;
    double seconds_since_kept;
} Drafts;

// Call once a frame. Brings the drafts up to date every so often.
void drafts_update(Drafts *drafts, const TuningFiles *tunings, double elapsed_seconds,
                   Toast *toast);

// The same, at once. Returns whether every unsaved change is now in a draft.
bool drafts_keep(Drafts *drafts, const TuningFiles *tunings, Toast *toast);

// Writes the last changes, and leaves them to the next game. A failure is a warning.
void drafts_close(Drafts *drafts, const TuningFiles *tunings, Problems *problems);

// The paths of the drafts that no running game holds, oldest first.
Names drafts_list_left(const Folders *folders);
void drafts_remove(const char *path);
