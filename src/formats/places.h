// Where the game's files are: the assets that ship with it, and the user's own folder.
#pragma once

#include "path.h"

typedef struct {
    char *assets;
    char *user;     // may not exist yet
    bool installed; // the assets belong to the system, even if they happen to be writable
} Places;

// Looks for the assets from the executable's own place, unless HANGTIME_ASSETS names a folder.
bool places_find(Places *places, Problems *problems);
void places_free(Places *places);

// Every string returned is the caller's to free.
char *places_asset(const Places *places, const char *name);
char *places_user_file(const Places *places, const char *name);

// Shipped levels, by names such as "lessons/ball". `group` is a folder of them, or "".
Names places_levels(const Places *places, const char *group);

// The file for a LEVEL argument: a path, or the name of a shipped level.
char *places_level_path(const Places *places, const char *level, Problems *problems);

// The user's presets, then the shipped ones that they do not hide.
Names places_presets(const Places *places);
char *places_preset_path(const Places *places, const char *name, Problems *problems);
