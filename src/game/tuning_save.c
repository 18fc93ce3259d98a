#include "tuning_save.h"

#include "file_in.h"
#include "file_out.h"
#include "heap.h"
#include "ini_file.h"
#include "system.h"
#include "tuning_edit.h"
#include "tuning_patch.h"

#include <stdlib.h>
#include <string.h>

// Where in the assets a file is, for the caller to free; or NULL if it is not one of them.
static char *name_in_assets(const Game *game, const char *path)
{
    char *real = system_real_path(path);
    char *prefix = folders_asset(game->folders, "");
    char *name = real && text_starts_with(real, prefix) ? heap_string(real + strlen(prefix)) : NULL;
    free(prefix);
    free(real);
    return name;
}

static bool is_visitor(const Game *game, const char *path)
{
    char *real = system_real_path(path);
    char *links = folders_user_file(game->folders, LINKS_FOLDER "/");
    bool visits =
        text_starts_with(path, links) || (real && names_find(&game->dropped_tunings, real) >= 0);
    free(links);
    free(real);
    return visits;
}

bool save_needs_name(const Game *game, int file)
{
    const char *path = game->tunings.files[file].path;
    char *name = name_in_assets(game, path);
    bool shipped =
        name && (text_starts_with(name, "presets/") || text_starts_with(name, "levels/lessons/"));
    free(name);
    return shipped || is_visitor(game, path);
}

static bool preset_exists(const Game *game, const char *name)
{
    Names presets = folders_presets(game->folders);
    bool exists = names_find(&presets, name) >= 0;
    names_free(&presets);
    return exists;
}

Word save_suggested_name(const Game *game, int file)
{
    char *stem = path_stem(game->tunings.files[file].path);
    Word name;
    snprintf(name.text, sizeof name.text, "my-%.24s", stem);
    for (int number = 2; preset_exists(game, name.text); number++) {
        snprintf(name.text, sizeof name.text, "my-%.24s-%d", stem, number);
    }
    free(stem);
    return name;
}

// The file to write, for the caller to free; or NULL.
static char *choose_target(const Game *game, int file, const char *name, Problems *problems)
{
    const char *path = game->tunings.files[file].path;
    if (save_needs_name(game, file)) {
        if (!*name || name[0] == '.' || strpbrk(name, "/\\:")) {
            problems_add(problems, whole_file(name),
                         "a preset's name cannot be empty, start with a dot, or hold / \\ :");
        } else if (preset_exists(game, name)) {
            problems_add(problems, whole_file(name), "there is a preset of that name already");
        }
        return problems->errors ? NULL
                                : text_format("%s/presets/%s.ini", game->folders->user, name);
    }
    char *asset = name_in_assets(game, path);
    bool read_only =
        text_same(asset, "tuning.ini") && (game->folders->installed || !path_is_writable(path));
    free(asset);
    return read_only ? folders_user_file(game->folders, "tuning.ini") : heap_string(path);
}

char *save_patched_text(const char *path, const Tuning *before, const Tuning *after,
                        Problems *problems)
{
    char *text = file_read_text(path, INI_MOST_MIB, problems);
    char *patched = text ? tuning_patch(text, path, before, after, problems) : NULL;
    free(text);
    return patched;
}

// The file is read again at the last moment, so that an edit made meanwhile is kept.
static bool write_changes(const OpenTuning *file, const char *target, bool is_new_preset,
                          Problems *problems)
{
    const char *source = path_exists(target) ? target : file->path;
    char *patched = save_patched_text(source, &file->saved, &file->current, problems);
    FileOut out;
    bool written = patched && file_out_open_with_folders(&out, target, problems);
    if (written) {
        if (is_new_preset) {
            fprintf(out.stream, "# Your own, made from %s.\n#\n", path_file_name(source));
        }
        fputs(patched, out.stream);
        written = file_out_commit(&out, problems);
    }
    free(patched);
    return written;
}

// A --set of a key that has just been saved would put its old value back at the next reload.
static void drop_overridden_sets(Names *assignments, const OpenTuning *file)
{
    Names kept = {0};
    for (int i = 0; i < assignments->count; i++) {
        char *name =
            text_format("%.*s", (int)strcspn(assignments->items[i], "="), assignments->items[i]);
        if (!tuning_patch_touches(&file->saved, &file->current,
                                  tuning_find(text_lower(text_trim(name))))) {
            names_add(&kept, assignments->items[i]);
        }
        free(name);
    }
    names_free(assignments);
    *assignments = kept;
}

// Carries on from the file that was written, which may not be the one that was in use.
static void adopt(Game *game, int file, const char *target, Problems *problems)
{
    TuningFiles *tunings = &game->tunings;
    bool replaces_own = file == tunings->own && !save_needs_name(game, file);
    drop_overridden_sets(&tunings->request.assignments, &tunings->files[file]);
    tunings->files[file].current = tunings->files[file].saved;
    int written = tuning_files_open(tunings, target, problems);
    if (written >= 0) {
        tuning_files_reload(tunings, written);
        tunings->own = replaces_own ? written : tunings->own;
    }
    if (written >= 0 && tunings->active == file) {
        edit_use(game, written);
    }
}

bool save_tuning(Game *game, int file, const char *name)
{
    Problems problems = {0};
    drafts_keep(&game->drafts, &game->tunings, &game->toast); // for a kill during the save
    bool is_new_preset = save_needs_name(game, file);
    char *target = choose_target(game, file, name, &problems);
    bool saved =
        target && write_changes(&game->tunings.files[file], target, is_new_preset, &problems);
    if (saved) {
        char *line = text_format("Saved %s", target);
        names_add(&game->toast.log, line);
        toast_show(&game->toast, TONE_SUCCESS, "%s%s%s", line,
                   is_new_preset ? "\nIt is now one of the presets, as " : "",
                   is_new_preset ? name : "");
        free(line);
        adopt(game, file, target, &problems);
        drafts_keep(&game->drafts, &game->tunings, &game->toast);
    }
    toast_problems(&game->toast, saved ? "" : "The tuning was not saved.", &problems);
    free(target);
    return saved;
}
