// All that is needed to run one of our scripts in a scene's project: Godot, and a copy of the
// project that is up to date, imported, and ours alone.
#pragma once

#include "executable.h"
#include "godot.h"
#include "project.h"
#include "project_copy.h"
#include "protocol/piped_game.h"

typedef struct {
    GodotScene scene; // which lasts only for the call that opened this
    GodotProject project;
    GodotExecutable godot;
    CacheSlot slot;
    ProjectCopy copy;
} Workspace;

// False with an error, or with none if it was cancelled. Call workspace_close either way.
bool workspace_open(Workspace *workspace, const GodotScene *scene, Problems *problems);
void workspace_close(Workspace *workspace);

// To run a script of assets/godot, which is given `argument`. More may be added after it.
PipedGamePlan workspace_plan(const Workspace *workspace, const char *script, int tick_rate,
                             bool in_window, const char *argument);
void workspace_plan_free(PipedGamePlan *plan);
