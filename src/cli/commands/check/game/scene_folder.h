// A folder of a Godot project, given where its scenes were meant.
#pragma once

#include "problems.h"

// False, with an error that says what to type, if `path` is a folder with scenes in or below it.
bool scene_folder_rule_out(const char *path, Problems *problems);
