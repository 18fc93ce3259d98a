// Paths and folders. Every string returned is the caller's to free.
#pragma once

#include "problems.h"

bool path_exists(const char *path);
bool path_is_file(const char *path);
bool path_is_writable(const char *path);

// Whether two paths are the same, or lead to the same file.
bool path_same_file(const char *a, const char *b);

// Whether both exist, and are one path once links and dots are followed. They may be folders.
bool path_same_real_path(const char *a, const char *b);

// The same, where either may be NULL for none.
bool path_same_if_any(const char *a, const char *b);

// The part after the last slash. This one points into `path`.
const char *path_file_name(const char *path);

// The file name without its extension.
char *path_stem(const char *path);
char *path_folder(const char *path);

// Where `path` leads when it is written inside `file`.
char *path_beside(const char *file, const char *path);

// The reverse: how `file` should name `target`, which must exist.
char *path_from(const char *file, const char *target);

bool path_make_folders(const char *folder, Problems *problems);

// The files of a folder that end in `extension`, without it, in order. None if there is no folder.
Names path_list(const char *folder, const char *extension);
