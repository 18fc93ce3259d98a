// What progress.ini and options.ini share: a version at the top, a mark at the end to show that
// nothing was cut off, and the rule that a file which cannot be read is never overwritten.
#pragma once

#include "file_out.h"
#include "ini_file.h"

typedef struct {
    char *path;
    bool protected; // it could be neither read nor set aside, so it must be left alone
} SaveFile;

// Returns whether the entry made sense.
typedef bool SaveHandler(void *context, const IniEntry *entry);

// True if the file was read whole, or there is none. Otherwise it is renamed out of the way, with
// a message, and whatever `handler` was given should be forgotten.
bool save_file_read(SaveFile *file, SaveHandler *handler, void *context, Problems *problems);

bool save_file_begin(const SaveFile *file, FileOut *out, Problems *problems);
bool save_file_commit(FileOut *out, Problems *problems);
