#include "tuning_source.h"

#include "heap.h"
#include "tuning_file.h"
#include "tuning_value.h"

#include <stdlib.h>

char *tuning_source_path(const TuningRequest *request, const char *level_tuning,
                         const Places *places, Problems *problems)
{
    if (request->config) {
        return heap_string(request->config);
    }
    if (request->preset) {
        return places_preset_path(places, request->preset, problems);
    }
    if (level_tuning) {
        return heap_string(level_tuning);
    }
    char *own = places_user_file(places, "tuning.ini");
    if (path_exists(own)) {
        return own;
    }
    free(own);
    return places_asset(places, "tuning.ini");
}

bool tuning_source_apply(Tuning *tuning, const TuningRequest *request, Problems *problems)
{
    Place place = whole_file("--set");
    Tuning changed = *tuning;
    bool applied = true;
    for (int i = 0; i < request->assignments.count; i++) {
        applied &= tuning_assign(&changed, request->assignments.items[i], place, problems);
    }
    if (!applied || !tuning_validate(&changed, place, problems)) {
        return false;
    }
    *tuning = changed;
    return true;
}

char *tuning_source_load(Tuning *tuning, const TuningRequest *request, const char *level_tuning,
                         const Places *places, Problems *problems)
{
    char *path = tuning_source_path(request, level_tuning, places, problems);
    if (path && tuning_file_load(tuning, path, problems) &&
        tuning_source_apply(tuning, request, problems)) {
        return path;
    }
    free(path);
    return NULL;
}
