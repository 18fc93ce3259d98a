// The parts of the map reader, as they call each other. Each reports what is wrong and goes on as
// best it can; map_load fails if any error was reported.
#pragma once

#include "map.h"

#define UNKNOWN_TILE_REMEDY "erase it, or save its tileset again in Tiled"

// sources.c: the files that a map names. Each path is relative to the file that names it.

// The root of the XML file at `path`, read once however often it is asked for; or NULL.
const XmlNode *read_document(Map *map, const char *path, const char *root_name, Problems *problems);

// The same for the file that an attribute of `node` names.
const XmlNode *read_named_document(Map *map, const XmlNode *node, const char *attribute,
                                   const char *root_name, Problems *problems);

// The index in `map->images` of an <image>; -1 if `node` is NULL or the image is missing.
int read_image(Map *map, const XmlNode *node, Problems *problems);
Colour read_colour(const XmlNode *node, const char *attribute, Colour otherwise,
                   Problems *problems);
Vec read_point(const XmlNode *node, const char *x, const char *y, Vec otherwise,
               Problems *problems);

// A small file can name a large tileset or template many times, so what is made of them is counted.
bool claim_parts(Map *map, int count, Location where, Problems *problems);

// tileset.c
void read_tileset(Map *map, const XmlNode *reference, Problems *problems);

// cells.c
void read_cells(Map *map, Layer *layer, Problems *problems);

// objects.c
void read_objects(Map *map, Layer *layer, Problems *problems);
Shape read_shape(const XmlNode *object);
