#include "tuning_save.h"

#include "file_in.h"
#include "file_out.h"
#include "heap.h"
#include "ini_file.h"
#include "start_preset.h"
#include "system.h"
#include "tuning_file.h"
#include "tuning_patch.h"

#include <stdlib.h>
#include <string.h>

// Takes over `folder`. Real paths are compared, because a draft names its file by that.
static bool is_inside(const char *path, char *folder)
{
    char *real = system_real_path(path);
    char *prefix = system_real_path(folder);
    bool inside = real && prefix && text_starts_with(real, prefix) && real[strlen(prefix)] == '/';
    free(prefix);
    free(real);
    free(folder);
    return inside;
}

static bool is_visitor(const Game *game, const char *path)
{
    char *real = system_real_path(path);
    bool dropped = real && names_find(&game->dropped_tunings, real) >= 0;
    free(real);
    return dropped || is_inside(path, folders_user_file(game->folders, LINKS_FOLDER));
}

static bool is_read_only_default(const Game *game, const char *path)
{
    char *shipped = folders_asset(game->folders, "tuning.ini");
    bool read_only =
        path_same_file(path, shipped) && (game->folders->installed || !path_is_writable(path));
    free(shipped);
    return read_only;
}

static bool shows_changes(const TuningFiles *tunings, int file)
{
    return !tuning_equal(&tunings->files[file].saved, tuning_files_shown(tunings, file));
}

bool save_needs_name(const Game *game, int file)
{
    const OpenTuning *open = &game->tunings.files[file];
    char *own = folders_user_file(game->folders, "tuning.ini");
    bool shipped = is_inside(open->path, folders_asset(game->folders, "presets")) ||
                   is_inside(open->path, folders_asset(game->folders, "levels/lessons"));
    // As with `--config assets/tuning.ini`. The user's own is another tuning, and must stay so.
    shipped |= !open->is_default && is_read_only_default(game, open->path) && path_exists(own);
    free(own);
    return (shipped && shows_changes(&game->tunings, file)) || is_visitor(game, open->path);
}

static char *preset_path(const Game *game, const char *name)
{
    return text_format("%s/presets/%s.ini", game->folders->user, name);
}

// The disk is asked too, since on some disks "Moon" and "moon" are one file.
static bool preset_exists(const Game *game, const char *name)
{
    Names presets = folders_presets(game->folders);
    char *path = preset_path(game, name);
    bool exists = names_find(&presets, name) >= 0 || path_exists(path);
    free(path);
    names_free(&presets);
    return exists;
}

Word save_suggested_name(const Game *game, int file)
{
    char *stem = path_stem(game->tunings.files[file].path);
    Word name = word_format("my-%.24s", stem);
    for (int number = 2; preset_exists(game, name.text); number++) {
        name = word_format("my-%.24s-%d", stem, number);
    }
    free(stem);
    return name;
}

char *save_text_with(const char *path, const Tuning *tuning, Problems *problems)
{
    char *text = file_read_text(path, INI_MOST_MIB, problems);
    TuningText parsed;
    char *patched = text && tuning_text_parse(&parsed, text, path, problems)
                        ? tuning_patch(text, path, &parsed.tuning, tuning, problems)
                        : NULL;
    free(text);
    return patched;
}

// Takes over `text`, which is NULL if it could not be made.
static bool write_text(const char *path, char *text, Problems *problems)
{
    bool written = text && file_out_text(path, text, problems);
    free(text);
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

static void carry_on_from(TuningFiles *tunings, int file, const char *target)
{
    OpenTuning *open = &tunings->files[file];
    if (shows_changes(tunings, file)) {
        drop_overridden_sets(&tunings->request.assignments, open);
        open->saved = open->current;
    }
    tuning_files_move(tunings, file, target);
}

// This and the next say where they wrote, and carry on from that file.
static bool save_as_preset(Game *game, int file, const char *name, Problems *problems)
{
    if (!*name || name[0] == '.' || strpbrk(name, "/\\:")) {
        return problems_add(problems, whole_file(name),
                            "a preset's name cannot be empty, start with a dot, or hold / \\ :");
    }
    if (preset_exists(game, name)) {
        return problems_add(problems, whole_file(name), "there is a preset of that name already");
    }
    TuningFiles *tunings = &game->tunings;
    char *source = heap_string(tunings->files[file].path);
    char *target = preset_path(game, name);
    char *text = save_text_with(source, tuning_files_shown(tunings, file), problems);
    bool written = text && write_text(target,
                                      text_format("# Your own, made from %s.\n#\n%s",
                                                  path_file_name(source), text),
                                      problems);
    if (written) {
        carry_on_from(tunings, file, target);
        toast_show(&game->toast, TONE_SUCCESS, "Saved %s\nIt is now one of the presets, as %s.",
                   target, name);
    }
    // The level's own tuning is still one of the round of presets.
    int own = written && file == tunings->own ? tuning_files_open(tunings, source, problems) : -1;
    tunings->own = own >= 0 ? own : tunings->own;
    free(text);
    free(target);
    free(source);
    return written;
}

// The file is read again at the last moment, so that an edit made meanwhile is kept.
static bool save_changes(Game *game, int file, Problems *problems)
{
    const OpenTuning *open = &game->tunings.files[file];
    char *target = is_read_only_default(game, open->path)
                       ? folders_user_file(game->folders, "tuning.ini")
                       : heap_string(open->path);
    const char *source = path_exists(target) ? target : open->path;
    char *text = file_read_text(source, INI_MOST_MIB, problems);
    bool written =
        text &&
        write_text(target, tuning_patch(text, source, &open->saved, &open->current, problems),
                   problems);
    if (written) {
        carry_on_from(&game->tunings, file, target);
        toast_show(&game->toast, TONE_SUCCESS, "Saved %s%s", target,
                   game->tunings.request.assignments.count > 0 ? ", without the values of --set"
                                                               : "");
    }
    free(text);
    free(target);
    return written;
}

// The name of the preset that a file is, for the caller to free; or NULL.
static char *preset_name(const Game *game, const char *path)
{
    char *name = path_stem(path);
    Problems ignored = {0};
    char *preset = folders_preset_path(game->folders, name, &ignored);
    if (!preset || !path_same_file(preset, path)) {
        free(name);
        name = NULL;
    }
    problems_free(&ignored);
    free(preset);
    return name;
}

// Makes the next game start with a file, if it is a preset or the default. Returns whether that is
// a change.
static bool start_next_with(const Game *game, const char *path, Problems *problems)
{
    Problems ignored = {0}; // if it is damaged, it is replaced
    char *before = start_preset_load(game->folders, &ignored);
    char *name = preset_name(game, path);
    char *usual = tuning_source_default(game->folders);
    bool changes = name ? !before || strcmp(before, name) != 0
                        : (before || ignored.count > 0) && path_same_file(path, usual);
    bool changed = changes && start_preset_save(name, game->folders, problems);
    problems_free(&ignored);
    free(usual);
    free(name);
    free(before);
    return changed;
}

bool save_tuning(Game *game, int file, const char *name)
{
    TuningFiles *tunings = &game->tunings;
    Toast *toast = &game->toast;
    Problems problems = {0};
    drafts_keep(&game->drafts, tunings, toast); // for a kill during the save
    bool as_preset = save_needs_name(game, file);
    bool writes = as_preset || shows_changes(tunings, file);
    if (writes && !(as_preset ? save_as_preset(game, file, name, &problems)
                              : save_changes(game, file, &problems))) {
        toast_problems(toast, "The tuning was not saved.", &problems);
        return false;
    }
    if (writes) {
        names_add(&toast->log, toast->text);
    }
    const OpenTuning *open = &tunings->files[file];
    bool for_campaign = file == tunings->campaign || open->is_default; // and not for one lesson
    if (for_campaign && start_next_with(game, open->path, &problems)) {
        char *before = text_format("%s%s", writes ? toast->text : "", writes ? "\n" : "");
        toast_show(toast, TONE_SUCCESS, "%sThe game will start with %s.", before,
                   path_file_name(open->path));
        free(before);
    } else if (!writes) {
        toast_show(toast, TONE_PLAIN, "%s",
                   tuning_is_unsaved(open)
                       ? "These values are saved already. Flip back to save your changes."
                       : "Nothing has been changed in the tuner.");
    }
    game->save_count++;
    drafts_keep(&game->drafts, tunings, toast);
    toast_problems(toast, "The game will not start with this tuning.", &problems);
    return true;
}
