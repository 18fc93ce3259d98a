#include "scene_folder.h"

#include "game_command.h"
#include "godot/godot.h"
#include "godot/project.h"
#include "heap.h"
#include "path.h"
#include "sort.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FOLDERS = 500, MOST_NAMED = 4 };

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// `inside` is "", or ends in a slash.
static void look_in(const char *top, const char *inside, Names *folders, Names *scenes)
{
    char *folder = text_format("%s%s", top, inside);
    Names entries = system_list(*folder ? folder : ".");
    sort_stably(entries.items, (size_t)entries.count, sizeof *entries.items, by_name);
    for (int i = 0; i < entries.count; i++) {
        const char *name = entries.items[i];
        char *path = text_format("%s%s", folder, name);
        if (godot_is_scene(name)) {
            names_take(scenes, text_format("%s%s", inside, name));
        } else if (*name != '.' && !text_same(name, "addons") && !path_is_file(path)) {
            names_take(folders, text_format("%s%s/", inside, name));
        }
        free(path);
    }
    names_free(&entries);
    free(folder);
}

// As paths from `top`, the nearest first.
static Names scenes_below(const char *top)
{
    Names folders = {0};
    Names scenes = {0};
    names_add(&folders, "");
    for (int i = 0; i < folders.count && i < MOST_FOLDERS; i++) {
        look_in(top, folders.items[i], &folders, &scenes);
    }
    names_free(&folders);
    return scenes;
}

static bool is_named_as_level(const char *scene)
{
    static const char *const WORDS[] = {"level", "lvl", "stage", "world", "room", "map"};
    char *name = text_lower(heap_string(scene));
    bool is = false;
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        is |= strstr(name, WORDS[i]) != NULL;
    }
    free(name);
    return is;
}

static void say_what_to_type(const char *path, const char *top, const Names *scenes,
                             Problems *problems)
{
    bool has_levels = false;
    for (int i = 0; i < scenes->count; i++) {
        has_levels |= is_named_as_level(scenes->items[i]);
    }
    Names named = {0};
    int count = 0;
    for (int i = 0; i < scenes->count; i++) {
        if ((!has_levels || is_named_as_level(scenes->items[i])) && count++ < MOST_NAMED) {
            names_take(&named, text_format("%s%s", top, scenes->items[i]));
        }
    }
    char *words = game_command_text(&named);
    problems_add(problems, whole_file(path),
                 "this is a folder; name the scenes that are levels, as in `hangtime check %s`%s",
                 words,
                 count > MOST_NAMED ? word_format(", and %d more", count - MOST_NAMED).text : "");
    free(words);
    names_free(&named);
}

bool scene_folder_rule_out(const char *path, Problems *problems)
{
    if (!path_exists(path) || path_is_file(path)) {
        return true;
    }
    char *top = text_same(path, ".")
                    ? heap_string("")
                    : text_format("%s%s", path, text_ends_with(path, "/") ? "" : "/");
    char *project = text_format("%s" PROJECT_FILE_NAME, top);
    Names scenes = scenes_below(top);
    bool is_godots = scenes.count > 0 || path_is_file(project);
    if (scenes.count > 0) {
        say_what_to_type(path, top, &scenes, problems);
    } else if (is_godots) {
        problems_add(problems, whole_file(path), "this Godot project has no scene to check");
    }
    names_free(&scenes);
    free(project);
    free(top);
    return !is_godots;
}
