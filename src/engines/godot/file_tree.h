// Whole folders: listing, copying and removing them.
#pragma once

#include "problems.h"

// Every file below a folder, by its path from there. Links are followed, but not in a circle.
// Hidden folders such as .git and .godot are left out, as Godot leaves them; and so is `skipped`,
// a real path that may be NULL.
Names file_tree_list(const char *folder, const char *skipped);

// Makes the folders that `to` needs.
bool file_tree_copy_file(const char *from, const char *to, Problems *problems);
bool file_tree_write_file(const char *path, const char *text, Problems *problems);

// A file, or a folder with all that is in it. No link is followed.
void file_tree_remove(const char *path);
