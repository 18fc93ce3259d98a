// A Baseline as text, with a line for each coin and ledge, so that it diffs well. docs/baselines.md
// describes it.
#pragma once

#include "baseline.h"
#include "problems.h"

// Call baseline_free whether or not these succeed. `text` is cut up in place.
bool baseline_parse(Baseline *baseline, char *text, const char *path, Problems *problems);
bool baseline_load(Baseline *baseline, const char *path, Problems *problems);

// What writing to `path` would replace: nothing if there is no file, or an empty one. False if the
// file is not a whole baseline, and so must be left alone.
bool baseline_load_to_replace(Baseline *baseline, const char *path, Problems *problems);

// The baseline and its records must be sorted. The text is the caller's to free.
char *baseline_text(const Baseline *baseline);
bool baseline_save(const Baseline *baseline, const char *path, Problems *problems);
