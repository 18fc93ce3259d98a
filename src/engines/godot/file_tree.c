#include "file_tree.h"

#include "path.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

// `closed` has the real paths of the folders that must not be entered from here.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a path can be long
static void list_into(Names *files, const char *folder, const char *prefix, Names *closed)
{
    char *real = system_real_path(folder);
    if (!real || names_find(closed, real) >= 0) {
        free(real);
        return;
    }
    names_take(closed, real);
    Names entries = system_list(folder);
    for (int i = 0; i < entries.count; i++) {
        const char *name = entries.items[i];
        char *path = text_format("%s/%s", folder, name);
        if (system_utf8_length(name) < strlen(name)) {
            // Godot cannot open it.
        } else if (path_is_file(path)) {
            names_take(files, text_format("%s%s", prefix, name));
        } else if (name[0] != '.') {
            char *inner = text_format("%s%s/", prefix, name);
            list_into(files, path, inner, closed);
            free(inner);
        }
        free(path);
    }
    names_free(&entries);
    free(closed->items[--closed->count]);
}

Names file_tree_list(const char *folder, const char *skipped)
{
    Names files = {0};
    Names closed = {0};
    if (skipped) {
        names_add(&closed, skipped);
    }
    // A link to a folder above would lead back here, by way of everything beside it.
    char *above = system_real_path(folder);
    for (char *slash; above && (slash = strrchr(above, '/'));) {
        *slash = '\0';
        names_add(&closed, *above ? above : "/");
    }
    free(above);
    list_into(&files, folder, "", &closed);
    names_free(&closed);
    return files;
}

// These files are many, and can all be made again, so none is synced to the disk.
static FILE *create(const char *path, Problems *problems)
{
    char *folder = path_folder(path);
    bool has_folder = path_make_folders(folder, problems);
    free(folder);
    file_tree_remove(path);
    FILE *file = has_folder ? system_open(path, "wb") : NULL;
    if (has_folder && !file) {
        problems_add_errno(problems, path, "write");
    }
    return file;
}

static bool finish(FILE *file, const char *path, Problems *problems)
{
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || problems_add_errno(problems, path, "write");
}

bool file_tree_copy_file(const char *from, const char *to, Problems *problems)
{
    FILE *in = system_open(from, "rb");
    if (!in) {
        return problems_add_errno(problems, from, "read");
    }
    FILE *out = create(to, problems);
    char block[1 << 14];
    while (out && !feof(in) && !ferror(in) && !ferror(out)) {
        fwrite(block, 1, fread(block, 1, sizeof block, in), out);
    }
    bool read = !ferror(in) || problems_add_errno(problems, from, "read");
    fclose(in);
    return out && finish(out, to, problems) && read;
}

bool file_tree_write_file(const char *path, const char *text, Problems *problems)
{
    FILE *out = create(path, problems);
    if (out) {
        fputs(text, out);
    }
    return out && finish(out, path, problems);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a path can be long
void file_tree_remove(const char *path)
{
    if (system_remove(path) || system_remove_folder(path)) {
        return;
    }
    Names entries = system_list(path);
    for (int i = 0; i < entries.count; i++) {
        if (strcmp(entries.items[i], ".") != 0 && strcmp(entries.items[i], "..") != 0) {
            char *inner = text_format("%s/%s", path, entries.items[i]);
            file_tree_remove(inner);
            free(inner);
        }
    }
    names_free(&entries);
    system_remove_folder(path);
}
