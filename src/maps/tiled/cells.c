// The cells of a tile layer, whole or in the chunks of an infinite map.
#include "reading.h"

#include "encodings.h"
#include "heap.h"

#include <stdlib.h>
#include <string.h>

static IntRect read_cell_rect(const XmlNode *node, IntRect otherwise, Problems *problems)
{
    double most = MAP_MOST_PX;
    return (IntRect){(int)xml_number(node, "x", 0, -most, most, problems),
                     (int)xml_number(node, "y", 0, -most, most, problems),
                     (int)xml_number(node, "width", otherwise.width, 0, most, problems),
                     (int)xml_number(node, "height", otherwise.height, 0, most, problems)};
}

static bool claim_cells(TiledReader *reader, IntRect cells, Location where, Problems *problems)
{
    int64_t count = (int64_t)cells.width * cells.height;
    if (count > MAP_MOST_CELLS) {
        return problems_add(problems, where,
                            "a layer of %d x %d tiles is too large: the limit is %d cells",
                            cells.width, cells.height, MAP_MOST_CELLS);
    }
    reader->cell_total += count;
    return reader->cell_total <= MAP_MOST_ALL_CELLS ||
           problems_add(problems, where, "the layers are too large together: the limit is %d cells",
                        MAP_MOST_ALL_CELLS);
}

static size_t cell_count(IntRect cells)
{
    return (size_t)cells.width * (size_t)cells.height;
}

static bool read_chunk(Layer *layer, const XmlNode *data, const XmlNode *chunk, IntRect cells,
                       Problems *problems)
{
    uint32_t *gids = heap_alloc(cell_count(cells), sizeof *gids);
    bool read = decode_cells(data, chunk, gids, cell_count(cells), problems);
    for (int row = 0; read && cells.width > 0 && row < cells.height; row++) {
        ptrdiff_t start = (ptrdiff_t)(cells.y + row - layer->cells.y) * layer->cells.width;
        memcpy(layer->gids + start + (cells.x - layer->cells.x),
               gids + (ptrdiff_t)row * cells.width, (size_t)cells.width * sizeof *gids);
    }
    free(gids);
    return read;
}

static bool read_chunks(TiledReader *reader, Layer *layer, const XmlNode *data, Problems *problems)
{
    const IntRect none = {0};
    layer->cells = none;
    int64_t chunk_cells = 0;
    for (const XmlNode *chunk = xml_child(data, "chunk"); chunk; chunk = xml_next(chunk)) {
        IntRect cells = read_cell_rect(chunk, none, problems);
        layer->cells = int_rect_union(layer->cells, cells);
        chunk_cells += chunk_cells > MAP_MOST_CELLS ? 0 : (int64_t)cell_count(cells);
    }
    if (problems->errors > 0 || !claim_cells(reader, layer->cells, layer->label.where, problems)) {
        return false;
    }
    if (chunk_cells > (int64_t)cell_count(layer->cells)) {
        return problems_add(problems, layer->label.where, "the layer's chunks overlap");
    }
    layer->gids = heap_alloc(cell_count(layer->cells), sizeof *layer->gids);
    for (const XmlNode *chunk = xml_child(data, "chunk"); chunk; chunk = xml_next(chunk)) {
        if (!read_chunk(layer, data, chunk, read_cell_rect(chunk, none, problems), problems)) {
            return false;
        }
    }
    return true;
}

static bool read_whole(TiledReader *reader, const XmlNode *node, Layer *layer, const XmlNode *data,
                       Problems *problems)
{
    layer->cells = read_cell_rect(node, reader->map->cells, problems);
    if (!claim_cells(reader, layer->cells, layer->label.where, problems)) {
        return false;
    }
    layer->gids = heap_alloc(cell_count(layer->cells), sizeof *layer->gids);
    return !data || decode_cells(data, data, layer->gids, cell_count(layer->cells), problems);
}

void read_cells(TiledReader *reader, const XmlNode *node, Layer *layer, Problems *problems)
{
    const XmlNode *data = xml_child(node, "data");
    bool chunked = xml_child(data, "chunk") ||
                   (reader->map->infinite &&
                    !(data && data->text && data->text[strspn(data->text, " \t\r\n")]));
    bool read = chunked ? read_chunks(reader, layer, data, problems)
                        : read_whole(reader, node, layer, data, problems);
    map_own(reader->map, layer->gids);
    if (!read) {
        layer->cells = (IntRect){0};
    }
    for (size_t i = 0; i < cell_count(layer->cells); i++) {
        uint32_t id = layer->gids[i] & GID_ID_MASK;
        if (id != 0 && !map_tileset(reader->map, id)) {
            problems_add(problems, layer->label.where,
                         "tile %u at column %d, row %d is in none of the map's "
                         "tilesets; " UNKNOWN_TILE_REMEDY,
                         id, layer->cells.x + (int)i % layer->cells.width,
                         layer->cells.y + (int)i / layer->cells.width);
            return;
        }
    }
}
