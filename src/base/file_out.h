// Writing a file so that it is either wholly new or untouched, even if the game is killed or the
// disk fills: the text goes to a temporary file, which is then renamed over the old one.
#pragma once

#include "problems.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    char *path;
    char *temporary; // NULL for a device or pipe, which cannot be replaced
} FileOut;

bool file_out_open(FileOut *out, const char *path, Problems *problems);
bool file_out_open_with_folders(FileOut *out, const char *path, Problems *problems);

// Puts the file in place. Any error in writing to `stream` is reported here.
bool file_out_commit(FileOut *out, Problems *problems);

// Opens with folders, writes and commits, for a text that is already whole.
bool file_out_text(const char *path, const char *text, Problems *problems);

// Leaves the old file as it was.
void file_out_abandon(FileOut *out);

// A kill in mid-write leaves the temporary file, and the next write to the same path removes it.
// This removes them all, so it is only for a folder that is the game's own.
void file_out_clear_leftovers(const char *folder);
