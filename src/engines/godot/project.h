// The Godot project that a scene is in.
#pragma once

#include "problems.h"

#define PROJECT_FILE_NAME "project.godot"

typedef struct {
    char *folder;       // its real path
    char *shown_folder; // what to put before one of its files in a message: "" or "game/"
    char *scene;        // as Godot names it: res://levels/one.tscn
    int tick_rate;
    bool uses_csharp;
} GodotProject;

// Call godot_project_free whether or not this succeeds.
bool godot_project_find(GodotProject *project, const char *scene_path, Problems *problems);
void godot_project_free(GodotProject *project);
