#include "desk.h"

#include "file_in.h"
#include "heap.h"
#include "system.h"
#include "tuning_file.h"
#include "tuning_patch.h"

#include <stdlib.h>
#include <string.h>

Desk desk_new(const TuningRequest *request)
{
    Desk desk = {.other = -1,
                 .campaign = -1,
                 .request = {.config = request->config, .preset = request->preset}};
    for (int i = 0; i < request->assignments.count; i++) {
        names_add(&desk.request.assignments, request->assignments.items[i]);
    }
    return desk;
}

void desk_free(Desk *desk)
{
    for (int i = 0; i < desk->count; i++) {
        free(desk->files[i].path);
        problems_free(&desk->files[i].problems);
    }
    free(desk->files);
    names_free(&desk->request.assignments);
    *desk = (Desk){0};
}

int desk_open(Desk *desk, const char *path, Problems *problems)
{
    uint64_t stamp = system_file_stamp(path);
    for (int i = 0; i < desk->count; i++) {
        // The same file may be reached by another path, as when a level names it.
        if (strcmp(desk->files[i].path, path) == 0 ||
            (stamp && system_file_stamp(desk->files[i].path) == stamp)) {
            return i;
        }
    }
    Tuning tuning;
    if (!tuning_file_load(&tuning, path, problems) ||
        !tuning_source_apply(&tuning, &desk->request, problems)) {
        return -1;
    }
    *APPEND(desk->files, desk->count) =
        (OpenTuning){heap_string(path), tuning, tuning, watch_from(stamp), {0}};
    return desk->count - 1;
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

void desk_reload(Desk *desk, int index)
{
    OpenTuning *file = &desk->files[index];
    file->watch = watch_from(system_file_stamp(file->path));
    Problems *problems = &file->problems;
    problems_free(problems);
    char *text = file_read_text(file->path, INI_MOST_MIB, problems);
    TuningText parsed;
    if (text && tuning_text_parse(&parsed, text, file->path, problems)) {
        // An empty file is far more likely a save under way than a wish for the defaults.
        if (parsed.key_count == 0) {
            problems_add(problems, whole_file(file->path), "the file sets nothing");
        } else if (tuning_source_apply(&parsed.tuning, &desk->request, problems)) {
            file->current = carry_changes(file, &parsed.tuning);
            file->saved = parsed.tuning;
        }
    }
    free(text);
}

bool desk_poll(Desk *desk, double elapsed_seconds)
{
    OpenTuning *file = desk_active(desk);
    // A pipe, as in `--config <(...)`, can be read only once.
    if (!watch_due(&file->watch, elapsed_seconds) ||
        (path_exists(file->path) && !path_is_file(file->path)) ||
        !watch_changed(&file->watch, system_file_stamp(file->path))) {
        return false;
    }
    desk_reload(desk, desk->active);
    return true;
}

int desk_unsaved(const Desk *desk)
{
    for (int i = 0; i < desk->count; i++) {
        if (desk_is_unsaved(&desk->files[i])) {
            return i;
        }
    }
    return -1;
}
