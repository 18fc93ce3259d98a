// The project's definitions as tilesets: one for each sheet, and one for each IntGrid's values.
#include "reading.h"

#include "heap.h"
#include "image_size.h"

#include <stdlib.h>

enum { MOST_DEFINITIONS = 256, MOST_VALUE = 1 << 16, MOST_SHEET_GIDS = GID_ID_MASK / 2 };

int add_ldtk_image(LdtkReader *reader, const char *relative_path, Location where)
{
    Map *map = reader->map;
    if (!*relative_path) { // as for LDtk's own icons, which are inside the editor
        return -1;
    }
    *APPEND(map->images, map->image_count) = (MapImage){
        .path = map_own(map, map_path_beside(reader->project.file->path, relative_path)),
        .where = where,
    };
    return map->image_count - 1;
}

static int add_tileset(LdtkReader *reader, Tileset tileset, LdtkPart part)
{
    Map *map = reader->map;
    tileset_sort_tiles(&tileset);
    map_own(map, tileset.tiles);
    if (tileset.id_limit > MOST_SHEET_GIDS - reader->gids_taken) {
        problems_add(part.problems, part_where(part), "too many tiles: the limit is %d",
                     MOST_SHEET_GIDS);
        tileset.id_limit = 0;
    }
    tileset.first_gid = reader->gids_taken + 1;
    reader->gids_taken += tileset.id_limit;
    *APPEND(map->tilesets, map->tileset_count) = tileset;
    return map->tileset_count - 1;
}

// Gathers what is said of each tile. `indices` holds where each id is in the tileset.
static void describe_tile(Tileset *tileset, json_t *indices, double id, Property property)
{
    Word key = text_from_number(id);
    if (!tileset->tiles || !json_object_get(indices, key.text)) {
        json_object_set_new(indices, key.text, json_integer(tileset->tile_count));
        *APPEND(tileset->tiles, tileset->tile_count) =
            (TileInfo){.id = (uint32_t)id,
                       .label = {.name = "", .class_name = "", .where = property.where},
                       .image = -1,
                       .size = vec(tileset->tile_width, tileset->tile_height)};
    }
    Label *label = &tileset->tiles[json_integer_value(json_object_get(indices, key.text))].label;
    *APPEND(label->properties, label->property_count) = property;
    if (property.type == PROPERTY_FLAG && !*label->class_name) {
        label->class_name = property.name;
    }
}

// LDtk counts a last column or row that the image only partly fills, and a Map does not. So those
// tiles have their ids after all the whole ones: first the column's, and then the row's. -1 if
// there is no such tile.
static double id_at(const Definition *sheet, const Tileset *tileset, double column, double row)
{
    Vec grid = sheet->grid;
    double step = tileset->tile_width + tileset->spacing;
    if (column < 0 || row < 0 || tileset->margin + column * step >= sheet->px.x ||
        tileset->margin + row * step >= sheet->px.y) {
        return -1;
    }
    double id = column < grid.x && row < grid.y
                    ? row * grid.x + column
                    : grid.x * grid.y + (column == grid.x ? row : grid.y + 1 + column);
    return id < tileset->id_limit ? id : -1;
}

static double own_id(const Definition *sheet, const Tileset *tileset, const json_t *id)
{
    double columns = part_number(sheet->part, "__cWid", max_of(sheet->grid.x, 1), 0, MAP_MOST_PX);
    double number = floor(json_number_value(id));
    if (!json_is_number(id) || columns < 1) {
        return -1;
    }
    double row = floor(number / columns);
    return id_at(sheet, tileset, floor(number - row * columns), row);
}

static void read_tile_labels(Map *map, const Definition *sheet, Tileset *tileset)
{
    json_t *indices = json_object();
    int described = 0;
    for (int i = 0, count = part_count(sheet->part, "enumTags"); i < count; i++) {
        LdtkPart tag = part_item(sheet->part, "enumTags", i);
        Property flag = {map_own_text(map, json_member_text(tag.json, "enumValueId", "")), "true",
                         PROPERTY_FLAG, part_where(tag)};
        described += part_count(tag, "tileIds");
        if (described > MAP_MOST_PARTS) {
            problems_add(tag.problems, flag.where, "too many tagged tiles: the limit is %d",
                         MAP_MOST_PARTS);
            break;
        }
        const json_t *ids = json_object_get(tag.json, "tileIds");
        for (size_t t = 0; t < json_array_size(ids); t++) {
            double id = own_id(sheet, tileset, json_array_get(ids, t));
            if (id >= 0) {
                describe_tile(tileset, indices, id, flag);
            }
        }
    }
    for (int i = 0, count = part_count(sheet->part, "customData"); i < count; i++) {
        LdtkPart note = part_item(sheet->part, "customData", i);
        double id = own_id(sheet, tileset, json_object_get(note.json, "tileId"));
        if (id >= 0) {
            describe_tile(tileset, indices, id,
                          (Property){"data",
                                     map_own_text(map, json_member_text(note.json, "data", "")),
                                     PROPERTY_TEXT, part_where(note)});
        }
    }
    for (int i = 0; i < tileset->tile_count; i++) {
        map_own(map, tileset->tiles[i].label.properties);
    }
    json_decref(indices);
}

static void read_sheet(LdtkReader *reader, Definition *sheet)
{
    LdtkPart part = sheet->part;
    int size = (int)part_number(part, "tileGridSize", 16, 1, MAP_MOST_TILE_PX);
    Tileset tileset = {
        .image =
            add_ldtk_image(reader, json_member_text(part.json, "relPath", ""), part_where(part)),
        .tile_width = size,
        .tile_height = size,
        .margin = (int)part_number(part, "padding", 0, 0, LDTK_MOST_IMAGE_PX),
        .spacing = (int)part_number(part, "spacing", 0, 0, LDTK_MOST_IMAGE_PX),
    };
    // Drawing goes by the image's real size, which may have changed since the project was saved.
    const char *path = tileset.image >= 0 ? reader->map->images[tileset.image].path : "";
    Vec px = path_is_file(path) ? image_size(path) : vec(0, 0);
    if (px.x == 0 || px.x > LDTK_MOST_IMAGE_PX || px.y > LDTK_MOST_IMAGE_PX) {
        px = vec(part_number(part, "pxWid", 0, 0, LDTK_MOST_IMAGE_PX),
                 part_number(part, "pxHei", 0, 0, LDTK_MOST_IMAGE_PX));
    }
    sheet->grid = tileset_grid(&tileset, px);
    sheet->px = px;
    tileset.id_limit = (uint32_t)(sheet->grid.x * sheet->grid.y);
    Vec spare = vec_sub(px, vec_scale(sheet->grid, size + tileset.spacing));
    if (max_of(spare.x, spare.y) > tileset.margin && !(reader->quirks & QUIRK_LDTK_TAGS_ON_GRID)) {
        tileset.id_limit += (uint32_t)(sheet->grid.x + sheet->grid.y + 1);
    }
    read_tile_labels(reader->map, sheet, &tileset);
    sheet->tileset = add_tileset(reader, tileset, part);
}

// Each value is a tile of plain colour, whose id is the value.
static void read_values(LdtkReader *reader, Definition *layer)
{
    Map *map = reader->map;
    Tileset tileset = {.image = -1, .tile_width = map->tile_width, .tile_height = map->tile_height};
    for (int i = 0, count = part_count(layer->part, "intGridValues"); i < count; i++) {
        LdtkPart entry = part_item(layer->part, "intGridValues", i);
        uint32_t value = (uint32_t)part_number(entry, "value", i + 1, 0, MOST_VALUE);
        Label label = part_label(map, entry, json_member_text(entry.json, "identifier", ""));
        label.class_name = label.name;
        *APPEND(label.properties, label.property_count) = (Property){
            "value", map_own(map, text_format("%u", value)), PROPERTY_WHOLE, label.where};
        map_own(map, label.properties);
        *APPEND(tileset.tiles, tileset.tile_count) =
            (TileInfo){.id = value,
                       .label = label,
                       .image = -1,
                       .colour = part_colour(entry, "color"),
                       .size = vec(map->tile_width, map->tile_height)};
        tileset.id_limit = value < tileset.id_limit ? tileset.id_limit : value + 1;
    }
    layer->tileset = tileset.tiles ? add_tileset(reader, tileset, layer->part) : -1;
}

static Definition *list_definitions(LdtkPart definitions, const char *key, int *count)
{
    *count = part_count(definitions, key);
    if (*count > MOST_DEFINITIONS) {
        problems_add(definitions.problems, part_where(definitions), "too many %s: the limit is %d",
                     key, MOST_DEFINITIONS);
        *count = 0;
    }
    Definition *list = heap_alloc((size_t)*count + 1, sizeof *list);
    for (int i = 0; i < *count; i++) {
        LdtkPart part = part_item(definitions, key, i);
        list[i] = (Definition){.uid = part_uid(part, "uid"), .part = part};
    }
    return list;
}

void read_definitions(LdtkReader *reader)
{
    LdtkPart definitions = part_member(reader->project, "defs");
    reader->sheets = list_definitions(definitions, "tilesets", &reader->sheet_count);
    reader->layers = list_definitions(definitions, "layers", &reader->layer_count);
    for (int i = 0; i < reader->sheet_count; i++) {
        read_sheet(reader, &reader->sheets[i]);
    }
    for (int i = 0; i < reader->layer_count; i++) {
        read_values(reader, &reader->layers[i]);
    }
    reader->pictures = (Tileset){.first_gid = reader->gids_taken + 1, .image = -1};
}

const Definition *find_definition(const Definition *definitions, int count, int uid)
{
    for (int i = 0; i < count && uid >= 0; i++) {
        if (definitions[i].uid == uid) {
            return &definitions[i];
        }
    }
    return NULL;
}

uint32_t sheet_gid(const LdtkReader *reader, const Definition *sheet, Vec corner)
{
    const Tileset *tileset = &reader->map->tilesets[sheet->tileset];
    double step = tileset->tile_width + tileset->spacing;
    double column = floor((corner.x - tileset->margin) / step);
    double row = floor((corner.y - tileset->margin) / step);
    double id = id_at(sheet, tileset, column, row);
    return id >= 0 ? tileset->first_gid + (uint32_t)id : 0;
}

uint32_t picture_gid(LdtkReader *reader, int image, IntRect part, Colour colour)
{
    Tileset *pictures = &reader->pictures;
    char *key = text_format("%d %d %d %d %d %d %d %d", image, part.x, part.y, part.width,
                            part.height, colour.red, colour.green, colour.blue);
    if (!json_object_get(reader->picture_ids, key)) {
        json_object_set_new(reader->picture_ids, key, json_integer(pictures->id_limit));
        *APPEND(pictures->tiles, pictures->tile_count) = (TileInfo){
            .id = pictures->id_limit++,
            .label = {.name = "", .class_name = "", .where = reader->map->label.where},
            .image = image,
            .colour = colour,
            .part = part,
            .size = vec(part.width, part.height),
        };
    }
    json_int_t id = json_integer_value(json_object_get(reader->picture_ids, key));
    free(key);
    return pictures->first_gid + (uint32_t)id;
}
