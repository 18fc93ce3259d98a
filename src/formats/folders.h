// Where the game's files are: the assets that ship with it, and the user's own folder.
#pragma once

#include "path.h"

typedef struct {
    char *assets;
    char *user;     // may not exist yet
    bool installed; // the assets belong to the system, even if they happen to be writable
} Folders;

// Looks for the assets from the executable's own place, unless HANGTIME_ASSETS names a folder.
bool folders_find(Folders *folders, Problems *problems);
void folders_free(Folders *folders);

// Every string returned is the caller's to free.
char *folders_asset(const Folders *folders, const char *name);
char *folders_user_file(const Folders *folders, const char *name);

// Shipped levels, by names such as "lessons/ball". `group` is a folder of them, or "".
Names folders_levels(const Folders *folders, const char *group);

// FILE.ldtk#Name is one level of a file. These give its "#Name", which points into `path` and is ""
// for any other path; and the file without it.
const char *level_path_part(const char *path);
char *level_path_file(const char *path);

// As path_from, and the level keeps its part.
char *level_path_from(const char *file, const char *level);

// The file for a LEVEL argument: a path, which keeps its #Name, or the name of a shipped level.
char *folders_level_path(const Folders *folders, const char *level, Problems *problems);

// The user's presets, then the shipped ones that they do not hide.
Names folders_presets(const Folders *folders);
char *folders_preset_path(const Folders *folders, const char *name, Problems *problems);
