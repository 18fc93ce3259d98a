// Saving the tuner's changes. `file` is an index into TuningFiles.
#pragma once

#include "game.h"

// Changes to a shipped preset or lesson, or to a tuning that came in a link or a drop, go into a
// new preset of the user's own, which needs one.
bool save_needs_name(const Game *game, int file);

// A name that no preset has.
Word save_suggested_name(const Game *game, int file);

// `name` is used only if one is needed. Says how it went in a toast.
bool save_tuning(Game *game, int file, const char *name);

// A file's text with the changes from `before` to `after` in it, for the caller to free; or NULL.
char *save_patched_text(const char *path, const Tuning *before, const Tuning *after,
                        Problems *problems);

// In the user's folder, for the tunings that came in links.
#define LINKS_FOLDER "links"
