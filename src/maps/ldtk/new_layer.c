// Adds layers and objects to the Map, within its limits.
#include "reading.h"

#include "heap.h"

enum { MOST_LAYERS = 1 << 15 };

Layer ldtk_layer(Label label, LayerKind kind, Vec offset)
{
    return (Layer){.label = label,
                   .kind = kind,
                   .visible = true,
                   .tint = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX},
                   .opacity = 1,
                   .offset = offset,
                   .parallax = vec(1, 1),
                   .image = -1};
}

Layer *add_layer(LdtkReader *reader, Layer layer)
{
    Map *map = reader->map;
    if (map->layer_count == MOST_LAYERS) {
        problems_add(reader->project.problems, layer.label.where,
                     "too many layers in all levels together: the limit is %d", MOST_LAYERS);
        return NULL;
    }
    *APPEND(map->layers, map->layer_count) = layer;
    return &map->layers[map->layer_count - 1];
}

// Whole cells of the offset move the layer's rectangle, so that its tiles stay on the map's grid.
Layer *add_cell_layer(LdtkReader *reader, Layer layer, Vec size_px)
{
    Problems *problems = reader->project.problems;
    double grid = reader->map->tile_width;
    Vec first = vec(floor(layer.offset.x / grid), floor(layer.offset.y / grid));
    Vec size = vec(ceil(size_px.x / grid), ceil(size_px.y / grid));
    reader->cell_total += (int64_t)min_of(size.x * size.y, MAP_MOST_ALL_CELLS);
    if (size.x * size.y > MAP_MOST_CELLS || reader->cell_total > MAP_MOST_ALL_CELLS) {
        problems_add(problems, layer.label.where,
                     "the layers are too large: the limit is %d cells in one, and %d in all",
                     MAP_MOST_CELLS, MAP_MOST_ALL_CELLS);
        return NULL;
    }
    layer.kind = LAYER_TILES;
    layer.offset = vec_add(layer.offset, vec_scale(first, -grid));
    layer.cells = (IntRect){(int)first.x, (int)first.y, (int)size.x, (int)size.y};
    layer.gids = map_own(reader->map, heap_alloc((size_t)(size.x * size.y), sizeof(uint32_t)));
    return add_layer(reader, layer);
}

MapObject *add_layer_object(LdtkReader *reader, Layer *layer, Vec position, Box box, uint32_t gid)
{
    *APPEND(layer->objects, layer->object_count) = (MapObject){
        .label = {.name = "", .class_name = "", .where = layer->label.where},
        .id = ++reader->object_total,
        .position = position,
        .box = box,
        .gid = gid,
        .visible = true,
    };
    return &layer->objects[layer->object_count - 1];
}
