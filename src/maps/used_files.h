// Which of a map's images and tilesets it really uses. Maps collect others over time, and an editor
// opens them all the same, so only the files that are used have to be there.
#pragma once

#include "map.h"

// Sets `used` and `missing` on each image. A missing image is a warning, and a missing tileset that
// is used an error, because it may say what collides.
void map_find_used_files(Map *map, Problems *problems);

// A collection can lack hundreds, so they share one warning.
void warn_of_images_left_out(const MapImage *first, int other_count, const char *fault,
                             const char *remedy, Problems *problems);

#define LOCATE_IN_TILED "open the map in Tiled and locate it"

// `kind` is a word such as "tileset". The `remedy` is offered unless the path itself is at fault.
void report_missing_file(const char *kind, const char *path, const char *remedy, Location named_at,
                         Problems *problems);
