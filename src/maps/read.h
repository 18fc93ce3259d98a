// Reads a map file of any format into a Map, choosing the reader by the file's name.
#pragma once

#include "map.h"

typedef struct {
    bool without_project; // leave out the class defaults of a .tiled-project
} MapOptions;

// `path` may be FILE.ldtk#Name. `problems` must hold no error yet. Call map_free either way.
bool map_read(Map *map, const char *path, Problems *problems);
bool map_read_with(Map *map, const char *path, MapOptions options, Problems *problems);
