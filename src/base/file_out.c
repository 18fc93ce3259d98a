#include "file_out.h"

#include "heap.h"
#include "path.h"
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Whether `name` is TARGET.PROCESS.tmp, from a process that has ended. A NULL target is any.
static bool is_leftover(const char *name, const char *target)
{
    char *stem = path_stem(name);
    char *dot = strrchr(stem, '.');
    int64_t process = 0;
    bool leftover = false;
    if (dot && text_ends_with(name, ".tmp") && text_to_count(dot + 1, INT32_MAX, &process)) {
        *dot = '\0';
        leftover = (!target || strcmp(stem, target) == 0) && !system_process_exists((long)process);
    }
    free(stem);
    return leftover;
}

static void clear_leftovers(const char *folder, const char *target)
{
    Names names = system_list(folder);
    for (int i = 0; i < names.count; i++) {
        if (is_leftover(names.items[i], target)) {
            char *path = text_format("%s/%s", folder, names.items[i]);
            system_remove(path);
            free(path);
        }
    }
    names_free(&names);
}

void file_out_clear_leftovers(const char *folder)
{
    clear_leftovers(folder, NULL);
}

bool file_out_open(FileOut *out, const char *path, Problems *problems)
{
    *out = (FileOut){0};
    if (path_exists(path) && !path_is_file(path)) {
        out->path = heap_string(path);
        out->stream = system_open(path, "wb");
    } else {
        char *real = system_real_path(path); // a link stays a link
        out->path = real ? real : heap_string(path);
        out->temporary = text_format("%s.%ld.tmp", out->path, system_process_id());
        char *folder = path_folder(out->path);
        clear_leftovers(folder, path_file_name(out->path)); // the rest may be other programs'
        free(folder);
        bool allowed = !real || path_is_writable(real); // renaming would get round that
        errno = EACCES;
        out->stream = allowed ? system_open(out->temporary, "wb") : NULL;
    }
    if (!out->stream) {
        problems_add_errno(problems, path, "write");
        file_out_abandon(out);
    }
    return out->stream != NULL;
}

bool file_out_open_with_folders(FileOut *out, const char *path, Problems *problems)
{
    char *folder = path_folder(path);
    bool opened = path_make_folders(folder, problems) && file_out_open(out, path, problems);
    free(folder);
    return opened;
}

bool file_out_commit(FileOut *out, Problems *problems)
{
    bool written = fflush(out->stream) == 0 && !ferror(out->stream) &&
                   (!out->temporary || system_sync(out->stream));
    written = fclose(out->stream) == 0 && written;
    out->stream = NULL;
    written = written && (!out->temporary || system_rename(out->temporary, out->path));
    if (!written) {
        problems_add_errno(problems, out->path, "write");
    }
    file_out_abandon(out);
    return written;
}

bool file_out_text(const char *path, const char *text, Problems *problems)
{
    FileOut out;
    if (!file_out_open_with_folders(&out, path, problems)) {
        return false;
    }
    fputs(text, out.stream);
    return file_out_commit(&out, problems);
}

void file_out_abandon(FileOut *out)
{
    if (out->stream) {
        fclose(out->stream);
    }
    if (out->temporary) {
        system_remove(out->temporary);
    }
    free(out->temporary);
    free(out->path);
    *out = (FileOut){0};
}
