// Reads a map file of any format into a Map, choosing the reader by the file's name.
#pragma once

#include "map.h"
#include "rules.h"

bool is_ldtk_project(const char *file);

// `path` may be FILE.ldtk#Name. `problems` must hold no error yet. Call map_free either way.
bool map_read(Map *map, const char *path, Problems *problems);

// The same, as the release that recorded a replay understood the file.
bool map_read_with(Map *map, const char *path, Quirks quirks, Problems *problems);
