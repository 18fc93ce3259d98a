#include "left_drafts.h"

#include "heap.h"
#include "tuning_edit.h"
#include "tuning_file.h"
#include "tuning_value.h"

#include <stdlib.h>

// Changes to the shipped tuning.ini belong to the user's own, once there is one.
static void follow_default(DraftFile *draft, const TuningFiles *tunings)
{
    char *shipped = folders_asset(tunings->folders, "tuning.ini");
    if (path_same_file(draft->tuning_path, shipped) && tuning_files_find(tunings, shipped) < 0) {
        free(draft->tuning_path);
        draft->tuning_path = tuning_source_default(tunings->folders);
    }
    free(shipped);
}

// Reads what is left of a draft after any later saves. Returns whether that is anything. Call
// draft_file_free either way.
static bool load(DraftFile *draft, const char *path, const TuningFiles *tunings, Problems *problems)
{
    if (!draft_file_load(draft, path, problems)) {
        return false;
    }
    follow_default(draft, tunings);
    Tuning in_file;
    Problems ignored = {0}; // restoring it will say what is wrong with its file
    bool spent = path_is_file(draft->tuning_path) &&
                 tuning_file_load(&in_file, draft->tuning_path, &ignored) &&
                 !draft_file_catch_up(draft, &in_file);
    problems_free(&ignored);
    if (spent) {
        drafts_remove(path);
    }
    return !spent;
}

void left_drafts_find(Game *game)
{
    Problems problems = {0};
    Names paths = drafts_list_left(game->folders);
    for (int i = 0; i < paths.count; i++) {
        DraftFile draft;
        if (load(&draft, paths.items[i], &game->tunings, &problems)) {
            *APPEND(game->offered, game->offered_count) = draft;
        } else {
            draft_file_free(&draft);
        }
    }
    names_free(&paths);
    toast_problems(&game->toast, "Some unsaved tuning could not be read.", &problems);
}

bool left_drafts_change_active(const Game *game)
{
    bool found = false;
    for (int i = 0; i < game->offered_count; i++) {
        found |=
            tuning_files_find(&game->tunings, game->offered[i].tuning_path) == game->tunings.active;
    }
    return found;
}

// The index of the file that took the changes, or -1. If theirs is gone, `in_use` takes them.
static int restore_one(Game *game, const DraftFile *draft, int in_use, Problems *problems)
{
    TuningFiles *tunings = &game->tunings;
    int index = in_use;
    if (path_is_file(draft->tuning_path)) {
        index = tuning_files_open(tunings, draft->tuning_path, problems);
    } else {
        problems_warn(problems, whole_file(draft->tuning_path),
                      "there is no such file, so its changes are put on %s",
                      path_file_name(tunings->files[in_use].path));
    }
    if (index < 0) {
        return -1;
    }
    tuning_files_refresh(tunings, index);
    Tuning restored = draft_file_apply(draft, tunings->files[index].current);
    if (!tuning_validate(&restored, whole_file(draft->file.path), problems)) {
        return -1;
    }
    edit_use(game, index);
    edit_adopt(game, &restored);
    return index;
}

void left_drafts_restore(Game *game)
{
    Problems problems = {0};
    int in_use = game->tunings.active;
    bool in_use_changed = false;
    for (int i = 0; i < game->offered_count; i++) {
        // It is read again: while the question was up, another game may have taken it, or saved.
        const char *path = game->offered[i].file.path;
        DraftFile draft;
        int index = load(&draft, path, &game->tunings, &problems)
                        ? restore_one(game, &draft, in_use, &problems)
                        : -1;
        // The old draft goes only once this game's own is on the disk.
        if (index >= 0 && drafts_keep(&game->drafts, &game->tunings, &game->toast)) {
            drafts_remove(path);
        }
        in_use_changed |= index == in_use;
        draft_file_free(&draft);
    }
    if (in_use_changed) {
        edit_use(game, in_use);
    }
    left_drafts_forget(game);
    toast_problems(&game->toast, "", &problems);
}

void left_drafts_discard(Game *game)
{
    for (int i = 0; i < game->offered_count; i++) {
        drafts_remove(game->offered[i].file.path);
    }
    left_drafts_forget(game);
}

void left_drafts_forget(Game *game)
{
    for (int i = 0; i < game->offered_count; i++) {
        draft_file_free(&game->offered[i]);
    }
    free(game->offered);
    game->offered = NULL;
    game->offered_count = 0;
}
