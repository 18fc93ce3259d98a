// The copy of a project in which Godot runs. It has our scripts among its add-ons, settings for
// speed, and the stand-ins. Only files that have changed are copied again.
#pragma once

#include "cache_slot.h"

#include <jansson.h>

#define HOOK_FOLDER "addons/hangtime/"

typedef struct {
    char *folder;
    uint64_t stamp;    // changes with any file of the project
    bool needs_import; // Godot's editor has not seen these assets, classes and scenes

    char *manifest_path;
    json_t *manifest;
    uint64_t import_mark;
} ProjectCopy;

// `hook` is the folder of our scripts. Call project_copy_free whether or not this succeeds.
bool project_copy_update(ProjectCopy *copy, const CacheSlot *slot, const char *project,
                         const char *hook, const char *godot_version, Problems *problems);

// Call this after an import, which adds files and rewrites some.
bool project_copy_note_import(ProjectCopy *copy, Problems *problems);
void project_copy_free(ProjectCopy *copy);
