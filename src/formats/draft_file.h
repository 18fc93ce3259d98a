// A draft: the tuner's unsaved changes to one tuning file.
#pragma once

#include "save_file.h"
#include "tuning.h"

typedef struct {
    SaveFile file;
    char *tuning_path;
    bool changes[TUNING_MAX_KEYS]; // by key
    double values[TUNING_MAX_KEYS];
} DraftFile;

// Call draft_file_free whether or not this succeeds.
bool draft_file_load(DraftFile *draft, const char *path, Problems *problems);
void draft_file_free(DraftFile *draft);

// Only the changes are kept, so that they can go on top of any edit made to the file meanwhile.
bool draft_file_save(const char *path, const char *tuning_path, const Tuning *saved,
                     const Tuning *current, Problems *problems);
Tuning draft_file_apply(const DraftFile *draft, Tuning tuning);
