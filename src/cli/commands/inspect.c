#include "command.h"
#include "draft/draft.h"
#include "file_out.h"
#include "godot/godot.h"
#include "heap.h"
#include "inspect_scene.h"
#include "legend/survey.h"
#include "map_formats.h"
#include "output/json.h"
#include "output/terminal.h"
#include "outputs.h"

#include <stdio.h>
#include <stdlib.h>

static void print_feature(const Feature *feature, int width)
{
    int total = feature->tiles + feature->objects;
    const char *unit = feature->objects == 0 ? "tile" : "object";
    Word count = feature->tiles > 0 && feature->objects > 0
                     ? word_format("%d of both", total)
                     : word_format("%d %s%s", total, unit, total == 1 ? "" : "s");
    print_name(feature->selector, -width);
    printf("  %-13s", count.text);
    const char *joint = "  ";
    for (Role role = ROLE_SCENERY; role < ROLE_COUNT; role++) {
        if (feature->roles[role] == total) {
            printf("  %s", role_name(role));
        } else if (feature->roles[role] > 0) {
            printf("%s%d %s", joint, feature->roles[role], role_name(role));
            joint = ", ";
        }
    }
    putchar('\n');
}

static void print_table(const LevelFile *file, const Survey *survey)
{
    enum { LEAST_WIDTH = 8, MOST_WIDTH = 44 };
    const Map *map = &file->map;
    print_name(file->name, 0);
    printf(": %d x %d tiles of %d x %d px\nLegend: ", map->cells.width, map->cells.height,
           map->tile_width, map->tile_height);
    print_name(file->legend.path ? file->legend.path : "none; --draft guesses one", 0);
    int width = LEAST_WIDTH;
    for (int i = 0; i < survey->count; i++) {
        width = (int)clamp(name_width(survey->features[i].selector), width, MOST_WIDTH);
    }
    printf("\n\n%-*s  %-13s  Acts as\n", width, "Selector", "Matches");
    for (int i = 0; i < survey->count; i++) {
        if (i > 0 && survey->features[i].kind != survey->features[i - 1].kind) {
            putchar('\n');
        }
        print_feature(&survey->features[i], width);
    }
    for (int i = 0, places = 0; i < file->legend.line_count; i++) {
        const LegendLine *line = &file->legend.lines[i];
        if (legend_line_is_position(line)) {
            fputs(places++ == 0 ? "\n" : "", stdout);
            print_name(line->text, -width);
            printf("  %-13s  %s\n",
                   line->selectors[0].kind == SELECT_ALL ? "every coin" : "a position",
                   role_name(line->role));
        }
    }
}

static json_t *feature_json(const Feature *feature)
{
    json_t *roles = json_object();
    for (Role role = ROLE_SCENERY; role < ROLE_COUNT; role++) {
        if (feature->roles[role] > 0) {
            json_object_set_new(roles, role_name(role), json_integer(feature->roles[role]));
        }
    }
    json_t *entry =
        json_pack("{so so si si si so}", "name", json_text(feature->text), "selector",
                  json_text(feature->selector), "count", feature->tiles + feature->objects, "tiles",
                  feature->tiles, "objects", feature->objects, "acts_as", roles);
    if (feature->value) {
        json_object_set_new(entry, "value", json_text(feature->value));
    }
    return entry;
}

static void print_json(const LevelFile *file, const Survey *survey)
{
    static const char *const LISTS[] = {
        [SELECT_LAYER] = "layers",        [SELECT_CLASS] = "classes", [SELECT_NAME] = "names",
        [SELECT_PROPERTY] = "properties", [SELECT_VALUE] = "values",  [SELECT_CHAR] = "chars",
        [SELECT_SHAPE] = "shapes"};
    const Map *map = &file->map;
    json_t *root = json_pack("{so so si si si si}", "map", json_text(file->name), "legend",
                             json_text(file->legend.path), "columns", map->cells.width, "rows",
                             map->cells.height, "tile_width", map->tile_width, "tile_height",
                             map->tile_height);
    for (SelectorKind kind = 0; kind <= SELECT_SHAPE; kind++) {
        json_object_set_new(root, LISTS[kind], json_array());
    }
    for (const Feature *at = survey->features; at && at < survey->features + survey->count; at++) {
        json_array_append_new(json_object_get(root, LISTS[at->kind]), feature_json(at));
    }
    json_t *places = json_array();
    for (int i = 0; i < file->legend.line_count; i++) {
        const LegendLine *line = &file->legend.lines[i];
        if (legend_line_is_position(line)) {
            json_array_append_new(places, json_pack("{so s{si}}", "selector", json_text(line->text),
                                                    "acts_as", role_name(line->role), 1));
        }
    }
    json_object_set_new(root, "places", places);
    json_print(root);
}

static bool save_draft(const char *text, const char *path, Problems *problems)
{
    FileOut out;
    if (!file_out_open(&out, path, problems)) {
        return false;
    }
    fputs(text, out.stream);
    return file_out_commit(&out, problems);
}

// A draft pays no heed to any legend that is there.
static bool print_draft(Invocation *invocation)
{
    Map map = {0};
    const char *level = invocation_level(invocation);
    char *path = godot_is_scene(level)
                     ? heap_string(level)
                     : folders_level_path(&invocation->folders, level, &invocation->problems);
    char *text = NULL;
    if (godot_is_scene(level)) {
        text = inspect_scene_draft(invocation);
    } else if (path && map_read(&map, path, 0, &invocation->problems)) {
        text = legend_draft(&map);
    }
    const char *out = invocation_option(invocation, "out");
    bool done = text && (!out || save_draft(text, out, &invocation->problems));
    if (done && invocation_option(invocation, "json")) {
        json_print(json_pack("{so so}", "map", json_text(path), "draft", json_text(text)));
    } else if (done && out) {
        fputs("Wrote ", stdout);
        print_name(out, 0);
        puts(".");
    } else if (done) {
        fputs(text, stdout);
    }
    free(text);
    free(path);
    map_free(&map);
    return done;
}

static bool print_survey(Invocation *invocation)
{
    LevelFile file;
    bool read = level_file_read(&file, invocation_level(invocation),
                                invocation_option(invocation, "legend"), 0, &invocation->folders,
                                &invocation->problems);
    if (read) {
        idle_lines_warn(&file.idle_lines, &invocation->problems);
        Survey survey = survey_of(&file.map, &file.legend);
        (invocation_option(invocation, "json") ? print_json : print_table)(&file, &survey);
        if (survey.cut_short) {
            problems_warn(&invocation->problems, whole_file(file.path),
                          "the list stops at %d entries", SURVEY_MOST_FEATURES);
        }
        survey_free(&survey);
    }
    level_file_free(&file);
    return read;
}

static ExitStatus run(Invocation *invocation)
{
    if (invocation_option(invocation, "out") && !invocation_option(invocation, "draft")) {
        problems_add(&invocation->problems, whole_file("hangtime"),
                     "--out writes a legend, so it needs --draft");
        return EXIT_BAD_INPUT;
    }
    bool printed = invocation_option(invocation, "draft")         ? print_draft(invocation)
                   : godot_is_scene(invocation_level(invocation)) ? inspect_scene(invocation)
                                                                  : print_survey(invocation);
    return printed ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command INSPECT_COMMAND = {
    .name = "inspect",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "List a map's layers, classes, names and properties, and what each acts as.\n"
               "A legend is a file that says which of them are ground, hazards, the spawn and the\n"
               "goal, so that another game's map needs no editing. Of a Godot scene, which it\n"
               "runs, it lists the player, the buttons, the coins, the goal and the keys.",
    .example = "hangtime inspect level.tmj --draft --out hangtime-legend.ini",
    .options =
        (const Option[]){
            {"json", NULL, "print JSON"},
            {"draft", NULL, "print a legend to start from, guessed from the names and tried"},
            {"out", "FILE", "write the draft to this file, which must be new", &NEW_FILE_OUTPUT},
            {"godot", "PATH", "the Godot 4 to run a scene with (default: $GODOT, or on the PATH)"},
            {0},
        },
    .run = run,
};
