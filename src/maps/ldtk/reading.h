// The parts of the LDtk reader, as they call each other. Each reports what is wrong and goes on as
// best it can; ldtk_read fails if any error was reported.
#pragma once

#include "json_file.h"
#include "ldtk.h"

enum { LDTK_MOST_IMAGE_PX = 1 << 15 };

// A JSON object, with what it takes to complain of it. `json` may be NULL, and then has no members.
typedef struct {
    json_t *json;
    const JsonFile *file;
    Problems *problems;
} LdtkPart;

typedef struct {
    LdtkPart part;
    IntRect px;    // where it lies in the map
    JsonFile own;  // if it is saved apart
    bool is_start; // it was named, with the world round it
} LdtkLevel;

typedef enum { LAYOUT_FREE, LAYOUT_ROW, LAYOUT_COLUMN } WorldLayout;

// One of the project's tilesets or layers, with the Map's tileset that stands for it.
typedef struct {
    int uid;
    LdtkPart part;
    int tileset; // an index; -1 for a layer that is not an IntGrid
    Vec grid;    // of a sheet: its whole columns and rows
    Vec px;      // of a sheet: the size of its image
} Definition;

typedef struct {
    Map *map;
    LdtkPart project;
    Quirks quirks;
    WorldLayout layout;
    LdtkLevel *levels;
    Definition *sheets, *layers;
    int level_count, sheet_count, layer_count;

    // Entities and backgrounds show any rectangle of an image. Each is a tile of one collection.
    Tileset pictures;
    json_t *picture_ids, *background_images; // so that each is added once

    uint32_t gids_taken;
    int64_t cell_total;
    int object_total;
} LdtkReader;

// values.c. A member that is absent or null is `otherwise`, or empty; a wrong one is reported.
Location part_where(LdtkPart part);
LdtkPart part_member(LdtkPart part, const char *key);
int part_count(LdtkPart part, const char *key);                // of an array
LdtkPart part_item(LdtkPart part, const char *key, int index); // of an array of objects
double part_number(LdtkPart part, const char *key, double otherwise, double least, double most);
int part_px(LdtkPart part, const char *key);
int part_uid(LdtkPart part, const char *key);                            // -1 if there is none
Vec part_pair(LdtkPart part, const char *key, int first, Vec otherwise); // two numbers of an array
Colour part_colour(LdtkPart part, const char *key);
Label part_label(Map *map, LdtkPart part, const char *name);
void label_add_fields(Map *map, Label *label, LdtkPart part); // its fields and its tags

// levels.c: finds the levels that `name` asks for, and loads them.
void choose_levels(LdtkReader *reader, const char *name);

// The levels of the world `only`, or of all if that is "", with no `map` yet. The caller frees the
// array and each name.
LdtkVisit *list_levels(LdtkPart project, const char *only, int *count);

// layout.c
bool levels_touch(IntRect a, IntRect b);
void lay_out_levels(LdtkReader *reader); // once the map has its tile size

// paths.c
void read_entity_path(LdtkReader *reader, LdtkPart entity, int grid, MapObject *object);

// tilesets.c
void read_definitions(LdtkReader *reader);
const Definition *find_definition(const Definition *definitions, int count, int uid);
uint32_t sheet_gid(const LdtkReader *reader, const Definition *sheet, Vec corner); // 0 if off it
uint32_t picture_gid(LdtkReader *reader, int image, IntRect part, Colour colour);
int add_ldtk_image(LdtkReader *reader, const char *relative_path, Location where);

// new_layer.c. A layer that is past a limit is reported and left out; its pointer is then NULL.
Layer ldtk_layer(Label label, LayerKind kind, Vec offset);
Layer *add_layer(LdtkReader *reader, Layer layer);
Layer *add_cell_layer(LdtkReader *reader, Layer layer, Vec size_px);
MapObject *add_layer_object(LdtkReader *reader, Layer *layer, Vec position, Box box, uint32_t gid);

// layers.c
void read_layer_instance(LdtkReader *reader, const LdtkLevel *level, LdtkPart instance);

// tiles.c: the tiles that a layer draws. `look` is a layer with no content.
void read_drawn_tiles(LdtkReader *reader, LdtkPart instance, Layer look, Vec size_px, Vec pivot);
