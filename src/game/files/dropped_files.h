// What some files that came together are: maps, a legend, a tuning, a replay, and the rest.
#pragma once

#include "folders.h"

enum { DROP_MOST_FILES = 2000, DROP_MOST_MIB = 128 };

typedef struct {
    Names files;
    Names maps, tunings, replays; // of those
    Names legends;                // but for any that a map will find by its name
    bool has_any_legend;
} DroppedFiles;

DroppedFiles dropped_files_sort(const Names *paths, const Folders *folders);
void dropped_files_free(DroppedFiles *dropped);

// Its file of the same name as `path`, in whatever folder; or NULL.
const char *dropped_files_namesake(const DroppedFiles *dropped, const char *path);
