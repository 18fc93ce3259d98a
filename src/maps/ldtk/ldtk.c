// The map as a whole: its grid, its rectangle, its backgrounds and the order of its layers.
#include "ldtk.h"

#include "file_in.h"
#include "heap.h"
#include "image_size.h"
#include "reading.h"
#include "used_files.h"

#include <stdlib.h>

enum { MOST_LEVEL_LAYERS = 256 };

static int common_divisor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

// The largest grid on which the cells of every IntGrid are whole; else that of the front tiles.
static int choose_grid(const LdtkReader *reader)
{
    int of_values = 0;
    int of_tiles = 0;
    for (int l = 0; l < reader->level_count; l++) {
        LdtkPart level = reader->levels[l].part;
        for (int i = 0; i < part_count(level, "layerInstances"); i++) {
            LdtkPart instance = part_item(level, "layerInstances", i);
            const char *type = json_member_text(instance.json, "__type", "");
            int grid = (int)part_number(instance, "__gridSize", 0, 1, MAP_MOST_TILE_PX);
            of_values = text_same(type, "IntGrid") ? common_divisor(of_values, grid) : of_values;
            of_tiles = of_tiles || text_same(type, "Entities") ? of_tiles : grid;
        }
    }
    int otherwise = (int)part_number(reader->project, "defaultGridSize", 16, 1, MAP_MOST_TILE_PX);
    return of_values ? of_values : of_tiles ? of_tiles : otherwise;
}

static void read_header(LdtkReader *reader)
{
    Map *map = reader->map;
    LdtkPart first = reader->levels[0].part;
    map->label = part_label(map, reader->level_count == 1 ? first : reader->project, "");
    if (reader->level_count == 1) {
        label_add_fields(map, &map->label, first);
    }
    map->background = reader->level_count == 1 ? part_colour(first, "__bgColor")
                                               : part_colour(reader->project, "bgColor");
    map->tile_width = map->tile_height = choose_grid(reader);
    lay_out_levels(reader);

    IntRect px = {0};
    for (int i = 0; i < reader->level_count; i++) {
        px = int_rect_union(px, reader->levels[i].px);
    }
    double grid = map->tile_width;
    int left = (int)floor(px.x / grid);
    int top = (int)floor(px.y / grid);
    map->cells = (IntRect){left, top, (int)ceil((px.x + px.width) / grid) - left,
                           (int)ceil((px.y + px.height) / grid) - top};
    map->parallax_origin = vec(px.x + px.width / 2.0, px.y + px.height / 2.0);
    map_cells_fit(map, map->cells, first.problems);
}

static int background_image(LdtkReader *reader, LdtkPart level)
{
    const char *path = json_member_text(level.json, "bgRelPath", "");
    if (!json_object_get(reader->background_images, path)) {
        json_object_set_new(reader->background_images, path,
                            json_integer(add_ldtk_image(reader, path, part_where(level))));
    }
    return (int)json_integer_value(json_object_get(reader->background_images, path));
}

static void add_background_part(LdtkReader *reader, Layer *layer, int image, Box crop, Box box)
{
    IntRect part = {(int)crop.min.x, (int)crop.min.y, (int)lround(box_size(crop).x),
                    (int)lround(box_size(crop).y)};
    if (part.width > 0 && part.height > 0) {
        add_layer_object(reader, layer, vec(0, 0), box,
                         picture_gid(reader, image, part, (Colour){0}));
    }
}

// Copies of the image from the level's top left, cut off at its other edges.
static void repeat_background(LdtkReader *reader, Layer *layer, int image, Box room)
{
    enum { MOST_COPIES = 1024 };
    const char *path = reader->map->images[image].path;
    Vec size = path_is_file(path) ? image_size(path) : box_size(room);
    if (size.x < 1 || size.y < 1) {
        return;
    }
    double columns = ceil(box_size(room).x / size.x);
    double copies = min_of(columns * ceil(box_size(room).y / size.y), MOST_COPIES);
    for (int i = 0; i < copies; i++) {
        Vec corner = vec_add(room.min, vec(i % (int)columns * size.x, floor(i / columns) * size.y));
        Box crop = box_at(0, 0, min_of(size.x, room.max.x - corner.x),
                          min_of(size.y, room.max.y - corner.y));
        add_background_part(reader, layer, image, crop, box_moved(crop, corner));
    }
}

static void add_background(LdtkReader *reader, Layer *layer, const LdtkLevel *level)
{
    Box room = box_at(level->px.x, level->px.y, level->px.width, level->px.height);
    Colour colour = part_colour(level->part, "__bgColor");
    if (colour.alpha > 0 && reader->level_count > 1) { // else it is the colour of the whole map
        add_layer_object(reader, layer, vec(0, 0), room,
                         picture_gid(reader, -1, (IntRect){0, 0, 1, 1}, colour));
    }
    int image = background_image(reader, level->part);
    if (image >= 0 && text_same(json_member_text(level->part.json, "bgPos", ""), "Repeat")) {
        repeat_background(reader, layer, image, room);
    } else if (image >= 0) {
        LdtkPart fit = part_member(level->part, "__bgPos");
        Vec from = part_pair(fit, "cropRect", 0, vec(0, 0));
        Vec size = part_pair(fit, "cropRect", 2, vec(0, 0));
        Vec scale = part_pair(fit, "scale", 0, vec(1, 1));
        Vec corner = vec_add(room.min, part_pair(fit, "topLeftPx", 0, vec(0, 0)));
        add_background_part(reader, layer, image, box_at(from.x, from.y, size.x, size.y),
                            box_at(corner.x, corner.y, clamp(size.x * scale.x, 0, MAP_MOST_PX),
                                   clamp(size.y * scale.y, 0, MAP_MOST_PX)));
    }
}

// A picture of a map leaves room for each layer's offset, so a level's place must not be one.
static void finish_objects(Map *map, Layer *layer)
{
    for (int i = 0; i < layer->object_count; i++) {
        layer->objects[i].position = vec_add(layer->objects[i].position, layer->offset);
    }
    layer->offset = layer->kind == LAYER_OBJECTS ? vec(0, 0) : layer->offset;
    map_own(map, layer->objects);
}

// LDtk lists layers from the front. Each is added for all levels before the next, so that what is
// in front of the player in one level is so in all.
static void read_layers(LdtkReader *reader)
{
    Problems *problems = reader->project.problems;
    Label label = part_label(reader->map, reader->project, "(level art)");
    Layer backgrounds = ldtk_layer(label, LAYER_OBJECTS, vec(0, 0));
    int deepest = 0;
    for (int l = 0; l < reader->level_count && problems->errors == 0; l++) {
        LdtkPart level = reader->levels[l].part;
        add_background(reader, &backgrounds, &reader->levels[l]);
        deepest = (int)max_of(deepest, part_count(level, "layerInstances"));
        if (deepest > MOST_LEVEL_LAYERS) {
            problems_add(problems, part_where(level), "too many layers: the limit is %d",
                         MOST_LEVEL_LAYERS);
        }
    }
    if (backgrounds.objects) {
        add_layer(reader, backgrounds);
    }
    for (int depth = deepest - 1; depth >= 0 && problems->errors == 0; depth--) {
        for (int l = 0; l < reader->level_count && problems->errors == 0; l++) {
            const LdtkLevel *level = &reader->levels[l];
            if (depth < part_count(level->part, "layerInstances")) {
                read_layer_instance(reader, level, part_item(level->part, "layerInstances", depth));
            }
        }
    }
    Map *map = reader->map;
    for (int i = 0; i < map->layer_count; i++) {
        finish_objects(map, &map->layers[i]);
    }
    map_own(map, reader->pictures.tiles);
    *APPEND(map->tilesets, map->tileset_count) = reader->pictures;
}

static void read_project(LdtkReader *reader, const char *name)
{
    Problems *problems = reader->project.problems;
    choose_levels(reader, name);
    if (problems->errors == 0 && reader->levels) {
        read_header(reader);
    }
    if (problems->errors == 0) {
        read_definitions(reader);
    }
    if (problems->errors == 0) {
        read_layers(reader);
    }
    if (problems->errors == 0) {
        map_find_used_files(reader->map, problems);
    }
}

static bool parse_project(JsonFile *file, const char *path, Problems *problems)
{
    size_t size = 0;
    char *text = file_read(path, JSON_MOST_MIB, &size, problems);
    bool parsed = text && json_file_parse(file, text, size, path, problems);
    free(text);
    return parsed;
}

static bool read_parsed(Map *map, LdtkPart project, const char *name, Quirks quirks)
{
    LdtkReader reader = {.map = map,
                         .project = project,
                         .quirks = quirks,
                         .picture_ids = json_object(),
                         .background_images = json_object()};
    read_project(&reader, name);
    for (int i = 0; i < reader.level_count; i++) {
        json_file_free(&reader.levels[i].own);
    }
    free(reader.levels);
    free(reader.sheets);
    free(reader.layers);
    json_decref(reader.picture_ids);
    json_decref(reader.background_images);
    return project.problems->errors == 0;
}

bool ldtk_read(Map *map, const MapSource *source, Problems *problems)
{
    *map = (Map){.is_world = true};
    names_add(&map->files, source->path);
    JsonFile file = {0};
    bool read =
        parse_project(&file, map->files.items[0], problems) &&
        read_parsed(map, (LdtkPart){file.root, &file, problems}, source->part, source->quirks);
    json_file_free(&file);
    return read;
}

void ldtk_visit_levels(const char *path, const char *world,
                       void (*visit)(const LdtkVisit *level, void *argument), void *argument)
{
    JsonFile file = {0};
    Problems problems = {0};
    int count = 0;
    LdtkVisit *levels = parse_project(&file, path, &problems)
                            ? list_levels((LdtkPart){file.root, &file, &problems}, world, &count)
                            : NULL;
    for (int i = 0; i < count; i++) {
        Map map = {0};
        problems_free(&problems);
        bool read = read_parsed(&map, (LdtkPart){file.root, &file, &problems}, levels[i].name, 0);
        levels[i].map = read ? &map : NULL;
        visit(&levels[i], argument);
        map_free(&map);
        free(levels[i].name);
    }
    free(levels);
    problems_free(&problems);
    json_file_free(&file);
}
