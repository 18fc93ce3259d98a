#include "tuning_source.h"

#include "heap.h"
#include "tuning_file.h"
#include "tuning_value.h"

#include <stdlib.h>

char *tuning_source_path(const TuningRequest *request, const char *level_tuning,
                         const Folders *folders, Problems *problems)
{
    if (request->config) {
        return heap_string(request->config);
    }
    if (request->preset) {
        return folders_preset_path(folders, request->preset, problems);
    }
    return level_tuning ? heap_string(level_tuning) : tuning_source_default(folders);
}

char *tuning_source_default(const Folders *folders)
{
    char *own = folders_user_file(folders, "tuning.ini");
    if (path_exists(own)) {
        return own;
    }
    free(own);
    return folders_asset(folders, "tuning.ini");
}

bool tuning_source_apply(Tuning *tuning, const TuningRequest *request, Problems *problems)
{
    Location where = whole_file("--set");
    Tuning changed = *tuning;
    bool applied = true;
    for (int i = 0; i < request->assignments.count; i++) {
        applied &= tuning_assign(&changed, request->assignments.items[i], where, problems);
    }
    if (!applied || !tuning_validate(&changed, where, problems)) {
        return false;
    }
    *tuning = changed;
    return true;
}

char *tuning_source_load(Tuning *tuning, const TuningRequest *request, const char *level_tuning,
                         const Folders *folders, Problems *problems)
{
    char *path = tuning_source_path(request, level_tuning, folders, problems);
    if (path && tuning_file_load(tuning, path, problems) &&
        tuning_source_apply(tuning, request, problems)) {
        return path;
    }
    free(path);
    return NULL;
}
