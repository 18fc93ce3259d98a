// Writing changed values into a tuning file, and touching nothing else in it: its comments, order
// and line ends stay as they are.
#pragma once

#include "problems.h"
#include "tuning.h"

// Whether going from `before` to `after` means writing, or removing, this key.
bool tuning_patch_touches(const Tuning *before, const Tuning *after, const TuningKey *key);

// The text with the values that changed from `before` to `after` written into it, for the caller
// to free. NULL if the text is not a good tuning file, or would no longer be one.
char *tuning_patch(const char *text, const char *path, const Tuning *before, const Tuning *after,
                   Problems *problems);
