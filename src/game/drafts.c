#include "drafts.h"

#include "heap.h"
#include "system.h"
#include "tuning_value.h"

#include <stdlib.h>

// Writing waits for the disk, which is too slow to do in every frame of a slider's drag.
#define KEEP_EVERY_SECONDS 0.5

void drafts_open(Drafts *drafts, const Folders *folders, Toast *toast)
{
    drafts->folders = folders;
    Problems problems = {0};
    char *folder = folders_user_file(folders, "drafts");
    Names names = path_list(folder, ".ini");
    for (int i = 0; i < names.count; i++) {
        char *path = text_format("%s/%s.ini", folder, names.items[i]);
        DraftFile draft;
        if (draft_file_load(&draft, path, &problems)) {
            *APPEND(drafts->offered, drafts->offered_count) = draft;
        } else {
            draft_file_free(&draft);
        }
        free(path);
    }
    names_free(&names);
    free(folder);
    toast_problems(toast, "Some unsaved tuning could not be read.", &problems);
}

// Each game has drafts of its own, so that two games tuning one file lose nothing.
static char *unused_path(const Folders *folders)
{
    char *path = NULL;
    for (int number = 1; !path || path_exists(path); number++) {
        free(path);
        path = text_format("%s/drafts/%ld-%d.ini", folders->user, system_process_id(), number);
    }
    return path;
}

static bool keep_one(OwnDraft *draft, const OpenTuning *file, const Folders *folders,
                     Problems *problems)
{
    draft->saved = file->saved;
    draft->current = file->current;
    if (!tuning_is_unsaved(file)) {
        if (draft->path) {
            system_remove(draft->path);
        }
        free(draft->path);
        draft->path = NULL;
        return true;
    }
    draft->path = draft->path ? draft->path : unused_path(folders);
    char *real = system_real_path(file->path); // the next game may start in another folder
    bool kept = draft_file_save(draft->path, real ? real : file->path, &file->saved, &file->current,
                                problems);
    free(real);
    return kept;
}

static bool keep_all(Drafts *drafts, const TuningFiles *tunings, bool even_unchanged,
                     Problems *problems)
{
    bool kept = true;
    for (int i = 0; i < tunings->count; i++) {
        const OpenTuning *file = &tunings->files[i];
        OwnDraft *draft =
            i < drafts->own_count ? &drafts->own[i] : APPEND(drafts->own, drafts->own_count);
        if (even_unchanged || !tuning_equal(&draft->saved, &file->saved) ||
            !tuning_equal(&draft->current, &file->current)) {
            kept &= keep_one(draft, file, drafts->folders, problems);
        }
    }
    return kept;
}

void drafts_keep(Drafts *drafts, const TuningFiles *tunings, Toast *toast)
{
    drafts->seconds_since_kept = 0;
    Problems problems = {0};
    keep_all(drafts, tunings, false, &problems);
    toast_problems(toast, "No spare copy of the unsaved tuning could be kept.", &problems);
}

void drafts_update(Drafts *drafts, const TuningFiles *tunings, double elapsed_seconds, Toast *toast)
{
    drafts->seconds_since_kept += elapsed_seconds;
    if (drafts->seconds_since_kept >= KEEP_EVERY_SECONDS) {
        drafts_keep(drafts, tunings, toast);
    }
}

static void forget_offered(Drafts *drafts)
{
    for (int i = 0; i < drafts->offered_count; i++) {
        draft_file_free(&drafts->offered[i]);
    }
    free(drafts->offered);
    drafts->offered = NULL;
    drafts->offered_count = 0;
}

void drafts_close(Drafts *drafts, const TuningFiles *tunings, Problems *problems)
{
    Problems faults = {0};
    // Even unchanged: a game started meanwhile may have been offered these, and discarded them.
    if (!keep_all(drafts, tunings, true, &faults)) {
        problems_warn(problems, whole_file("hangtime"), "the unsaved tuning was not kept (%s)",
                      faults.messages[0]);
    }
    problems_free(&faults);
    for (int i = 0; i < drafts->own_count; i++) {
        free(drafts->own[i].path);
    }
    free(drafts->own);
    forget_offered(drafts);
}

// The index of the file that took the changes, or -1. If theirs is gone, the one in use takes them.
static int restore_one(const DraftFile *draft, TuningFiles *tunings, Problems *problems)
{
    int index = tunings->active;
    if (path_is_file(draft->tuning_path)) {
        index = tuning_files_open(tunings, draft->tuning_path, problems);
    } else {
        problems_warn(problems, whole_file(draft->tuning_path),
                      "there is no such file, so its changes are put on %s",
                      path_file_name(tuning_files_active(tunings)->path));
    }
    if (index < 0) {
        return -1;
    }
    Tuning restored = draft_file_apply(draft, tunings->files[index].current);
    if (!tuning_validate(&restored, whole_file(draft->file.path), problems)) {
        return -1;
    }
    tunings->files[index].current = restored;
    return index;
}

int drafts_restore(Drafts *drafts, TuningFiles *tunings, Toast *toast)
{
    Problems problems = {0};
    int shown = -1;
    for (int i = 0; i < drafts->offered_count; i++) {
        int index = restore_one(&drafts->offered[i], tunings, &problems);
        // The old draft goes only once this game's own is on the disk.
        if (index >= 0 && keep_all(drafts, tunings, true, &problems)) {
            system_remove(drafts->offered[i].file.path);
        }
        shown = index >= 0 && shown != tunings->active ? index : shown;
    }
    forget_offered(drafts);
    toast_problems(toast, "", &problems);
    return shown >= 0 ? shown : tunings->active;
}

void drafts_discard_offered(Drafts *drafts)
{
    for (int i = 0; i < drafts->offered_count; i++) {
        system_remove(drafts->offered[i].file.path);
    }
    forget_offered(drafts);
}
