// A map as level generators write it: a line of text for each row, and a character for each tile.
#pragma once

#include "folders.h"
#include "legend/legend.h"
#include "map.h"
#include "map_source.h"

enum { TEXT_MAP_MOST_MIB = 16, TEXT_MAP_MOST_CHARACTERS = 256, TEXT_MAP_TILE_PX = 16 };

// The map gets one hidden layer, in which each tile has its character as the property `char`.
bool text_map_read(Map *map, const MapSource *source, Problems *problems);

// Adds the built-in characters to the end of a legend, which may be empty, and gives the map the
// legend's tile size.
void text_map_meet_legend(Map *map, Legend *legend, Quirks quirks);

// paint.c: adds a layer of the shipped meadow tiles that shows the roles of the cells.
void text_map_paint(Map *map, const Folders *folders);
