// The formats that a map can be in, each declared once with its extensions and its reader.
#pragma once

#include "map.h"
#include "map_source.h"

// What a file's extension says of it.
typedef enum {
    NAMED_OTHERWISE,
    NAMED_AS_MAP,
    NAMED_PERHAPS_MAP, // other programs use the extension too, so only reading the file can tell
    NAMED_AS_MAP_PART  // a tileset or the like
} MapNaming;

typedef struct {
    const char *text;
    MapNaming naming;
} MapExtension;

typedef struct {
    const char *name; // in messages
    bool (*read)(Map *map, const MapSource *source, Problems *problems);
    MapExtension extensions[10]; // those of maps first, and at least one left empty
    bool is_text;                // its rows are lines, and it has no art of its own
    bool holds_many_levels;      // as FILE#Name
} MapFormat;

enum { MAP_FORMAT_COUNT = 3 };
extern const MapFormat MAP_FORMATS[MAP_FORMAT_COUNT];

// By the extension, in any letter case. A file of any other name goes to the first format, whose
// reader tells by what is in it. `path` may be FILE#Name.
const MapFormat *map_format_of(const char *path);

// Its `text` is NULL if no format has it.
MapExtension map_extension_of(const char *file);

// As in "Tiled (.tmx or .tmj) or text (.txt)", for the caller to free.
char *map_formats_listed(void);

// `path` may be FILE#Name. `problems` must hold no error yet. Call map_free either way.
bool map_read(Map *map, const char *path, Quirks quirks, Problems *problems);
