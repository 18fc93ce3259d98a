// `hangtime inspect` for a Godot scene.
#pragma once

#include "command.h"

bool inspect_scene(Invocation *invocation);

// A legend that says what was found, for the caller to free; or NULL.
char *inspect_scene_draft(Invocation *invocation);
