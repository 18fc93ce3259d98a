#include "level_file.h"

#include "classes.h"
#include "heap.h"
#include "map_formats.h"
#include "text/text_map.h"
#include "things/walker.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int cell_of(double px, int tile_size)
{
    return (int)clamp(floor(px / tile_size), -MAP_MOST_PX, MAP_MOST_PX);
}

static bool is_by_legend(const LevelFile *file, const Layer *layer, int object)
{
    return file->legend.path && layer->roles[object] > ROLE_SCENERY;
}

// An infinite map has no edges of its own, so the level reaches round its objects as well.
static IntRect level_cells(const LevelFile *file)
{
    const Map *map = &file->map;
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
            bool counts = *layer->objects[i].label.class_name || is_by_legend(file, layer, i);
            cells = counts ? int_rect_union(cells, under) : cells;
        }
    }
    return cells;
}

static void read_properties(LevelFile *file, Problems *problems)
{
    const Label *label = &file->map.label;
    const char *tuning = property_text(label_property(label, "tuning"), "");
    if (file->legend.tuning_path) {
        file->tuning_path = heap_string(file->legend.tuning_path);
    } else if (*tuning) {
        file->tuning_path = path_beside(file->path, tuning);
    }
    file->title = property_text(label_property(label, "title"), path_file_name(file->name));
    file->hint = property_text(label_property(label, "hint"), "");
    file->backdrop = property_text(label_property(label, "backdrop"), "");
    file->sprite = property_text(label_property(label, "sprite"), "");
    file->chapter = property_text(label_property(label, "chapter"), "");
    if (file->shipped) { // in any other map, these names are its author's own
        file->par_seconds = property_number(label_property(label, "par"), 0, 0, 1e6, problems);
        file->fish_needed =
            (int)property_number(label_property(label, "fish_needed"), 0, 0, 1e6, problems);
    }
    double zoom = property_number(label_property(label, "zoom"), 1, 0.125, 16, problems);
    file->zoom = zoom < 1 ? zoom : floor(zoom); // whole pixels keep art crisp
    file->level.ground_y = property_number(label_property(label, "ground_y"), INFINITY,
                                           -MAP_MOST_PX, MAP_MOST_PX, problems);
}

// Ground below the map's last row must still be reached, not fallen past.
static Box down_to_ground(Box box, const Level *level)
{
    box.max.y = isfinite(level->ground_y) ? max_of(box.max.y, level->ground_y) : box.max.y;
    return box;
}

// One that fills the whole map says no more than the bounds do.
static void add_areas(Level *level, const Map *map)
{
    if (map->area_count == 1 && box_holds(map->areas[0].box, level->bounds)) {
        return;
    }
    for (int i = 0; i < map->area_count; i++) {
        box_set_add(&level->areas, down_to_ground(map->areas[i].box, level));
    }
}

static bool build_level(LevelFile *file, Problems *problems)
{
    const Map *map = &file->map;
    IntRect cells = level_cells(file);
    if (!map_cells_fit(map, cells, problems)) {
        return false;
    }
    file->level =
        level_new(vec((double)cells.x * map->tile_width, (double)cells.y * map->tile_height),
                  vec(map->tile_width, map->tile_height), cells.width, cells.height);
    file->level.has_no_top = map->infinite;
    Problems faults = {0};
    read_properties(file, &faults);
    report_property_faults(&faults, file, file->legend.path != NULL, problems);
    add_layers(file, problems);
    add_areas(&file->level, map);
    file->level.bounds = down_to_ground(file->level.bounds, &file->level);
    level_finish(&file->level);
    return problems->errors == 0;
}

bool level_file_load(LevelFile *file, const char *name, const Folders *folders, Problems *problems)
{
    return level_file_load_with(file, name, NULL, 0, folders, problems);
}

// A shipped level heeds no legend that merely lies above the game. The paths that are tried join
// the map's files, which the game watches.
static bool read_legend(LevelFile *file, Problems *problems)
{
    if (file->given_legend) {
        names_add(&file->map.files, file->given_legend);
        return legend_load(&file->legend, file->given_legend, problems);
    }
    bool looks = !file->shipped && !(file->quirks & QUIRK_MAP_AS_WRITTEN);
    char *path = looks ? legend_find(file->path, &file->map.files) : NULL;
    bool read = !path || legend_load(&file->legend, path, problems);
    file->legend.is_from_above = path && !legend_is_beside(path, file->path);
    free(path);
    return read;
}

static void drop_newer_roles(Legend *legend, Quirks quirks)
{
    for (int i = legend->line_count - 1; i >= 0; i--) {
        if (!role_exists(legend->lines[i].role, quirks)) {
            legend_drop(legend, i);
        }
    }
}

bool level_file_read(LevelFile *file, const char *name, const char *legend, Quirks quirks,
                     const Folders *folders, Problems *problems)
{
    bool as_written = quirks & QUIRK_MAP_AS_WRITTEN;
    *file = (LevelFile){.name = heap_string(name),
                        .path = folders_level_path(folders, name, problems),
                        .given_legend = legend && !as_written ? heap_string(legend) : NULL,
                        .quirks = quirks};
    if (!file->path) {
        return false;
    }
    file->shipped = strcmp(file->path, name) != 0;
    file->is_text = map_format_of(file->path)->is_text;

    // The readers stop at their own errors, and must not stop at those of an earlier file.
    int errors_before = problems->errors;
    problems->errors = 0;
    bool read = map_read(&file->map, file->path, quirks, problems) && read_legend(file, problems);
    problems->errors += errors_before;
    if (read && file->is_text) {
        text_map_meet_legend(&file->map, &file->legend, quirks);
    }
    if (read) {
        drop_newer_roles(&file->legend, quirks);
        assign_roles(file);
    }
    return read;
}

bool level_file_of_map(LevelFile *file, const Map *map, const Legend *legend, Problems *problems)
{
    const char *path = map->label.where.file;
    *file = (LevelFile){.name = heap_string(path),
                        .path = heap_string(path),
                        .is_text = map_format_of(path)->is_text,
                        .map = map_borrow(map),
                        .legend = {.path = heap_string(LEGEND_FILE_NAME)}};
    for (int i = 0; i < legend->line_count; i++) {
        Location where = {file->legend.path, 0};
        legend_add(&file->legend, legend->lines[i].role, legend->lines[i].text, where, problems);
    }
    if (file->is_text) {
        text_map_meet_legend(&file->map, &file->legend, 0);
    }
    assign_roles(file);
    return build_level(file, problems);
}

static LevelFile flat_stage(void)
{
    return (LevelFile){
        .name = heap_string(""),
        .level = level_flat(),
        .title = "The flat stage",
        .hint = "{key:left} {key:right} run     {key:jump} jumps     {key:tuner} opens the tuner   "
                "  {key:pause} pauses",
        .backdrop = "",
        .sprite = "",
        .chapter = "",
        .zoom = 1};
}

static bool load(LevelFile *file, const char *name, const char *legend, Quirks quirks,
                 bool is_alone, const Folders *folders, Problems *problems)
{
    if (!*name) {
        *file = flat_stage();
        file->quirks = quirks;
        return true;
    }
    if (!level_file_read(file, name, legend, quirks, folders, problems)) {
        return false;
    }
    if (is_alone) {
        idle_lines_warn(&file->idle_lines, problems);
    }
    int errors_before = problems->errors;
    problems->errors = 0;
    bool built = build_level(file, problems);
    problems->errors += errors_before;
    if (built && file->is_text) {
        text_map_paint(&file->map, folders);
    }
    return built;
}

bool level_file_load_with(LevelFile *file, const char *name, const char *legend, Quirks quirks,
                          const Folders *folders, Problems *problems)
{
    return load(file, name, legend, quirks, true, folders, problems);
}

bool level_file_load_one_of_many(LevelFile *file, const char *name, const char *legend,
                                 const Folders *folders, Problems *problems)
{
    return load(file, name, legend, 0, false, folders, problems);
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

bool level_file_playable(LevelFile *file, const Tuning *tuning, Problems *problems)
{
    const Level *level = &file->level;
    if (!file->path) {
        return true;
    }
    if (tuning->run.speed > 0 || tuning->jump.speed > 0) { // else it is only to be watched
        warn_if_no_terrain(file, problems);
    }
    warn_if_goal_is_walled(file, problems);
    if (!level_file_has_start(file, tuning, problems)) {
        return false;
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
    free(file->rulers);
    free(file->blocks);
    for (int i = 0; i < file->outline_count; i++) {
        free(file->outlines[i].points);
    }
    free(file->outlines);
    legend_free(&file->legend);
    idle_lines_free(&file->idle_lines);
    names_free(&file->assumed);
    free(file->given_legend);
    free(file->tuning_path);
    *file = (LevelFile){0};
}

const char *level_file_label(const LevelFile *file)
{
    return file->path ? file->name : "the flat stage";
}

NamedLevel level_file_named(const LevelFile *file)
{
    return (NamedLevel){&file->level, file->name, file->path && !file->shipped, file->given_legend};
}
