#include "folders.h"

#include "heap.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

// A build folder has a link to the checkout's assets. An installed tree has them under share.
static char *assets_near_executable(bool *installed)
{
    static const char *const CANDIDATES[] = {"assets", HANGTIME_ASSETS_FROM_BIN};
    char *executable = system_executable_path();
    char *found = NULL;
    for (int i = 0; executable && !found && i < COUNT_OF(CANDIDATES); i++) {
        char *folder = path_beside(executable, CANDIDATES[i]);
        char *sprites = text_format("%s/sprites", folder);
        found = path_exists(sprites) ? system_real_path(folder) : NULL;
        *installed = i > 0;
        free(sprites);
        free(folder);
    }
    free(executable);
    return found;
}

bool folders_find(Folders *folders, Problems *problems)
{
    char *chosen = system_path_variable("HANGTIME_ASSETS");
    char *config = system_config_folder();
    folders->installed = false;
    folders->assets =
        chosen ? system_real_path(chosen) : assets_near_executable(&folders->installed);
    folders->user = text_format("%s/hangtime", config ? config : ".");
    free(config);
    if (!folders->assets) {
        problems_add(problems, whole_file("hangtime"),
                     "cannot find the game's assets: expected them in %s; reinstall, or set "
                     "HANGTIME_ASSETS to their folder",
                     chosen ? chosen : HANGTIME_ASSETS_FROM_BIN " from the program");
    }
    free(chosen);
    return folders->assets != NULL;
}

void folders_free(Folders *folders)
{
    free(folders->assets);
    free(folders->user);
    *folders = (Folders){0};
}

char *folders_asset(const Folders *folders, const char *name)
{
    return text_format("%s/%s", folders->assets, name);
}

char *folders_user_file(const Folders *folders, const char *name)
{
    return text_format("%s/%s", folders->user, name);
}

// Adds the files of root/folder to `names`, each after `prefix`, unless it is there already.
static void add_listing(Names *names, const char *root, const char *folder, const char *prefix,
                        const char *extension)
{
    char *path = text_format("%s/%s/%s", root, folder, prefix);
    Names files = path_list(path, extension);
    for (int i = 0; i < files.count; i++) {
        char *name = text_format("%s%s%s", prefix, *prefix ? "/" : "", files.items[i]);
        if (names_find(names, name) < 0) {
            names_add(names, name);
        }
        free(name);
    }
    names_free(&files);
    free(path);
}

Names folders_levels(const Folders *folders, const char *group)
{
    Names names = {0};
    add_listing(&names, folders->assets, "levels", group, ".tmx");
    return names;
}

// Takes over `known`.
static void report_unknown(const char *kind, const char *name, Names known, Problems *problems)
{
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < known.count; i++) {
        suggestion_offer(&suggestion, known.items[i], known.items[i]);
        suggestion_offer(&suggestion, path_file_name(known.items[i]), known.items[i]);
    }
    if (suggestion.best) {
        problems_add(problems, whole_file(name), "no such %s; did you mean '%s'?", kind,
                     suggestion.best);
    } else {
        problems_add(problems, whole_file(name), "no such %s; `hangtime list` shows the names",
                     kind);
    }
    names_free(&known);
}

const char *level_path_part(const char *path)
{
    static const char EXTENSION[] = ".ldtk";
    const char *name = path_file_name(path);
    const char *mark = strrchr(name, '#');
    char *file = text_lower(text_format("%.*s", mark ? (int)(mark - name) : 0, name));
    bool has_part = text_ends_with(file, EXTENSION) && !path_is_file(path);
    free(file);
    return has_part ? mark : name + strlen(name);
}

char *level_path_file(const char *path)
{
    return text_format("%.*s", (int)(level_path_part(path) - path), path);
}

char *level_path_from(const char *file, const char *level)
{
    char *map = level_path_file(level);
    char *relative = path_from(file, map);
    text_append(&relative, "%s", level_path_part(level));
    free(map);
    return relative;
}

char *folders_level_path(const Folders *folders, const char *level, Problems *problems)
{
    char *shipped = text_format("%s/levels/%s.tmx", folders->assets, level);
    if (!path_is_file(level) && path_is_file(shipped)) {
        return shipped;
    }
    free(shipped);
    if (text_ends_with(level, ".ini")) {
        problems_add(problems, whole_file(level),
                     "this is a tuning file, not a level; put --config before it");
        return NULL;
    }
    if (text_ends_with(level, ".tscn") || text_ends_with(level, ".scn")) {
        problems_add(problems, whole_file(level),
                     "this is a Godot scene, which only its own game can play; `hangtime check` "
                     "and `hangtime inspect` take it");
        return NULL;
    }
    char *file = level_path_file(level);
    bool exists = path_exists(file);
    free(file);
    if (exists) {
        return heap_string(level);
    }
    Names known = folders_levels(folders, "");
    add_listing(&known, folders->assets, "levels", "rooms", ".tmx");
    add_listing(&known, folders->assets, "levels", "campaign", ".tmx");
    add_listing(&known, folders->assets, "levels", "lessons", ".tmx");
    report_unknown("file or shipped level", level, known, problems);
    return NULL;
}

Names folders_presets(const Folders *folders)
{
    Names names = {0};
    add_listing(&names, folders->user, "presets", "", ".ini");
    add_listing(&names, folders->assets, "presets", "", ".ini");
    return names;
}

char *folders_preset_path(const Folders *folders, const char *name, Problems *problems)
{
    const char *roots[] = {folders->user, folders->assets};
    for (int i = 0; i < COUNT_OF(roots); i++) {
        char *path = text_format("%s/presets/%s.ini", roots[i], name);
        if (path_is_file(path)) {
            return path;
        }
        free(path);
    }
    report_unknown("preset", name, folders_presets(folders), problems);
    return NULL;
}
