#include "tuning_files.h"

#include "file_in.h"
#include "heap.h"
#include "system.h"
#include "tuning_file.h"
#include "tuning_patch.h"

#include <stdlib.h>

void tuning_files_start(TuningFiles *tunings, const TuningRequest *request, const Folders *folders)
{
    tunings->folders = folders;
    tunings->user_default = folders_user_file(folders, "tuning.ini");
    tunings->other = tunings->campaign = -1;
    tunings->request = (TuningRequest){.config = request->config, .preset = request->preset};
    for (int i = 0; i < request->assignments.count; i++) {
        names_add(&tunings->request.assignments, request->assignments.items[i]);
    }
}

void tuning_files_free(TuningFiles *tunings)
{
    for (int i = 0; i < tunings->count; i++) {
        free(tunings->files[i].path);
        problems_free(&tunings->files[i].problems);
    }
    free(tunings->files);
    free(tunings->user_default);
    names_free(&tunings->request.assignments);
}

// The tuner's unsaved changes stay on top of the new file, except where the file changed too.
static Tuning carry_changes(const OpenTuning *file, const Tuning *reloaded)
{
    Tuning merged = *reloaded;
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        bool overruled = tuning_patch_touches(&file->saved, reloaded, key);
        if (tuning_differs(&file->saved, &file->current, key) && !overruled) {
            tuning_set(&merged, key, tuning_get(&file->current, key));
        }
    }
    return tuning_key_out_of_range(&merged) ? *reloaded : merged;
}

static void reload(const TuningFiles *tunings, OpenTuning *file)
{
    file->watch = watch_from(system_file_stamp(file->path));
    Problems *problems = &file->problems;
    problems_free(problems);
    char *text = file_read_text(file->path, INI_MOST_MIB, problems);
    TuningText parsed;
    if (text && tuning_text_parse(&parsed, text, file->path, problems)) {
        Tuning saved = parsed.tuning;
        // An empty file is far more likely a save under way than a wish for the defaults.
        if (parsed.key_count == 0) {
            problems_add(problems, whole_file(file->path), "the file sets nothing");
        } else if (tuning_source_apply(&saved, &tunings->request, problems)) {
            file->current = carry_changes(file, &saved);
            file->saved = saved;
            file->in_file = parsed.tuning;
        }
    }
    free(text);
}

void tuning_files_move(TuningFiles *tunings, int index, const char *path)
{
    OpenTuning *file = &tunings->files[index];
    char *copy = heap_string(path);
    free(file->path);
    file->path = copy;
    reload(tunings, file);
}

// Another game, or an editor, may make the user's tuning.ini at any time. One that has gone may
// only be in the middle of being saved, so the shipped file takes over again only if
// `may_fall_back`.
static bool follow_default(TuningFiles *tunings, bool may_fall_back)
{
    char *path = tuning_source_default(tunings->folders);
    bool moved = false;
    for (int i = 0; i < tunings->count; i++) {
        const OpenTuning *file = &tunings->files[i];
        if (file->is_default && !path_same_file(file->path, path) &&
            (may_fall_back || path_exists(file->path))) {
            tuning_files_move(tunings, i, path);
            moved |= i == tunings->active;
        }
    }
    free(path);
    return moved;
}

int tuning_files_find(const TuningFiles *tunings, const char *path)
{
    for (int i = 0; i < tunings->count; i++) {
        if (path_same_file(tunings->files[i].path, path)) {
            return i;
        }
    }
    return -1;
}

int tuning_files_open(TuningFiles *tunings, const char *path, Problems *problems)
{
    follow_default(tunings, true);
    int index = tuning_files_find(tunings, path);
    if (index >= 0) {
        return index;
    }
    OpenTuning file = {.watch = watch_from(system_file_stamp(path))};
    if (!tuning_file_load(&file.in_file, path, problems)) {
        return -1;
    }
    file.saved = file.in_file;
    if (!tuning_source_apply(&file.saved, &tunings->request, problems)) {
        return -1;
    }
    file.current = file.saved;
    file.path = heap_string(path);
    *APPEND(tunings->files, tunings->count) = file;
    return tunings->count - 1;
}

int tuning_files_open_for_level(TuningFiles *tunings, const char *level_tuning, Problems *problems)
{
    const TuningRequest *request = &tunings->request;
    char *path = tuning_source_path(request, level_tuning, tunings->folders, problems);
    int index = path ? tuning_files_open(tunings, path, problems) : -1;
    if (index >= 0 && !request->config && !request->preset && !level_tuning) {
        tunings->files[index].is_default = true;
    }
    free(path);
    return index;
}

// A pipe, as in `--config <(...)`, can be read only once.
static bool is_pipe(const char *path)
{
    return path_exists(path) && !path_is_file(path);
}

void tuning_files_refresh(TuningFiles *tunings, int index)
{
    follow_default(tunings, false);
    OpenTuning *file = &tunings->files[index];
    if (!is_pipe(file->path) && system_file_stamp(file->path) != file->watch.seen) {
        reload(tunings, file);
    }
}

bool tuning_files_poll(TuningFiles *tunings, double elapsed_seconds)
{
    OpenTuning *file = tuning_files_active(tunings);
    if (!watch_due(&file->watch, elapsed_seconds) || is_pipe(file->path)) {
        return false;
    }
    if (watch_changed(&file->watch, system_file_stamp(file->path))) {
        reload(tunings, file);
        return true;
    }
    // The first tests only spare steady play an allocation.
    return file->is_default && path_exists(tunings->user_default) &&
           !path_same_file(file->path, tunings->user_default) && follow_default(tunings, false);
}

void tuning_files_activate(TuningFiles *tunings, int index)
{
    tuning_files_refresh(tunings, index); // only the active file is watched
    tunings->active = index;
    tunings->showing_saved = false;
}

int tuning_files_unsaved(const TuningFiles *tunings)
{
    for (int i = 0; i < tunings->count; i++) {
        if (tuning_is_unsaved(&tunings->files[i])) {
            return i;
        }
    }
    return -1;
}
