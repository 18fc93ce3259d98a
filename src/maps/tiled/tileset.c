#include "reading.h"

#include "heap.h"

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

static TileInfo read_tile(Map *map, const Tileset *tileset, const XmlNode *node, Problems *problems)
{
    const XmlNode *image = xml_child(node, "image");
    TileInfo tile = {
        .id = read_id(node, "id", problems),
        .label = read_label(map, node, NULL),
        .image = read_image(map, image, problems),
        .part = {read_px(node, "x", 0, problems), read_px(node, "y", 0, problems),
                 read_px(node, "width", 0, problems), read_px(node, "height", 0, problems)},
    };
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
    read_tile_shapes(map, xml_child(node, "objectgroup"), &tile);
    return tile;
}

static int compare_tiles(const void *a, const void *b)
{
    return (int)((const TileInfo *)a)->id - (int)((const TileInfo *)b)->id;
}

static int compare_tilesets(const void *a, const void *b)
{
    return (int)((const Tileset *)a)->first_gid - (int)((const Tileset *)b)->first_gid;
}

static void read_tiles(Reader *reader, Tileset *tileset, const XmlNode *node, Problems *problems)
{
    for (const XmlNode *tile = xml_child(node, "tile"); tile && !problems_full(problems);
         tile = xml_next(tile)) {
        TileInfo info = read_tile(reader->map, tileset, tile, problems);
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
        qsort(tileset->tiles, (size_t)tileset->tile_count, sizeof(TileInfo), compare_tiles);
        uint32_t past_last = tileset->tiles[tileset->tile_count - 1].id + 1;
        tileset->id_limit = past_last > tileset->id_limit ? past_last : tileset->id_limit;
    }
}

static Tileset read_contents(Reader *reader, const XmlNode *node, Problems *problems)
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
    if (node && tileset.image >= 0 && (tileset.tile_width == 0 || tileset.tile_height == 0)) {
        problems_add(problems, node->where, "the tileset needs a tilewidth and a tileheight");
    }
    read_tiles(reader, &tileset, node, problems);
    return tileset;
}

static Tileset read_external(Reader *reader, Document *document, Problems *problems)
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

void read_tileset(Reader *reader, const XmlNode *reference, Problems *problems)
{
    Map *map = reader->map;
    if (map->tileset_count == MOST_TILESETS) {
        problems_add(problems, reference->where, "too many tilesets: the limit is %d",
                     MOST_TILESETS);
        return;
    }
    bool external = xml_text(reference, "source", NULL) != NULL;
    Document *document =
        external ? read_named_document(reader, reference, "source", "tileset", problems) : NULL;
    uint32_t first_gid = (uint32_t)xml_number(reference, "firstgid", 1, 1, GID_ID_MASK, problems);
    Tileset tileset = document ? read_external(reader, document, problems)
                               : read_contents(reader, external ? NULL : reference, problems);
    tileset.first_gid = first_gid;
    *APPEND(map->tilesets, map->tileset_count) = tileset;
    qsort(map->tilesets, (size_t)map->tileset_count, sizeof(Tileset), compare_tilesets);
}
