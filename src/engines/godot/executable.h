// The user's Godot.
#pragma once

#include "problems.h"

typedef struct {
    char *program;
    Word version; // as it says: 4.6.3.stable.mono.official
    bool has_dotnet;
} GodotExecutable;

// `chosen` is from --godot, or NULL. Errors are given as those of `scene_path`. The caller frees
// `program`.
bool godot_executable_find(GodotExecutable *godot, const char *chosen, const char *scene_path,
                           Problems *problems);
