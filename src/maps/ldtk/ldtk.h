// Reads a project of the LDtk editor: one level of it, or a whole world of levels joined together.
#pragma once

#include "map.h"

// `name` is that of a level or a world, or "" for the first world. `problems` must hold no error
// yet. Call map_free whether or not this succeeds.
bool ldtk_read(Map *map, const char *path, const char *name, Problems *problems);
