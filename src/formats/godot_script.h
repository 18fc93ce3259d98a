// A tuning as a script for Godot 4. The script is assets/exports/hangtime_body.gd, and this fills
// in its exported variables: `jump_speed` takes the key jump.speed.
#pragma once

#include "folders.h"
#include "tuning.h"

#define GODOT_SCRIPT_NAME "hangtime_body.gd"

// The script, for the caller to free; or NULL. `left_out` gets a line for each thing that it does
// not do, which the script lists too.
char *godot_script(const Tuning *tuning, const Folders *folders, Names *left_out,
                   Problems *problems);

// People edit the script, so a different one that is already there is kept, as PATH.bak, or under
// the next free number after that. A warning says so.
bool godot_script_save(const char *script, const char *path, Problems *problems);
