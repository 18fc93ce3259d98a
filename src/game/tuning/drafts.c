#include "drafts.h"

#include "draft_file.h"
#include "heap.h"
#include "system.h"

#include <stdlib.h>
#include <time.h>

// Writing waits for the disk, which is too slow to do in every frame of a slider's drag.
#define KEEP_EVERY_SECONDS 0.5

// The lock is on a file beside the draft, since every write replaces the draft itself.
static FILE *open_lock(const char *draft_path, const char *mode)
{
    char *path = text_format("%s.lock", draft_path);
    FILE *lock = system_open(path, mode);
    free(path);
    return lock;
}

static bool is_held(const char *path)
{
    FILE *lock = open_lock(path, "rb");
    bool held = lock && !system_try_lock(lock);
    if (lock) {
        fclose(lock);
    }
    return held;
}

static void remove_lock(const char *draft_path)
{
    char *path = text_format("%s.lock", draft_path);
    system_remove(path);
    free(path);
}

Names drafts_list_left(const Folders *folders)
{
    char *folder = folders_user_file(folders, "drafts");
    Names names = path_list(folder, ".ini");
    Names paths = {0};
    for (int i = 0; i < names.count; i++) {
        char *path = text_format("%s/%s.ini", folder, names.items[i]);
        if (!is_held(path)) {
            names_add(&paths, path);
        }
        free(path);
    }
    names_free(&names);
    free(folder);
    return paths;
}

void drafts_remove(const char *path)
{
    system_remove(path);
    remove_lock(path);
}

// The names sort by age, and none is ever used twice. So a game that was offered a draft cannot
// take a later one for it.
static char *new_path(const Folders *folders, int file)
{
    return text_format("%s/drafts/draft-%.0f-%015.0f-%ld-%d.ini", folders->user, (double)time(NULL),
                       system_seconds() * 1e6, system_process_id(), file);
}

// If this fails then so does writing the draft, which says why.
static FILE *take_lock(const char *draft_path)
{
    char *folder = path_folder(draft_path);
    Problems ignored = {0};
    FILE *lock = path_make_folders(folder, &ignored) ? open_lock(draft_path, "wb") : NULL;
    if (lock) {
        system_try_lock(lock);
    }
    problems_free(&ignored);
    free(folder);
    return lock;
}

static void let_go(OwnDraft *draft)
{
    if (draft->lock) {
        fclose(draft->lock);
        remove_lock(draft->path);
    }
    free(draft->path);
    *draft = (OwnDraft){0};
}

static bool keep_one(OwnDraft *draft, const TuningFiles *tunings, int index, bool retry,
                     Problems *problems)
{
    const OpenTuning *file = &tunings->files[index];
    if (!tuning_is_unsaved(file)) {
        if (draft->path) {
            system_remove(draft->path);
        }
        let_go(draft);
        return true;
    }
    bool same = draft->path && draft->stamp == file->watch.seen &&
                tuning_equal(&draft->current, &file->current);
    // Where there are no locks, another game may have been offered the draft and discarded it.
    if (same && (draft->written ? path_exists(draft->path) : !retry)) {
        return draft->written;
    }
    draft->path = draft->path ? draft->path : new_path(tunings->folders, index);
    draft->lock = draft->lock ? draft->lock : take_lock(draft->path);
    draft->current = file->current;
    draft->stamp = file->watch.seen;
    char *real = system_real_path(file->path); // the next game may start in another folder
    draft->written = draft_file_save(draft->path, real ? real : file->path, &file->in_file,
                                     &file->saved, &file->current, problems);
    free(real);
    return draft->written;
}

static bool keep_all(Drafts *drafts, const TuningFiles *tunings, bool retry, Problems *problems)
{
    bool kept = true;
    for (int i = 0; i < tunings->count; i++) {
        OwnDraft *draft = i < drafts->count ? &drafts->own[i] : APPEND(drafts->own, drafts->count);
        kept &= keep_one(draft, tunings, i, retry, problems);
    }
    return kept;
}

bool drafts_keep(Drafts *drafts, const TuningFiles *tunings, Toast *toast)
{
    drafts->seconds_since_kept = 0;
    Problems problems = {0};
    bool kept = keep_all(drafts, tunings, false, &problems);
    toast_problems(toast, "No spare copy of the unsaved tuning could be kept.", &problems);
    return kept;
}

void drafts_update(Drafts *drafts, const TuningFiles *tunings, double elapsed_seconds, Toast *toast)
{
    drafts->seconds_since_kept += elapsed_seconds;
    if (drafts->seconds_since_kept >= KEEP_EVERY_SECONDS) {
        drafts_keep(drafts, tunings, toast);
    }
}

void drafts_close(Drafts *drafts, const TuningFiles *tunings, Problems *problems)
{
    Problems faults = {0};
    if (!keep_all(drafts, tunings, true, &faults)) {
        problems_warn(problems, whole_file("hangtime"), "the unsaved tuning was not kept (%s)",
                      faults.messages[0]);
    }
    problems_free(&faults);
    for (int i = 0; i < drafts->count; i++) {
        let_go(&drafts->own[i]);
    }
    free(drafts->own);
}
