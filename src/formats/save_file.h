// What the game's own saves share: a version at the top, a mark at the end to show that nothing
// was cut off, and the rule that what cannot be understood is never overwritten.
#pragma once

#include "file_out.h"
#include "ini_file.h"

typedef struct {
    char *path;
    bool protected; // at the last reading it could not be read or set aside, so it is left alone

    // The entries that nothing knew, which a later release may have written. They are written back.
    Names unknown_sections, unknown_lines;
} SaveFile;

typedef enum { ENTRY_BAD, ENTRY_TAKEN, ENTRY_UNKNOWN } EntryVerdict;
typedef EntryVerdict SaveHandler(void *context, const IniEntry *entry);

static inline EntryVerdict entry_taken_if(bool makes_sense)
{
    return makes_sense ? ENTRY_TAKEN : ENTRY_BAD;
}

// True if the file was read whole. Otherwise whatever `handler` was given should be forgotten. A
// damaged file is renamed out of the way, with a message; one that cannot be opened stays, with a
// warning.
bool save_file_read(SaveFile *file, SaveHandler *handler, void *context, Problems *problems);

// Writing is begin, then each section's heading followed by its entries, then commit.
bool save_file_begin(const SaveFile *file, FileOut *out, Problems *problems);
void save_file_section(SaveFile *file, FileOut *out, const char *section);
bool save_file_commit(SaveFile *file, FileOut *out, Problems *problems);

void save_file_free(SaveFile *file);
