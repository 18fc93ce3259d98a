#include "handles.h"

#include <stdlib.h>

// The game's own words for these would speak of its shipped levels and its flags.
static bool may_be_map(const char *path, Problems *problems)
{
    char *file = level_path_file(path);
    bool exists = path_exists(file);
    free(file);
    if (!exists) {
        return problems_add(problems, whole_file(path), "no such file");
    }
    return !text_ends_with(path, ".ini") ||
           problems_add(problems, whole_file(path), "this is a tuning or a legend, not a map");
}

HangtimeLevel *hangtime_level_load(const char *path, const char *legend, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!call_has(call, "path", path) || !(*path || call_refuse(call, "path is empty"))) {
        return NULL;
    }
    HangtimeLevel *level = new_level_handle();
    level->finished = level->spawn_from_map = true;

    char nowhere[] = ""; // the assets would only give a text map its paint
    Folders folders = {.assets = nowhere, .user = nowhere};
    if (may_be_map(path, &level->warnings) &&
        level_file_load_with(&level->file, path, legend, 0, &folders, &level->warnings)) {
        return level;
    }
    call_hand_over(call, &level->warnings);
    hangtime_level_free(level);
    return NULL;
}

const char *hangtime_level_tuning_path(const HangtimeLevel *level)
{
    return level ? level->file.tuning_path : NULL;
}

const char *hangtime_level_warning(const HangtimeLevel *level, int index)
{
    bool exists = level && index >= 0 && index < level->warnings.count;
    return exists ? level->warnings.messages[index] : NULL;
}
