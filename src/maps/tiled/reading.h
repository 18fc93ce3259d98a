// The parts of the Tiled reader, as they call each other. Each reports what is wrong and goes on as
// best it can; tmx_read fails if any error was reported.
#pragma once

#include "map.h"
#include "rules.h"
#include "xml.h"

#define UNKNOWN_TILE_REMEDY "erase it, or save its tileset again in Tiled"

// One file, XML or JSON. What is made of it is made once, however often the map names it.
typedef struct {
    XmlNode *root;       // NULL if the file could not be read
    MapObject *template; // only its label and text
    Tileset tileset;
    int tileset_parts;  // 0 until it has been read
    uint32_t added_gid; // its first, if only a template brought it into the map
} Document;

typedef struct {
    Label *label; // the map owns it, and the layers inside lead to it
} Group;

// All that is needed only while reading.
typedef struct {
    Map *map;
    Quirks quirks;
    const char *refusal; // of the MapSource
    Document *documents; // one for each of the map's files; they move when one is added
    int64_t cell_total;
    int part_total;
    Group *groups;
    int group_count;
} TiledReader;

// sources.c: the files that a map names. Each path is relative to the file that names it.

// Where an attribute leads, as a path or a file: URL. The caller frees it.
char *named_path(const XmlNode *node, const char *attribute);

// The file at `path`, or the one that an attribute of `node` names; or NULL.
Document *read_document(TiledReader *reader, const char *path, const char *root_name,
                        Problems *problems);
Document *read_named_document(TiledReader *reader, const XmlNode *node, const char *attribute,
                              const char *root_name, Problems *problems);

// The index in `map->images` of an <image>; -1 if it names none. The file may be missing.
int read_image(Map *map, const XmlNode *node, Problems *problems);

// A small file can name a large tileset or template many times, so what is made of them is counted.
bool claim_parts(TiledReader *reader, int count, Location where, Problems *problems);

// properties.c

// Appends a <property> and all that is inside it. The label's array is not yet the map's.
void read_property(TiledReader *reader, const XmlNode *node, Label *label);

// OWNER.MEMBER, which the map owns; or NULL if it is too long for anything to ask for it.
const char *member_name(Map *map, const char *owner, const char *member);

// values.c: what many kinds of element have.
Label read_label(TiledReader *reader, const XmlNode *node, const Label *parent);
Colour read_colour(const XmlNode *node, const char *attribute, Colour otherwise,
                   Problems *problems);
Vec read_point(const XmlNode *node, const char *x, const char *y, Vec otherwise,
               Problems *problems);

// project.c: for a map that has been read without error.
void read_class_defaults(TiledReader *reader, Problems *problems);

// tileset.c, cells.c and objects.c
void read_tileset(TiledReader *reader, const XmlNode *reference, Problems *problems);

// The first gid, in the map, of the tileset that a template names; or 0. It is added if need be.
uint32_t read_template_tileset(TiledReader *reader, const XmlNode *reference, Problems *problems);
void read_cells(TiledReader *reader, const XmlNode *node, Layer *layer, Problems *problems);
void read_objects(TiledReader *reader, const XmlNode *group, Layer *layer, Problems *problems);
void read_tile_shapes(TiledReader *reader, const XmlNode *group, TileInfo *tile);
