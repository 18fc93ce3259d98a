#include "reading.h"

#include "heap.h"
#include "image_size.h"
#include "sort.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TILESETS = 256, MOST_IMAGE_PX = 1 << 15, LONGEST_ANIMATION_MS = 1 << 30 };

static int read_px(const XmlNode *node, const char *attribute, int otherwise, Problems *problems)
{
    return (int)xml_number(node, attribute, otherwise, 0, MOST_IMAGE_PX, problems);
}

static uint32_t read_id(const XmlNode *node, const char *attribute, Problems *problems)
{
    return (uint32_t)xml_number(node, attribute, 0, 0, GID_ID_MASK, problems);
}

static Vec read_anchor(const XmlNode *node)
{
    const char *name = xml_text(node, "objectalignment", "unspecified");
    if (strcmp(name, "unspecified") == 0) {
        return vec(0, 1);
    }
    return vec(0.5 + 0.5 * (text_ends_with(name, "right") - text_ends_with(name, "left")),
               0.5 + 0.5 * (text_starts_with(name, "bottom") - text_starts_with(name, "top")));
}

static TileInfo read_tile(TiledReader *reader, const Tileset *tileset, const XmlNode *node,
                          Problems *problems)
{
    Map *map = reader->map;
    const XmlNode *image = xml_child(node, "image");
    TileInfo tile = {
        .id = read_id(node, "id", problems),
        .label = read_label(reader, node, NULL),
        .image = read_image(map, image, problems),
        .part = {read_px(node, "x", 0, problems), read_px(node, "y", 0, problems),
                 read_px(node, "width", 0, problems), read_px(node, "height", 0, problems)},
    };
    if (tile.image >= 0) {
        map->images[tile.image].has_colour_key = false; // Tiled applies none in a collection
    }
    tile.size = vec(tile.part.width ? tile.part.width
                                    : read_px(image, "width", tileset->tile_width, problems),
                    tile.part.height ? tile.part.height
                                     : read_px(image, "height", tileset->tile_height, problems));
    double end_ms = 0;
    for (const XmlNode *frame = xml_child(xml_child(node, "animation"), "frame"); frame;
         frame = xml_next(frame)) {
        end_ms += xml_number(frame, "duration", 0, 0, LONGEST_ANIMATION_MS, problems);
        *APPEND(tile.frames, tile.frame_count) = (TileFrame){
            read_id(frame, "tileid", problems), (int)min_of(end_ms, LONGEST_ANIMATION_MS)};
    }
    map_own(map, tile.frames);
    read_tile_shapes(reader, xml_child(node, "objectgroup"), &tile);
    return tile;
}

static int compare_tilesets(const void *a, const void *b)
{
    return (int)((const Tileset *)a)->first_gid - (int)((const Tileset *)b)->first_gid;
}

static void read_tiles(TiledReader *reader, Tileset *tileset, const XmlNode *node,
                       Problems *problems)
{
    for (const XmlNode *tile = xml_child(node, "tile"); tile && !problems_full(problems);
         tile = xml_next(tile)) {
        TileInfo info = read_tile(reader, tileset, tile, problems);
        *APPEND(tileset->tiles, tileset->tile_count) = info;
        if (!claim_parts(reader, 1 + info.frame_count, tile->where, problems)) {
            break;
        }
    }
    map_own(reader->map, tileset->tiles);

    // Old tilesets do not say how many tiles they have, and a collection can have gaps.
    tileset->id_limit = read_id(node, "tilecount", problems);
    if (tileset->id_limit == 0 && xml_child(node, "image")) {
        tileset->id_limit = GID_ID_MASK;
    }
    if (tileset->tile_count > 0) {
        tileset_sort_tiles(tileset);
        uint32_t past_last = tileset->tiles[tileset->tile_count - 1].id + 1;
        tileset->id_limit = past_last > tileset->id_limit ? past_last : tileset->id_limit;
    }
}

// As in Tiled, a sheet that has grown since its tileset was saved has all the tiles that fit on it.
static void count_tiles_on_sheet(const Map *map, Tileset *tileset)
{
    const char *path = map->images[tileset->image].path;
    Vec grid = path_is_file(path) ? tileset_grid(tileset, image_size(path)) : vec(0, 0);
    tileset->id_limit = (uint32_t)clamp(grid.x * grid.y, tileset->id_limit, GID_ID_MASK);
}

static Tileset read_contents(TiledReader *reader, const XmlNode *node, Problems *problems)
{
    Tileset tileset = {
        .image = read_image(reader->map, xml_child(node, "image"), problems),
        .tile_width = read_px(node, "tilewidth", 0, problems),
        .tile_height = read_px(node, "tileheight", 0, problems),
        .margin = read_px(node, "margin", 0, problems),
        .spacing = read_px(node, "spacing", 0, problems),
        .offset = read_point(xml_child(node, "tileoffset"), "x", "y", vec(0, 0), problems),
        .anchor = read_anchor(node),
        .fit_to_grid = text_same(xml_text(node, "tilerendersize", ""), "grid"),
        .keep_aspect = text_same(xml_text(node, "fillmode", ""), "preserve-aspect-fit"),
    };
    read_tiles(reader, &tileset, node, problems);
    if (node && tileset.image >= 0 && (tileset.tile_width == 0 || tileset.tile_height == 0)) {
        problems_add(problems, node->where, "the tileset needs a tilewidth and a tileheight");
    } else if (tileset.image >= 0) {
        count_tiles_on_sheet(reader->map, &tileset);
    }
    return tileset;
}

static Tileset read_external(TiledReader *reader, Document *document, Problems *problems)
{
    int parts_before = reader->part_total;
    if (document->tileset_parts > 0) {
        claim_parts(reader, document->tileset_parts, document->root->where, problems);
    } else {
        document->tileset = read_contents(reader, document->root, problems);
        document->tileset_parts = reader->part_total - parts_before;
    }
    return document->tileset;
}

static bool has_room_for_tileset(const Map *map, Location where, Problems *problems)
{
    return map->tileset_count < MOST_TILESETS ||
           problems_add(problems, where, "too many tilesets: the limit is %d", MOST_TILESETS);
}

// One whose file is missing holds every id up to the next, and is an error only if one is used.
static Tileset read_referred(TiledReader *reader, const XmlNode *reference, Problems *problems)
{
    if (!xml_text(reference, "source", NULL)) {
        return read_contents(reader, reference, problems);
    }
    const char *path = map_own(reader->map, named_path(reference, "source"));
    if (!path_is_file(path)) {
        return (Tileset){.id_limit = GID_ID_MASK,
                         .image = -1,
                         .missing_path = path,
                         .named_at = reference->where};
    }
    Document *document = read_named_document(reader, reference, "source", "tileset", problems);
    return document ? read_external(reader, document, problems) : (Tileset){.image = -1};
}

static void add_tileset(Map *map, Tileset tileset, uint32_t first_gid)
{
    tileset.first_gid = first_gid;
    *APPEND(map->tilesets, map->tileset_count) = tileset;
    sort_stably(map->tilesets, (size_t)map->tileset_count, sizeof(Tileset), compare_tilesets);
}

static uint32_t read_first_gid(const XmlNode *reference, Problems *problems)
{
    return (uint32_t)xml_number(reference, "firstgid", 1, 1, GID_ID_MASK, problems);
}

void read_tileset(TiledReader *reader, const XmlNode *reference, Problems *problems)
{
    if (has_room_for_tileset(reader->map, reference->where, problems)) {
        Tileset tileset = read_referred(reader, reference, problems);
        add_tileset(reader->map, tileset, read_first_gid(reference, problems));
    }
}

static bool same_file(const XmlNode *a, const XmlNode *b)
{
    char *paths[] = {named_path(a, "source"), named_path(b, "source")};
    uint64_t stamp = system_file_stamp(paths[0]);
    bool same = stamp != 0 && stamp == system_file_stamp(paths[1]);
    free(paths[0]);
    free(paths[1]);
    return same;
}

uint32_t read_template_tileset(TiledReader *reader, const XmlNode *reference, Problems *problems)
{
    // Far above a map's own ids, so that a stray one in a layer is still an error.
    enum { FIRST_ADDED_GID = 1 << 27, IDS_EACH = FIRST_ADDED_GID / MOST_TILESETS };
    for (const XmlNode *listed = xml_child(reader->documents[0].root, "tileset"); listed;
         listed = xml_next(listed)) {
        if (same_file(reference, listed)) {
            return read_first_gid(listed, problems);
        }
    }
    Map *map = reader->map;
    Document *document = read_named_document(reader, reference, "source", "tileset", problems);
    if (document && !document->added_gid && has_room_for_tileset(map, reference->where, problems)) {
        document->added_gid = FIRST_ADDED_GID + (uint32_t)map->tileset_count * IDS_EACH;
        add_tileset(map, read_external(reader, document, problems), document->added_gid);
    }
    return document ? document->added_gid : 0;
}
