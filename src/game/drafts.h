// The tuner's unsaved changes are copied to drafts/ in the user's folder as they are made. However
// the game then ends, short of "Quit without saving", the next one offers them back.
#pragma once

#include "draft_file.h"
#include "toast.h"
#include "tuning_files.h"

// This game's draft of one open tuning file.
typedef struct {
    char *path;            // NULL while there is none
    Tuning saved, current; // when it was last written, or tried
} OwnDraft;

typedef struct {
    const Folders *folders;
    OwnDraft *own; // in the order of TuningFiles
    int own_count;
    double seconds_since_kept;
    DraftFile *offered; // left by earlier games
    int offered_count;
} Drafts;

// `drafts` is zeroed.
void drafts_open(Drafts *drafts, const Folders *folders, Toast *toast);

// Writes the last changes. A failure is a warning.
void drafts_close(Drafts *drafts, const TuningFiles *tunings, Problems *problems);

// Call once a frame. Brings the drafts up to date every so often.
void drafts_update(Drafts *drafts, const TuningFiles *tunings, double elapsed_seconds,
                   Toast *toast);

// The same, at once.
void drafts_keep(Drafts *drafts, const TuningFiles *tunings, Toast *toast);

// Puts the offered changes back, as unsaved ones. Returns the tuning file to put in force.
int drafts_restore(Drafts *drafts, TuningFiles *tunings, Toast *toast);
void drafts_discard_offered(Drafts *drafts);
