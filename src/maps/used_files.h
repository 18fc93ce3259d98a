// Which of a map's images and tilesets it really uses. Maps collect others over time, and an editor
// opens them all the same, so only the files that are used have to be there.
#pragma once

#include "map.h"

// Sets `used` on each image that can be drawn, and reports each used file that is missing.
void map_find_used_files(Map *map, Problems *problems);

// `kind` is "image", "tileset" or "template".
void report_missing_file(const char *kind, const char *path, Location named_at, Problems *problems);
