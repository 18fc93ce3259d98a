// Save: the values that the tuner shows go into a file, and the next game starts with that file.
// `file` is an index into TuningFiles.
#pragma once

#include "game.h"

// Whether saving makes a new preset. It does for a tuning that came in a link or a drop, and for
// changes to a shipped preset or lesson.
bool save_needs_name(const Game *game, int file);

// A name that no preset has.
Word save_suggested_name(const Game *game, int file);

// `name` is used only if one is needed. Says how it went in a toast.
bool save_tuning(Game *game, int file, const char *name);

// A file's text with its values changed to `tuning`'s, for the caller to free; or NULL.
char *save_text_with(const char *path, const Tuning *tuning, Problems *problems);

// In the user's folder, for the tunings that came in links.
#define LINKS_FOLDER "links"
