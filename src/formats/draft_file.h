// A draft: the tuner's unsaved changes to one tuning file.
#pragma once

#include "save_file.h"
#include "tuning.h"

// Values for some of the keys.
typedef struct {
    bool has[TUNING_MAX_KEYS]; // by key
    double values[TUNING_MAX_KEYS];
} KeyValues;

typedef struct {
    SaveFile file;
    char *tuning_path;
    KeyValues changes;
    KeyValues base; // what the tuning file held at the time; a draft need not say
} DraftFile;

// Call draft_file_free whether or not this succeeds.
bool draft_file_load(DraftFile *draft, const char *path, Problems *problems);
void draft_file_free(DraftFile *draft);

// The changes are those from `saved` to `current`. They are kept as changes, so that they can go on
// top of any edit made to the file meanwhile.
bool draft_file_save(const char *path, const char *tuning_path, const Tuning *in_file,
                     const Tuning *saved, const Tuning *current, Problems *problems);

// Drops the changes to keys that have been saved since, going by what the tuning file holds now.
// Returns whether the draft would still change anything.
bool draft_file_catch_up(DraftFile *draft, const Tuning *in_file);
Tuning draft_file_apply(const DraftFile *draft, Tuning tuning);
