#include "level_file.h"

#include "classes.h"
#include "heap.h"
#include "read.h"
#include "things/track.h"
#include "things/walker.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int cell_of(double px, int tile_size)
{
    return (int)clamp(floor(px / tile_size), -MAP_MOST_PX, MAP_MOST_PX);
}

// An infinite map has no edges of its own, so the level reaches round its objects as well.
static IntRect level_cells(const Map *map)
{
    IntRect cells = map->cells;
    for (int l = 0; map->infinite && l < map->layer_count; l++) {
        const Layer *layer = &map->layers[l];
        for (int i = 0; i < layer->object_count; i++) {
            Box box = object_box(layer, &layer->objects[i]);
            int left = cell_of(box.min.x, map->tile_width);
            int top = cell_of(box.min.y, map->tile_height);
            int right = cell_of(max_of(box.min.x, box.max.x - SKIN), map->tile_width);
            int bottom = cell_of(max_of(box.min.y, box.max.y - SKIN), map->tile_height);
            IntRect under = {left, top, right - left + 1, bottom - top + 1};
            cells = *layer->objects[i].label.class_name ? int_rect_union(cells, under) : cells;
        }
    }
    return cells;
}

static void read_properties(LevelFile *file, Problems *problems)
{
    const Label *label = &file->map.label;
    const char *tuning = property_text(label_property(label, "tuning"), "");
    file->tuning_path = *tuning ? path_beside(file->path, tuning) : NULL;
    file->title = property_text(label_property(label, "title"), path_file_name(file->name));
    file->hint = property_text(label_property(label, "hint"), "");
    file->backdrop = property_text(label_property(label, "backdrop"), "");
    file->sprite = property_text(label_property(label, "sprite"), "");
    file->zoom = (int)property_number(label_property(label, "zoom"), 1, 1, 16, problems);
    file->table_rows = (int)property_number(label_property(label, "table"), 0, 0, 16, problems);
    file->instruments = property_flag(label_property(label, "instruments"), false, problems);
    file->level.ground_y = property_number(label_property(label, "ground_y"), INFINITY,
                                           -MAP_MOST_PX, MAP_MOST_PX, problems);
}

static bool build_level(LevelFile *file, Problems *problems)
{
    const Map *map = &file->map;
    IntRect cells = level_cells(map);
    if (!map_cells_fit(map, cells, problems)) {
        return false;
    }
    file->level =
        level_new(vec((double)cells.x * map->tile_width, (double)cells.y * map->tile_height),
                  vec(map->tile_width, map->tile_height), cells.width, cells.height);
    read_properties(file, problems);
    for (int l = 0; l < map->layer_count; l++) {
        const Layer *layer = &map->layers[l];
        warn_if_named_like_terrain(map, layer, problems);
        if (layer->kind == LAYER_TILES) {
            add_tile_layer(file, layer, problems);
        }
        for (int i = 0; i < layer->object_count && !problems_full(problems); i++) {
            add_object(file, layer, &layer->objects[i], problems);
        }
    }
    level_finish(&file->level);

    // Ground below the map's last row must still be reached, not fallen past.
    if (isfinite(file->level.ground_y)) {
        file->level.bounds.max.y = max_of(file->level.bounds.max.y, file->level.ground_y);
    }
    return problems->errors == 0;
}

bool level_file_load(LevelFile *file, const char *name, const Folders *folders, Problems *problems)
{
    return level_file_load_with(file, name, 0, folders, problems);
}

bool level_file_load_with(LevelFile *file, const char *name, Quirks quirks, const Folders *folders,
                          Problems *problems)
{
    *file =
        (LevelFile){.name = heap_string(name), .hint = "", .backdrop = "", .sprite = "", .zoom = 1};
    file->quirks = quirks;
    if (!*name) {
        file->title = "The flat stage";
        file->hint =
            "{key:left} {key:right} run     {key:jump} jumps     {key:tuner} opens the tuner     "
            "{key:pause} pauses";
        file->level = level_flat();
        return true;
    }
    file->path = folders_level_path(folders, name, problems);
    if (!file->path) {
        return false;
    }
    file->shipped = strcmp(file->path, name) != 0;

    // The readers stop at their own errors, and must not stop at those of an earlier file.
    int errors_before = problems->errors;
    problems->errors = 0;
    bool loaded = map_read(&file->map, file->path, problems) && build_level(file, problems);
    problems->errors += errors_before;
    return loaded;
}

static void warn_if_buried(const LevelFile *file, const char *kind, Vec feet, double size,
                           Problems *problems)
{
    Terrain terrain = terrain_of(&file->level, NULL);
    Body body = body_standing_at(feet, vec(size, size));
    if (terrain_overlaps(&terrain, body_box(&body))) {
        problems_warn(problems, whole_file(file->path),
                      "the %s at x %g, y %g starts inside a wall; move it clear", kind, feet.x,
                      feet.y);
    }
}

bool level_file_playable(const LevelFile *file, const Tuning *tuning, Problems *problems)
{
    const Level *level = &file->level;
    if (!file->path) {
        return true;
    }
    if (tuning->run.speed > 0 || tuning->jump.speed > 0) { // else it is only to be watched
        warn_if_no_terrain(file, problems);
    }
    if (file->spawn_location.line == 0) {
        return problems_add(problems, file->map.label.where,
                            "the map has no spawn; add a point object, and set its Class (or Type) "
                            "to spawn");
    }
    Platform platforms[MAX_PLATFORMS];
    for (int i = 0; i < level->track_count; i++) {
        platforms[i] = platform_start(&level->tracks[i]);
    }
    Terrain terrain = terrain_of(level, platforms);
    Body body = body_standing_at(level->spawn, tuning_player_size(tuning));
    if (terrain_overlaps(&terrain, body_box(&body)) ||
        body_fell_out(&body, DIRECTION_DOWN, level)) {
        return problems_add(
            problems, file->spawn_location,
            "the spawn at x %g, y %g puts the %g px player inside a wall, or outside "
            "the map; it marks the feet, so move it up or clear, or lower player.size",
            level->spawn.x, level->spawn.y, tuning->player.size);
    }
    for (int i = 0; i < level->walker_count; i++) {
        warn_if_buried(file, "walker", level->walkers[i].feet, WALKER_SIZE, problems);
    }
    for (int i = 0; i < level->ball_count; i++) {
        warn_if_buried(file, "ball", level->balls[i].feet, level->balls[i].size, problems);
    }
    return true;
}

void level_file_free(LevelFile *file)
{
    map_free(&file->map);
    level_free(&file->level);
    free(file->name);
    free(file->path);
    free(file->signs);
    free(file->blocks);
    free(file->tuning_path);
    *file = (LevelFile){0};
}

const char *level_file_label(const LevelFile *file)
{
    return file->path ? file->name : "the flat stage";
}

NamedLevel level_file_named(const LevelFile *file)
{
    return (NamedLevel){&file->level, file->name, file->path && !file->shipped};
}
