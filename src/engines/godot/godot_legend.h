// A legend for a Godot scene. Only its form is checked here: what its selectors match is for the
// survey to say, inside the game.
#pragma once

#include "problems.h"

#include <jansson.h>

// Its lines, as assets/godot/survey/legend.gd takes them; or NULL.
json_t *godot_legend_parse(const char *text, const char *path, Problems *problems);
json_t *godot_legend_load(const char *path, Problems *problems);
