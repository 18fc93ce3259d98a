// The manifest is {"imported": MARK, "files": {PATH: [SOURCE, COPY, MARK]}}. SOURCE and COPY are
// the stamps of the two files, and SOURCE is 0 for one that the import made. A file's mark is a
// hash of whatever in it the import needs to know.
#include "project_copy.h"

#include "file_in.h"
#include "file_tree.h"
#include "heap.h"
#include "mix.h"
#include "path.h"
#include "stand_ins.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

#define OVERRIDE_FILE_NAME "override.cfg"

enum { SOURCE, COPY, MARK, TEXT_MOST_MIB = 512 };

// Each step of the physics wakes every worker thread, for very little work. Godot needs one.
static const char SETTINGS[] = "\n[application]\n"
                               "run/flush_stdout_on_print=true\n"
                               "run/flush_stdout_on_print.debug=true\n"
                               "run/disable_stdout=false\n"
                               "[debug]\n"
                               "file_logging/enable_file_logging=false\n"
                               "file_logging/enable_file_logging.pc=false\n"
                               "gdscript/warnings/enable=false\n"
                               "[physics]\n"
                               "2d/run_on_separate_thread=false\n"
                               "3d/physics_engine=\"Dummy\"\n"
                               "[threading]\n"
                               "worker_pool/max_threads=1\n";

static const char *const WITH_SCRIPTS[] = {"gd", "tscn", "tres"};
static const char *const NEVER_IMPORTED[] = {"godot", "ini",   "json", "md",  "txt",      "yml",
                                             "log",   "route", "cfg",  "tmp", "baseline", "replay"};

typedef struct {
    ProjectCopy *copy;
    const json_t *old_files;
    json_t *files;
    Problems *problems;
} Update;

static uint64_t field(const json_t *entry, size_t index)
{
    return (uint64_t)json_integer_value(json_array_get(entry, index));
}

static json_t *entry_of(uint64_t source, uint64_t copy, uint64_t mark)
{
    return json_pack("[III]", (json_int_t)source, (json_int_t)copy, (json_int_t)mark);
}

static const char *extension_of(const char *name)
{
    const char *dot = strrchr(path_file_name(name), '.');
    return dot ? dot + 1 : "";
}

// The editor lists each script's class and what it extends, and each scene's and resource's uid.
static uint64_t mark_of_text(const char *text, bool is_script)
{
    if (!is_script) {
        const char *uid = strstr(text, "uid=");
        bool is_own = uid && uid < text + strcspn(text, "\n");
        return is_own ? hash_of_text(1, uid, strcspn(uid, " ]\n")) : 1;
    }
    uint64_t mark = 1;
    const char *name = strstr(text, "class_name");
    for (const char *at = name; at; at = strstr(at + 1, "class_name")) {
        mark = hash_of_text(mark, at, strcspn(at, "\n"));
    }
    const char *base = name ? strstr(text, "extends ") : NULL;
    return base ? hash_of_text(mark, base, strcspn(base, "\n")) : mark;
}

static bool copy_text(const char *from, const char *to, bool is_ours, uint64_t *mark,
                      Problems *problems)
{
    size_t size = 0;
    char *text = file_read(from, TEXT_MOST_MIB, &size, problems);
    if (!text) {
        return false;
    }
    *mark = mark_of_text(text, text_ends_with(to, ".gd"));
    char *changed = stand_ins_apply(text);
    bool written = file_tree_write_file(to, is_ours ? text : changed, problems);
    free(changed);
    free(text);
    return written;
}

static bool update_file(const Update *update, const char *from, const char *name)
{
    char *to = text_format("%s/%s", update->copy->folder, name);
    const json_t *old = json_object_get(update->old_files, name);
    const char *extension = extension_of(name);
    uint64_t source = system_file_stamp(from);
    uint64_t mark = field(old, MARK);
    bool done = old && field(old, SOURCE) == source && field(old, COPY) == system_file_stamp(to);
    if (!done && text_index(extension, WITH_SCRIPTS, COUNT_OF(WITH_SCRIPTS)) >= 0) {
        done = copy_text(from, to, text_starts_with(name, HOOK_FOLDER), &mark, update->problems);
    } else if (!done) {
        bool is_asset = text_index(extension, NEVER_IMPORTED, COUNT_OF(NEVER_IMPORTED)) < 0;
        mark = is_asset && *extension ? source : 0;
        done = file_tree_copy_file(from, to, update->problems);
    }
    json_object_set_new(update->files, name, entry_of(source, system_file_stamp(to), mark));

    // These are sums, because a folder is listed in any order.
    uint64_t named = hash_of_text(0, name, strlen(name));
    update->copy->stamp += hash_mix(named, source);
    update->copy->import_mark += mark ? hash_mix(named, mark) : 0;
    free(to);
    return done;
}

// `sources` has the file to copy for each name.
static void add_sources(json_t *sources, const char *folder, const char *prefix, const char *cache)
{
    Names names = file_tree_list(folder, cache);
    for (int i = 0; i < names.count; i++) {
        char *name = text_format("%s%s", prefix, names.items[i]);
        char *from = text_format("%s/%s", folder, names.items[i]);
        json_object_set_new(sources, name, json_string_nocheck(from));
        free(from);
        free(name);
    }
    names_free(&names);
}

// Whether the import made this file, for something that is still there.
static bool is_generated(const Update *update, const json_t *sources, const char *name)
{
    const json_t *old = json_object_get(update->old_files, name);
    const char *extension = extension_of(name);
    char *base = text_format("%.*s", (int)(extension - name) - 1, name);
    bool is_sidecar = text_same(extension, "import") || text_same(extension, "uid");
    bool is_orphan = is_sidecar && !json_object_get(sources, base);
    free(base);
    return old && field(old, SOURCE) == 0 && !is_orphan;
}

// Those that have left the project, and any that the game wrote.
static void remove_strays(const Update *update, const json_t *sources)
{
    Names names = file_tree_list(update->copy->folder, NULL);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (json_object_get(sources, name)) {
            continue;
        }
        if (is_generated(update, sources, name)) {
            json_object_set_new(update->files, name, entry_of(0, 0, 0));
            continue;
        }
        char *path = text_format("%s/%s", update->copy->folder, name);
        system_remove(path);
        do {
            *strrchr(path, '/') = '\0';
        } while (strlen(path) > strlen(update->copy->folder) && system_remove_folder(path));
        free(path);
    }
    names_free(&names);
}

static bool write_settings(const ProjectCopy *copy, const char *project, Problems *problems)
{
    char *from = text_format("%s/" OVERRIDE_FILE_NAME, project);
    char *to = text_format("%s/" OVERRIDE_FILE_NAME, copy->folder);
    char *text = path_is_file(from) ? file_read_text(from, 1, problems) : heap_string("");
    if (text) {
        text_append(&text, "%s", SETTINGS);
    }
    bool written = text && file_tree_write_file(to, text, problems);
    free(text);
    free(to);
    free(from);
    return written;
}

// What the user's editor has imported need not be imported again.
static bool copy_imported(const ProjectCopy *copy, const char *project, Problems *problems)
{
    char *folder = text_format("%s/.godot/imported", project);
    Names names = file_tree_list(folder, NULL);
    bool copied = true;
    for (int i = 0; copied && i < names.count; i++) {
        char *from = text_format("%s/%s", folder, names.items[i]);
        char *to = text_format("%s/.godot/imported/%s", copy->folder, names.items[i]);
        copied = file_tree_copy_file(from, to, problems);
        free(to);
        free(from);
    }
    names_free(&names);
    free(folder);
    return copied;
}

static json_t *read_manifest(const char *path)
{
    FILE *file = system_open(path, "rb");
    json_t *manifest = file ? json_loadf(file, 0, NULL) : NULL;
    if (file) {
        fclose(file);
    }
    return manifest;
}

static bool write_manifest(const ProjectCopy *copy, Problems *problems)
{
    uint64_t imported = copy->needs_import ? 0 : copy->import_mark;
    json_object_set_new(copy->manifest, "imported", json_integer((json_int_t)imported));
    char *text = json_dumps(copy->manifest, JSON_COMPACT);
    bool written = file_tree_write_file(copy->manifest_path, text, problems);
    free(text);
    return written;
}

bool project_copy_update(ProjectCopy *copy, const CacheSlot *slot, const char *project,
                         const char *hook, const char *godot_version, Problems *problems)
{
    uint64_t version = hash_of_text(1, godot_version, strlen(godot_version));
    *copy = (ProjectCopy){.folder = cache_slot_path(slot, "project"),
                          .manifest_path = cache_slot_path(slot, "manifest.json"),
                          .manifest = json_pack("{s{}}", "files"),
                          .stamp = version,
                          .import_mark = version};
    json_t *old = read_manifest(copy->manifest_path);
    Update update = {copy, json_object_get(old, "files"), json_object_get(copy->manifest, "files"),
                     problems};
    json_t *sources = json_object();
    add_sources(sources, project, "", slot->cache);
    add_sources(sources, hook, HOOK_FOLDER, NULL);
    remove_strays(&update, sources);

    bool done = old || copy_imported(copy, project, problems);
    const char *name = NULL;
    const json_t *from = NULL;
    json_object_foreach (sources, name, from) {
        done = done && update_file(&update, json_string_value(from), name);
    }
    char *classes = text_format("%s/.godot/global_script_class_cache.cfg", copy->folder);
    uint64_t imported = (uint64_t)json_integer_value(json_object_get(old, "imported"));
    copy->needs_import = imported != copy->import_mark || !path_is_file(classes);
    free(classes);
    json_decref(sources);
    json_decref(old);
    return done && write_settings(copy, project, problems) && write_manifest(copy, problems);
}

bool project_copy_note_import(ProjectCopy *copy, Problems *problems)
{
    json_t *files = json_object_get(copy->manifest, "files");
    Names names = file_tree_list(copy->folder, NULL);
    for (int i = 0; i < names.count; i++) {
        const json_t *old = json_object_get(files, names.items[i]);
        char *path = text_format("%s/%s", copy->folder, names.items[i]);
        json_object_set_new(
            files, names.items[i],
            entry_of(field(old, SOURCE), system_file_stamp(path), field(old, MARK)));
        free(path);
    }
    names_free(&names);
    copy->needs_import = false;
    return write_manifest(copy, problems);
}

void project_copy_free(ProjectCopy *copy)
{
    free(copy->folder);
    free(copy->manifest_path);
    json_decref(copy->manifest);
    *copy = (ProjectCopy){0};
}
