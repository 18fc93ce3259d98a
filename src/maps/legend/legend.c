// Finding a legend's file, and reading its sections and keys.
#include "legend.h"

#include "file_in.h"
#include "heap.h"
#include "ini_file.h"
#include "map.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

char *legend_find(const char *map_path, Names *tried)
{
    char *path = path_beside(map_path, LEGEND_FILE_NAME);
    char *given = path_folder(map_path);
    char *folder = system_real_path(given);
    free(given);
    for (names_add(tried, path); !path_is_file(path); names_add(tried, path)) {
        free(path);
        char *slash = folder ? strrchr(folder + system_drive_length(folder), '/') : NULL;
        if (!slash) {
            path = NULL;
            break;
        }
        *slash = '\0';
        path = text_format("%s/" LEGEND_FILE_NAME, folder);
    }
    free(folder);
    return path;
}

bool legend_is_beside(const char *found_path, const char *map_path)
{
    char *beside = path_beside(map_path, LEGEND_FILE_NAME);
    bool is_beside = strcmp(found_path, beside) == 0;
    free(beside);
    return is_beside;
}

typedef struct {
    Legend *legend;
    const char *text;
} LegendReader;

// The value is taken from the file's own text, because inih would cut it at a quoted semicolon.
static void read_line(const LegendReader *reader, Role role, const IniEntry *entry,
                      Problems *problems)
{
    char *value = text_format("%.*s", (int)(entry->value_end - entry->value_start),
                              reader->text + entry->value_start);
    char next = reader->text[entry->value_end];
    text_plain_spaces(value);
    if ((next == '#' || next == ';') && strstr(entry->value, "char:") &&
        !text_ends_with(value, "\"")) {
        problems_add(problems, entry->where,
                     "%c starts a comment; to mean the character, use double quotes, as in "
                     "char:\"X%c\"",
                     next, next);
    } else {
        bool all_quoted = value[0] == '"' || value[0] == '\'';
        legend_add(reader->legend, role, all_quoted ? entry->value : value, entry->where, problems);
    }
    free(value);
}

static void read_class(const LegendReader *reader, const IniEntry *entry, Problems *problems)
{
    Role role = text_same(entry->name, "scenery") ? ROLE_SCENERY : role_named(entry->name);
    const char *near = role ? NULL : role_name_near(entry->name);
    if (role) {
        read_line(reader, role, entry, problems);
    } else if (text_same(entry->name, "tuning") || text_same(entry->name, "tile_size")) {
        problems_add(problems, entry->where, "%s belongs under [map]", entry->name);
    } else if (near) {
        problems_add(problems, entry->where, "unknown class '%s'; did you mean '%s'?",
                     text_excerpt(entry->name).text, near);
    } else {
        problems_add(problems, entry->where,
                     "unknown class '%s'; a line starts with one such as solid, one_way, hazard, "
                     "ladder, spawn, goal, coin or scenery",
                     text_excerpt(entry->name).text);
    }
}

static void read_setting(Legend *legend, const IniEntry *entry, Problems *problems)
{
    double size = 0;
    if (text_same(entry->name, "tuning")) {
        free(legend->tuning_path);
        legend->tuning_path = *entry->value ? path_beside(legend->path, entry->value) : NULL;
    } else if (!text_same(entry->name, "tile_size")) {
        problems_add(problems, entry->where, "[map] has tuning and tile_size, not '%s'%s",
                     text_excerpt(entry->name).text,
                     role_named(entry->name) ? "; move it under [legend]" : "");
    } else if (text_to_number(entry->value, &size) && size >= 1 && size <= MAP_MOST_TILE_PX &&
               size == floor(size)) {
        legend->tile_size = (int)size;
    } else {
        problems_add(problems, entry->where,
                     "tile_size must be a whole number from 1 to %d, not '%s'", MAP_MOST_TILE_PX,
                     text_excerpt(entry->value).text);
    }
}

static void read_entry(void *context, const IniEntry *entry, Problems *problems)
{
    const LegendReader *reader = context;
    if (text_same(entry->section, "map")) {
        read_setting(reader->legend, entry, problems);
    } else if (!*entry->section || text_same(entry->section, "legend")) {
        read_class(reader, entry, problems);
    } else {
        problems_add(problems, entry->where, "a legend has [legend] and [map], not [%s]",
                     text_excerpt(entry->section).text);
    }
}

bool legend_parse(Legend *legend, const char *text, const char *path, Problems *problems)
{
    *legend = (Legend){.path = heap_string(path)};
    return ini_file_parse(text, legend->path, read_entry, &(LegendReader){legend, text}, problems);
}

bool legend_load(Legend *legend, const char *path, Problems *problems)
{
    *legend = (Legend){0};
    char *text = file_read_text(path, INI_MOST_MIB, problems);
    bool loaded = text && legend_parse(legend, text, path, problems);
    free(text);
    return loaded;
}

void legend_free(Legend *legend)
{
    while (legend->line_count > 0) {
        legend_drop_last(legend);
    }
    free(legend->lines);
    free(legend->path);
    free(legend->tuning_path);
    *legend = (Legend){0};
}
