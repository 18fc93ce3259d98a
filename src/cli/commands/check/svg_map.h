// A level as an SVG file, with the answers about it drawn on top.
#pragma once

#include "sentences.h"

bool picture_save(const char *path, const LevelReport *level, const Sentences *sentences,
                  Problems *problems);

// The level that a saved picture is of, as level_file_load takes it, for the caller to free. NULL
// if the file does not say; or if it is of another game's program, which then goes in `command`.
char *picture_level(const char *path, Names *command);
