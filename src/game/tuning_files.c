#include "tuning_files.h"

#include "file_in.h"
#include "heap.h"
#include "system.h"
#include "tuning_file.h"
#include "tuning_patch.h"

#include <stdlib.h>
#include <string.h>

void tuning_files_start(TuningFiles *tunings, const TuningRequest *request)
{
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
    names_free(&tunings->request.assignments);
}

int tuning_files_open(TuningFiles *tunings, const char *path, Problems *problems)
{
    uint64_t stamp = system_file_stamp(path);
    for (int i = 0; i < tunings->count; i++) {
        // The same file may be reached by another path, as when a level names it.
        if (strcmp(tunings->files[i].path, path) == 0 ||
            (stamp && system_file_stamp(tunings->files[i].path) == stamp)) {
            return i;
        }
    }
    Tuning tuning;
    if (!tuning_file_load(&tuning, path, problems) ||
        !tuning_source_apply(&tuning, &tunings->request, problems)) {
        return -1;
    }
    *APPEND(tunings->files, tunings->count) =
        (OpenTuning){heap_string(path), tuning, tuning, watch_from(stamp), {0}};
    return tunings->count - 1;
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

void tuning_files_reload(TuningFiles *tunings, int index)
{
    OpenTuning *file = &tunings->files[index];
    file->watch = watch_from(system_file_stamp(file->path));
    Problems *problems = &file->problems;
    problems_free(problems);
    char *text = file_read_text(file->path, INI_MOST_MIB, problems);
    TuningText parsed;
    if (text && tuning_text_parse(&parsed, text, file->path, problems)) {
        // An empty file is far more likely a save under way than a wish for the defaults.
        if (parsed.key_count == 0) {
            problems_add(problems, whole_file(file->path), "the file sets nothing");
        } else if (tuning_source_apply(&parsed.tuning, &tunings->request, problems)) {
            file->current = carry_changes(file, &parsed.tuning);
            file->saved = parsed.tuning;
        }
    }
    free(text);
}

bool tuning_files_poll(TuningFiles *tunings, double elapsed_seconds)
{
    OpenTuning *file = tuning_files_active(tunings);
    // A pipe, as in `--config <(...)`, can be read only once.
    if (!watch_due(&file->watch, elapsed_seconds) ||
        (path_exists(file->path) && !path_is_file(file->path)) ||
        !watch_changed(&file->watch, system_file_stamp(file->path))) {
        return false;
    }
    tuning_files_reload(tunings, tunings->active);
    return true;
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
