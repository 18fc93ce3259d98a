#include "path.h"

#include "heap.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

bool path_exists(const char *path)
{
    return system_file_status(path).exists;
}

bool path_is_file(const char *path)
{
    return system_file_status(path).is_file;
}

bool path_is_writable(const char *path)
{
    return system_file_status(path).writable;
}

bool path_same_file(const char *a, const char *b)
{
    uint64_t stamp = system_file_stamp(a);
    return strcmp(a, b) == 0 || (stamp && stamp == system_file_stamp(b));
}

bool path_same_real_path(const char *a, const char *b)
{
    char *real_a = system_real_path(a);
    char *real_b = system_real_path(b);
    bool same = real_a && real_b && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return same;
}

bool path_same_if_any(const char *a, const char *b)
{
    return a && b ? path_same_real_path(a, b) : a == b;
}

const char *path_file_name(const char *path)
{
    const char *name = path + system_drive_length(path);
    for (const char *letter = name; *letter; letter++) {
        name = strchr(SYSTEM_SLASHES, *letter) ? letter + 1 : name;
    }
    return name;
}

char *path_stem(const char *path)
{
    char *stem = heap_string(path_file_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem) {
        *dot = '\0';
    }
    return stem;
}

char *path_folder(const char *path)
{
    int length = (int)(path_file_name(path) - path);
    bool is_root = length <= (int)system_drive_length(path) + 1; // which keeps its slash
    return length == 0 ? heap_string(".") : text_format("%.*s", length - !is_root, path);
}

char *path_beside(const char *file, const char *path)
{
    bool absolute = strspn(path, SYSTEM_SLASHES) > 0 || (path[0] && path[1] == ':');
    return text_format("%.*s%s", absolute ? 0 : (int)(path_file_name(file) - file), file, path);
}

static char *relative_path(const char *folder, const char *target)
{
    size_t shared = 0;
    for (size_t i = 0; folder[i] && folder[i] == target[i]; i++) {
        shared = folder[i] == '/' ? i + 1 : shared;
    }
    // With no more than the root in common, the two are unlikely ever to move together.
    if (shared <= system_drive_length(target) + 1) {
        return heap_string(target);
    }
    char *path = NULL;
    for (const char *rest = folder + shared; (rest = strchr(rest, '/')); rest++) {
        text_append(&path, "../");
    }
    text_append(&path, "%s", target + shared);
    return path;
}

char *path_from(const char *file, const char *target)
{
    char *folder = path_folder(file);
    char *real_folder = system_real_path(folder);
    char *real_target = system_real_path(target);
    char *start = text_format("%s/", real_folder ? real_folder : "");
    char *path = relative_path(start, real_target ? real_target : target);
    free(folder);
    free(real_folder);
    free(real_target);
    free(start);
    return path;
}

bool path_make_folders(const char *folder, Problems *problems)
{
    char *part = heap_string(folder);
    size_t length = strlen(part);
    bool made = true;
    for (size_t end = system_drive_length(folder) + 1; made && end <= length; end++) {
        if (end == length || strchr(SYSTEM_SLASHES, folder[end])) {
            part[end] = '\0';
            made = path_exists(part) || system_make_folder(part) ||
                   problems_add_errno(problems, part, "make the folder");
            part[end] = folder[end];
        }
    }
    free(part);
    return made;
}

Names path_list(const char *folder, const char *extension)
{
    Names names = {0};
    Names all = system_list(folder);
    for (int i = 0; i < all.count; i++) {
        if (all.items[i][0] != '.' && text_ends_with(all.items[i], extension)) {
            names_take(&names, path_stem(all.items[i]));
        }
    }
    names_free(&all);
    names_sort(&names);
    return names;
}
