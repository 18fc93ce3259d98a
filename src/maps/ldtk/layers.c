// One layer of one level: its IntGrid or its entities, and then the tiles that it draws.
#include "reading.h"

static uint32_t entity_picture(LdtkReader *reader, LdtkPart entity)
{
    LdtkPart tile = part_member(entity, "__tile");
    const Definition *sheet =
        find_definition(reader->sheets, reader->sheet_count, part_uid(tile, "tilesetUid"));
    int image = sheet ? reader->map->tilesets[sheet->tileset].image : -1;
    IntRect part = {part_px(tile, "x"), part_px(tile, "y"),
                    (int)part_number(tile, "w", 0, 0, LDTK_MOST_IMAGE_PX),
                    (int)part_number(tile, "h", 0, 0, LDTK_MOST_IMAGE_PX)};
    return image >= 0 && part.width > 0 && part.height > 0
               ? picture_gid(reader, image, part, (Colour){0})
               : 0;
}

static void read_entities(LdtkReader *reader, LdtkPart instance, Layer look, int grid)
{
    int count = part_count(instance, "entityInstances");
    Layer *layer = count > 0 ? add_layer(reader, look) : NULL;
    for (int i = 0; layer && i < count && instance.problems->errors == 0; i++) {
        LdtkPart entity = part_item(instance, "entityInstances", i);
        Vec size = vec(part_number(entity, "width", grid, 0, MAP_MOST_PX),
                       part_number(entity, "height", grid, 0, MAP_MOST_PX));
        Vec pivot = part_pair(entity, "__pivot", 0, vec(0, 0));
        pivot = vec(clamp(pivot.x, -1, 2), clamp(pivot.y, -1, 2));
        MapObject *object =
            add_layer_object(reader, layer, part_pair(entity, "px", 0, vec(0, 0)),
                             box_at(-size.x * pivot.x, -size.y * pivot.y, size.x, size.y),
                             entity_picture(reader, entity));
        object->label =
            part_label(reader->map, entity, json_member_text(entity.json, "__identifier", ""));
        object->label.class_name = object->label.name;
        label_add_fields(reader->map, &object->label, entity);
        read_entity_path(reader, entity, grid, object);
    }
}

// An IntGrid on its way into a layer. One of its cells is `scale` of the map's each way.
typedef struct {
    LdtkPart instance;
    Layer *layer;
    const Tileset *values; // or NULL
    int columns, rows, scale;
} IntGrid;

static void set_value(const IntGrid *grid, int cell, double value)
{
    int column = cell % grid->columns;
    int row = cell / grid->columns;
    if (!grid->values || !(value >= 1 && value < grid->values->id_limit) ||
        !tileset_tile(grid->values, (uint32_t)value)) {
        problems_add(grid->instance.problems, grid->layer->label.where,
                     "the IntGrid cell at column %d, row %d holds none of its layer's values; save "
                     "the project again in LDtk",
                     column, row);
        return;
    }
    IntRect cells = grid->layer->cells;
    for (int y = row * grid->scale; y < (row + 1) * grid->scale && y < cells.height; y++) {
        for (int x = column * grid->scale; x < (column + 1) * grid->scale && x < cells.width; x++) {
            grid->layer->gids[(ptrdiff_t)y * cells.width + x] =
                grid->values->first_gid + (uint32_t)value;
        }
    }
}

static void read_values(const IntGrid *grid)
{
    LdtkPart instance = grid->instance;
    int cells = grid->columns * grid->rows;
    const json_t *list = json_object_get(instance.json, "intGridCsv");
    if (list && part_count(instance, "intGridCsv") != cells) {
        problems_add(instance.problems, part_where(instance),
                     "\"intGridCsv\" holds %d cells, but the layer is %d x %d",
                     (int)json_array_size(list), grid->columns, grid->rows);
    }
    for (int i = 0; list && i < cells && instance.problems->errors == 0; i++) {
        const json_t *item = json_array_get(list, (size_t)i);
        if (!json_is_number(item) || json_number_value(item) != 0) {
            set_value(grid, i, json_number_value(item));
        }
    }
    // Before LDtk 0.8 only the painted cells were listed, with values counted from 0.
    int painted = list ? 0 : part_count(instance, "intGrid");
    for (int i = 0; i < painted && instance.problems->errors == 0; i++) {
        LdtkPart cell = part_item(instance, "intGrid", i);
        set_value(grid, (int)part_number(cell, "coordId", 0, 0, cells - 1), part_px(cell, "v") + 1);
    }
}

// Whether tiles are made from an IntGrid, by its own rules or by those of another layer.
static bool is_drawn_by_tiles(const LdtkReader *reader, const LdtkLevel *level, int uid)
{
    for (int i = 0; i < part_count(level->part, "layerInstances"); i++) {
        LdtkPart other = part_item(level->part, "layerInstances", i);
        const Definition *definition =
            find_definition(reader->layers, reader->layer_count, part_uid(other, "layerDefUid"));
        bool made_from = definition && (definition->uid == uid ||
                                        part_uid(definition->part, "autoSourceLayerDefUid") == uid);
        if ((made_from && part_count(other, "autoLayerTiles") > 0) ||
            part_count(other, "gridTiles") > 0) { // or are painted over it, one by one
            return true;
        }
    }
    return false;
}

// The parallax origin is the middle of the map, which is LDtk's only when that is one level.
static Vec parallax_of(const LdtkReader *reader, LdtkPart definition)
{
    return reader->level_count > 1
               ? vec(1, 1)
               : vec(1 - part_number(definition, "parallaxFactorX", 0, -99, 99),
                     1 - part_number(definition, "parallaxFactorY", 0, -99, 99));
}

void read_layer_instance(LdtkReader *reader, const LdtkLevel *level, LdtkPart instance)
{
    Map *map = reader->map;
    const Definition *definition =
        find_definition(reader->layers, reader->layer_count, part_uid(instance, "layerDefUid"));
    LdtkPart defined =
        definition ? definition->part : (LdtkPart){NULL, instance.file, instance.problems};
    int grid = (int)part_number(instance, "__gridSize", map->tile_width, 1, MAP_MOST_TILE_PX);
    Vec size_px = vec(level->px.width, level->px.height);
    Layer look =
        ldtk_layer(part_label(map, instance, json_member_text(instance.json, "__identifier", "")),
                   LAYER_OBJECTS,
                   vec(level->px.x + part_px(instance, "__pxTotalOffsetX"),
                       level->px.y + part_px(instance, "__pxTotalOffsetY")));
    look.visible = !json_is_false(json_object_get(instance.json, "visible"));
    look.opacity = part_number(instance, "__opacity", 1, 0, 1);

    if (text_same(json_member_text(instance.json, "__type", ""), "IntGrid")) {
        // A level that was resized at its top or left has its layers' cells offset, and so may have
        // one more or fewer than its size suggests.
        Vec cells = vec(ceil(size_px.x / grid), ceil(size_px.y / grid));
        Vec stated = vec(floor(part_number(instance, "__cWid", cells.x, 1, MAP_MOST_PX)),
                         floor(part_number(instance, "__cHei", cells.y, 1, MAP_MOST_PX)));
        Vec covered = vec(stated.x == cells.x ? size_px.x : stated.x * grid,
                          stated.y == cells.y ? size_px.y : stated.y * grid);
        IntGrid values = {
            .instance = instance,
            .layer = add_cell_layer(reader, look, covered),
            .values =
                definition && definition->tileset >= 0 ? &map->tilesets[definition->tileset] : NULL,
            .columns = (int)stated.x,
            .rows = (int)stated.y,
            .scale = grid / map->tile_width,
        };
        if (values.layer) {
            values.layer->visible &= !is_drawn_by_tiles(reader, level, part_uid(defined, "uid"));
            read_values(&values);
        }
        look.label.name = "(auto tiles)"; // what is said of the IntGrid is not meant for its art
    }
    read_entities(reader, instance, look, grid);
    look.parallax = parallax_of(reader, defined);
    read_drawn_tiles(reader, instance, look, size_px,
                     vec(part_number(defined, "tilePivotX", 0, 0, 1),
                         part_number(defined, "tilePivotY", 0, 0, 1)));
}
