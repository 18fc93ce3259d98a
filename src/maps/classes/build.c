// Walks a map's layers and the legend's positions, and hands each part to the code for its role.
#include "classes.h"

#include "heap.h"
#include "legend/survey.h"

#include <stdlib.h>

// A layer repeats a few tiles many times over, so their meanings are remembered.
typedef struct {
    const LevelFile *file;
    const Layer *layer;
    struct {
        uint32_t id;
        PieceMeaning meaning;
    } known[512];
} CellMeanings;

static PieceMeaning cell_meaning(CellMeanings *meanings, int index)
{
    const LevelFile *file = meanings->file;
    uint32_t id = meanings->layer->gids[index] & GID_ID_MASK;
    uint32_t slot = id % COUNT_OF(meanings->known);
    if (id != 0 && meanings->known[slot].id != id) {
        Piece piece = piece_of_cell(&file->map, meanings->layer, id);
        meanings->known[slot].id = id;
        meanings->known[slot].meaning = piece_meaning(&piece, &file->legend, file->quirks);
    }
    return id != 0 ? meanings->known[slot].meaning : (PieceMeaning){0};
}

static PieceMeaning object_meaning(const LevelFile *file, const Layer *layer, int index)
{
    Piece piece = piece_of_object(&file->map, layer, &layer->objects[index]);
    return piece_meaning(&piece, &file->legend, file->quirks);
}

static int part_count(const Layer *layer)
{
    return layer->kind == LAYER_TILES ? layer->cells.width * layer->cells.height
                                      : layer->object_count;
}

// A second goal would make a level beatable whose real one is out of reach.
static void drop_needless_positions(LevelFile *file, const bool *has_role)
{
    Legend *legend = &file->legend;
    for (int i = 0; i < legend->line_count;) {
        const LegendLine *line = &legend->lines[i];
        const LegendLine *all_coins = legend_all_coins(legend);
        if (all_coins && line->role == ROLE_GOAL && line != all_coins &&
            legend_line_is_position(line)) {
            idle_lines_add(&file->idle_lines, line,
                           "'%s' has no effect, because line %d makes the coins the only goal",
                           line->text, all_coins->where.line);
            legend_drop(legend, i);
        } else if (has_role[line->role] && legend_line_is_fallback(legend, line, file->quirks)) {
            idle_lines_add(&file->idle_lines, line,
                           "'%s' has no effect on %s, which has its own %s", line->text,
                           path_file_name(file->path), role_name(line->role));
            names_take(&file->assumed,
                       text_format("The map's own %s is used, and not the legend's %s.",
                                   role_name(line->role), line->text));
            legend_drop(legend, i);
        } else {
            i++;
        }
    }
}

void assign_roles(LevelFile *file)
{
    Map *map = &file->map;
    bool *used = heap_alloc((size_t)file->legend.line_count + 1, sizeof *used);
    bool has_role[ROLE_COUNT] = {0};
    for (int l = 0; l < map->layer_count; l++) {
        Layer *layer = &map->layers[l];
        CellMeanings meanings = {file, layer};
        int count = part_count(layer);
        layer->roles = map_own(map, heap_alloc((size_t)count + 1, 1));
        for (int i = 0; i < count; i++) {
            PieceMeaning meaning = layer->kind == LAYER_TILES ? cell_meaning(&meanings, i)
                                                              : object_meaning(file, layer, i);
            layer->roles[i] = (uint8_t)meaning.role;
            has_role[meaning.role] = true;
            if (meaning.line) {
                used[meaning.line - file->legend.lines] = true;
            }
        }
    }
    file->idle_lines.legend = file->legend.path ? heap_string(file->legend.path) : NULL;
    survey_note_unused(map, &file->legend, used, &file->idle_lines);
    free(used);
    drop_needless_positions(file, has_role);
}

// Our own maps can be mended. One that needs a legend is to be taken as it is.
static bool accept_parallax(LevelBuilder *builder, const Layer *layer, PieceMeaning meaning)
{
    if (!layer_is_distant(layer)) {
        return true;
    }
    Word name = text_excerpt(layer->label.name);
    if (meaning.line || meaning.role == ROLE_LADDER) {
        builder_warn(builder, layer->label.where,
                     "part of the layer '%s' acts as if it had no parallax", name.text);
        return true;
    }
    return problems_add(builder->problems, layer->label.where,
                        "the layer '%s' has parallax but is part of the level; set its Parallax "
                        "Factor to 1",
                        name.text);
}

static void add_object(LevelBuilder *builder, const Layer *layer, const MapObject *object,
                       PieceMeaning meaning)
{
    if (meaning.role == ROLE_NONE && *object->label.class_name) {
        warn_of_unknown_class(builder, object);
    }
    if (meaning.role <= ROLE_SCENERY || !accept_parallax(builder, layer, meaning)) {
        return;
    }
    if (role_is_terrain(meaning.role)) {
        add_terrain_object(builder, layer, object, meaning.role);
        assume_still_if_it_moves(builder, layer, object, meaning.role);
    } else {
        add_thing(builder, layer, object, meaning);
    }
}

static void add_cell(LevelBuilder *builder, const Layer *layer, int index, PieceMeaning meaning)
{
    const Map *map = &builder->file->map;
    int column = layer->cells.x + index % layer->cells.width;
    int row = layer->cells.y + index / layer->cells.width;
    Vec corner = vec((double)column * map->tile_width, (double)row * map->tile_height);
    if (role_is_terrain(meaning.role)) {
        Box cell = box_at(corner.x + layer->offset.x, corner.y + layer->offset.y, map->tile_width,
                          map->tile_height);
        add_terrain_cell(builder, layer, layer->gids[index], cell, meaning.role);
        return;
    }
    MapObject stand_in = {.label = {.name = "", .class_name = "", .where = layer->label.where},
                          .position = corner,
                          .box = box_at(0, 0, map->tile_width, map->tile_height),
                          .gid = layer->gids[index]};
    if (builder->file->is_text) {
        stand_in.label.where.line = row + 1;
    }
    add_thing(builder, layer, &stand_in, meaning);
}

static void add_layer(LevelBuilder *builder, const Layer *layer)
{
    Problems *problems = builder->problems;
    warn_if_named_like_terrain(builder, layer);
    for (int i = 0; i < layer->object_count && !problems_full(problems); i++) {
        add_object(builder, layer, &layer->objects[i], object_meaning(builder->file, layer, i));
    }
    CellMeanings meanings = {builder->file, layer};
    int errors_before = problems->errors;
    int count = layer->kind == LAYER_TILES ? part_count(layer) : 0;
    for (int i = 0; i < count && problems->errors == errors_before; i++) {
        if (layer->roles[i] > ROLE_SCENERY &&
            accept_parallax(builder, layer, cell_meaning(&meanings, i))) {
            add_cell(builder, layer, i, cell_meaning(&meanings, i));
        }
    }
}

// The strip along one side of the map. A solid one lies outside it, and any other just inside.
static Box edge_box(Box bounds, Direction edge, Role role)
{
    Vec outward = HEADINGS[edge].unit;
    Box strip = box_face(bounds, direction_opposite(edge), 1);
    return role == ROLE_SOLID ? box_moved(strip, outward) : strip;
}

static const Layer NO_LAYER = {.parallax = {.x = 1, .y = 1}, .visible = true};

// Levels that do not touch are separate maps, and each has edges of its own.
static void add_edge(LevelBuilder *builder, MapObject stand_in, const LegendLine *line)
{
    const Map *map = &builder->file->map;
    Direction edge = line->selectors[0].edge;
    Axis axis = HEADINGS[edge].axis;
    int sign = HEADINGS[edge].sign;
    MapArea whole = {builder->file->level.bounds, builder->file->level.bounds};
    bool is_whole = map->area_count == 0 || line->role == ROLE_SPAWN;
    for (int i = 0; i < (is_whole ? 1 : map->area_count); i++) {
        const MapArea *area = is_whole ? &whole : &map->areas[i];
        if (box_edge(&area->box, axis, sign) == box_edge(&area->island, axis, sign)) {
            stand_in.box = edge_box(area->box, edge, line->role);
            add_object(builder, &NO_LAYER, &stand_in, (PieceMeaning){line->role, line});
        }
    }
}

static void add_position(LevelBuilder *builder, const LegendLine *line)
{
    LevelFile *file = builder->file;
    const Selector *position = &line->selectors[0];
    MapObject stand_in = {.label = {.name = "", .class_name = "", .where = line->where},
                          .shape = SHAPE_POINT,
                          .position = position->point,
                          .visible = true};
    if (position->kind == SELECT_ALL) {
        file->level.needs_all_coins = true;
        return;
    }
    if (position->kind == SELECT_EDGE) {
        stand_in.shape = SHAPE_RECTANGLE;
        stand_in.visible = false;
        file->goal_edges |= line->role == ROLE_GOAL ? HEADINGS[position->edge].floor : 0;
        add_edge(builder, stand_in, line);
        return;
    }
    if (line->role == ROLE_GOAL &&
        !box_overlaps(object_box(&NO_LAYER, &stand_in), file->level.bounds)) {
        builder_warn(builder, line->where, "this goal is outside the map; at: is in pixels");
    }
    add_object(builder, &NO_LAYER, &stand_in, (PieceMeaning){line->role, line});
}

void add_layers(LevelFile *file, Problems *problems)
{
    LevelBuilder builder = {file, problems};
    for (int l = 0; l < file->map.layer_count; l++) {
        add_layer(&builder, &file->map.layers[l]);
    }
    for (int i = 0; i < file->legend.line_count; i++) {
        if (legend_line_is_position(&file->legend.lines[i])) {
            add_position(&builder, &file->legend.lines[i]);
        }
    }
    if (file->level.needs_all_coins && file->level.sets[BOXES_COIN].count == 0) {
        problems_add(problems, legend_all_coins(&file->legend)->where,
                     "the goal is all:coin, but %s has no coins; say what a coin is, with a line "
                     "such as `coin = %s`",
                     path_file_name(file->path), file->is_text ? "char:$" : "class:Gem");
    }
    warn_of_other_spawns(&builder);
    report_warnings(&builder);
    keep_assumptions(&builder);
}
