#include "dropped_files.h"

#include "file_in.h"
#include "ini_file.h"
#include "level_file.h"
#include "map_formats.h"
#include "replay_file.h"

#include <stdlib.h>
#include <string.h>

static bool has_extension(const char *path, const char *extension)
{
    return text_same(strrchr(path_file_name(path), '.'), extension);
}

static void note_section(void *is_legend, const IniEntry *entry, Problems *problems)
{
    (void)problems;
    *(bool *)is_legend |= text_same(entry->section, "legend") || text_same(entry->section, "map");
}

static bool is_legend(const char *path)
{
    Problems ignored = {0}; // whoever uses the file reports them
    bool legend = text_same(path_file_name(path), LEGEND_FILE_NAME);
    char *text = file_read_text(path, INI_MOST_MIB, &ignored);
    if (text) {
        ini_file_parse(text, path, note_section, &legend, &ignored);
    }
    free(text);
    problems_free(&ignored);
    return legend;
}

// Some browsers and mail programs add .txt to any text that they save.
static bool is_replay(const char *path)
{
    Problems ignored = {0};
    Replay replay = {0};
    bool is = has_extension(path, ".replay") ||
              (has_extension(path, ".txt") && replay_load(&replay, path, &ignored));
    replay_free(&replay);
    problems_free(&ignored);
    return is;
}

// A .json may be a tileset, and a .txt a note, so they count only if they read as maps. If none
// does, the first is taken, to be told why.
static void add_doubtful_maps(DroppedFiles *dropped, const MapFormat *format,
                              const Folders *folders)
{
    const char *legend = dropped->legends.count == 1 ? dropped->legends.items[0] : NULL;
    const char *first = NULL;
    for (int i = 0; i < dropped->files.count; i++) {
        const char *path = dropped->files.items[i];
        if (map_extension_of(path).naming != NAMED_PERHAPS_MAP || map_format_of(path) != format ||
            names_find(&dropped->replays, path) >= 0) {
            continue;
        }
        Problems ignored = {0};
        LevelFile file;
        if (level_file_load_with(&file, path, legend, 0, folders, &ignored) && file.has_spawn) {
            names_add(&dropped->maps, path);
        }
        first = first ? first : path;
        level_file_free(&file);
        problems_free(&ignored);
    }
    if (first && dropped->maps.count == 0) {
        names_add(&dropped->maps, first);
    }
}

DroppedFiles dropped_files_sort(const Names *paths, const Folders *folders)
{
    DroppedFiles dropped = {0};
    for (int i = 0; i < paths->count; i++) {
        if (path_file_name(paths->items[i])[0] != '.') { // as macOS leaves beside each file
            names_add(&dropped.files, paths->items[i]);
        }
    }
    names_sort(&dropped.files);
    for (int i = 0; i < dropped.files.count; i++) {
        const char *path = dropped.files.items[i];
        if (map_extension_of(path).naming == NAMED_AS_MAP) {
            names_add(&dropped.maps, path);
        } else if (is_replay(path)) {
            names_add(&dropped.replays, path);
        } else if (has_extension(path, ".ini") && !is_legend(path)) {
            names_add(&dropped.tunings, path);
        } else if (has_extension(path, ".ini")) {
            dropped.has_any_legend = true;
            if (strcmp(path_file_name(path), LEGEND_FILE_NAME) != 0) {
                names_add(&dropped.legends, path);
            }
        }
    }
    for (int i = 0; i < MAP_FORMAT_COUNT && dropped.maps.count == 0; i++) {
        add_doubtful_maps(&dropped, &MAP_FORMATS[i], folders);
    }
    return dropped;
}

void dropped_files_free(DroppedFiles *dropped)
{
    names_free(&dropped->files);
    names_free(&dropped->maps);
    names_free(&dropped->tunings);
    names_free(&dropped->replays);
    names_free(&dropped->legends);
}

const char *dropped_files_namesake(const DroppedFiles *dropped, const char *path)
{
    for (int i = 0; i < dropped->files.count; i++) {
        if (strcmp(path_file_name(dropped->files.items[i]), path_file_name(path)) == 0) {
            return dropped->files.items[i];
        }
    }
    return NULL;
}
