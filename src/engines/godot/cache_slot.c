#include "cache_slot.h"

#include "file_in.h"
#include "file_tree.h"
#include "mix.h"
#include "path.h"
#include "system.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define ORIGIN_FILE_NAME "origin.txt"

uint64_t hash_of_text(uint64_t hash, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        hash = hash_mix(hash, (unsigned char)text[i]);
    }
    return hash;
}

static char *make_cache(Problems *problems)
{
    char *chosen = system_path_variable("HANGTIME_CACHE");
    char *usual = system_cache_folder();
    char *path = chosen  ? text_format("%s/godot-projects", chosen)
                 : usual ? text_format("%s/hangtime/godot-projects", usual)
                         : NULL;
    char *real = path && path_make_folders(path, problems) ? system_real_path(path) : NULL;
    if (!real) {
        problems_add(problems, whole_file("hangtime"),
                     "there is nowhere to put a copy of the project; set HANGTIME_CACHE to a "
                     "folder that can be written to");
    }
    free(path);
    free(usual);
    free(chosen);
    return real;
}

// A lock file lies beside its slot, and is never removed: another check may have just opened it.
// Null if the slot is in use, or with `*failed`.
static FILE *lock_slot(const char *folder, bool *failed)
{
    char *path = text_format("%s.lock", folder);
    FILE *lock = system_open(path, "wb");
    free(path);
    *failed = !lock;
    if (lock && !system_try_lock(lock)) {
        fclose(lock);
        return NULL;
    }
    return lock;
}

static void remove_if_orphaned(const char *folder)
{
    Problems ignored = {0};
    char *path = text_format("%s/" ORIGIN_FILE_NAME, folder);
    char *origin = path_is_file(path) ? file_read_text(path, 1, &ignored) : NULL;
    bool failed = false;
    FILE *lock = origin && !path_exists(origin) ? lock_slot(folder, &failed) : NULL;
    if (lock) {
        file_tree_remove(folder);
        fclose(lock);
    }
    free(origin);
    free(path);
    problems_free(&ignored);
}

static void remove_orphans(const char *cache)
{
    Names slots = system_list(cache);
    for (int i = 0; i < slots.count; i++) {
        if (!strchr(slots.items[i], '.')) {
            char *folder = text_format("%s/%s", cache, slots.items[i]);
            remove_if_orphaned(folder);
            free(folder);
        }
    }
    names_free(&slots);
}

bool cache_slot_take(CacheSlot *slot, const char *project_folder, Problems *problems)
{
    *slot = (CacheSlot){.cache = make_cache(problems)};
    if (!slot->cache) {
        return false;
    }
    uint64_t hash = hash_of_text(0, project_folder, strlen(project_folder));
    bool failed = false;
    for (int number = 0; !slot->lock && !failed; number++) {
        free(slot->folder);
        slot->folder = text_format("%s/%016" PRIx64 "-%d", slot->cache, hash, number);
        slot->lock = lock_slot(slot->folder, &failed);
    }
    if (failed) {
        return problems_add_errno(problems, slot->cache, "write in the folder");
    }
    if (!path_exists(slot->folder)) {
        remove_orphans(slot->cache);
    }
    char *origin = cache_slot_path(slot, ORIGIN_FILE_NAME);
    bool written = file_tree_write_file(origin, project_folder, problems);
    free(origin);
    return written;
}

void cache_slot_release(CacheSlot *slot)
{
    if (slot->lock) {
        fclose(slot->lock);
    }
    free(slot->folder);
    free(slot->cache);
    *slot = (CacheSlot){0};
}

char *cache_slot_path(const CacheSlot *slot, const char *name)
{
    return text_format("%s/%s", slot->folder, name);
}
