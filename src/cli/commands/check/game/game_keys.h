// Another game's keys, as the command line names them. `game` is its name, for messages.
#pragma once

#include "black_box/black_box.h"

// Its number. Case matters, unless only one key matches without it. -1, with an error, if there is
// none.
int game_key_named(const GameInfo *info, const char *game, const char *name, Location where,
                   Problems *problems);

// Applies each NAME=VALUE to `values`, which has one for each key.
bool game_keys_assign(const GameInfo *info, const char *game, const Names *assignments,
                      double *values, Problems *problems);
