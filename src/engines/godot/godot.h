// A scene of a Godot 4 project as a black box. A script of ours speaks the protocol from inside a
// copy of the project, so that neither the project's files nor the user's saves are changed.
#pragma once

#include "black_box/game_route.h"
#include "folders.h"

#include <jansson.h>
#include <stdatomic.h>

typedef struct {
    const char *scene;  // the path of its file
    const char *godot;  // from --godot; or NULL, for GODOT or the PATH
    const char *legend; // from --legend; or NULL, for the nearest, if there is one
    const Folders *folders;
    double answer_seconds;     // as for a PipedGamePlan
    const atomic_bool *cancel; // may be NULL
} GodotScene;

bool godot_is_scene(const char *path); // by its name

// What the user should know of how a scene was understood.
typedef struct {
    char *legend;            // the path of the one in use; or NULL
    json_t *unchecked_exits; // {selector, seen} for each likely exit of a level with no goal
} GodotNotes;

// NULL with an error, or with none if it was cancelled. Call godot_notes_free either way.
BlackBox *godot_open(const GodotScene *scene, GodotNotes *notes, Problems *problems);
void godot_notes_free(GodotNotes *notes);

// Names one of the unchecked exits, and the legend's line for it. The caller frees it.
char *godot_exit_warning(const json_t *exit);

// What would be taken as the player, the buttons, the coins and the goal, and what else there is;
// see assets/godot/survey/findings.gd. NULL as for godot_open.
json_t *godot_inspect(const GodotScene *scene, bool heeds_legend, Problems *problems);

// Plays inputs in the game's own window, and returns when that closes. Their bits are `buttons`,
// and `settings` are each NAME=VALUE.
bool godot_show(const GodotScene *scene, const Script *inputs, const Names *buttons,
                const Names *settings, Problems *problems);
