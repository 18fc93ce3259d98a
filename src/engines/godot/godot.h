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

// NULL with an error, or with none if it was cancelled. `legend` gets the path of the one in use,
// for the caller to free, or NULL.
BlackBox *godot_open(const GodotScene *scene, char **legend, Problems *problems);

// What would be taken as the player, the buttons, the coins and the goal, and what else there is;
// see assets/godot/survey/findings.gd. NULL as for godot_open.
json_t *godot_inspect(const GodotScene *scene, bool heeds_legend, Problems *problems);

// Plays inputs in the game's own window, and returns when that closes. Their bits are `buttons`,
// and `settings` are each NAME=VALUE.
bool godot_show(const GodotScene *scene, const Script *inputs, const Names *buttons,
                const Names *settings, Problems *problems);
