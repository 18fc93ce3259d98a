// Reads a map of Tiled's, as XML or JSON, with the tilesets and templates that it names.
#pragma once

#include "map.h"
#include "map_source.h"

// `problems` must hold no error yet. Call map_free whether or not this succeeds.
bool tmx_read(Map *map, const MapSource *source, Problems *problems);
