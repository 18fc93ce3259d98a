// What there is to say about one level: the checker's report, and what only the command knows.
#pragma once

#include "baseline/changes.h"
#include "checker/checker.h"
#include "level_file.h"

typedef struct {
    const Report *report;
    const LevelFile *file;
    const Changes *changes; // NULL if no baseline is read or written
    ReachedArea area;       // zeroed unless a map or a baseline has needed it
} LevelReport;
