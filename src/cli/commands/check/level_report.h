// What there is to say about one level: the checker's report, and what only the command knows.
#pragma once

#include "baseline/changes.h"
#include "checker/checker.h"
#include "level_file.h"

typedef struct {
    const Report *report;
    const LevelFile *file;
    Changes *changes; // NULL if no baseline is read or written
    ReachedArea area; // zeroed unless a map or a baseline has needed it
} LevelReport;

// Works out the changes and the area, once the checker has answered. Free the area afterwards.
void level_report_finish(LevelReport *level, bool is_drawn, bool is_recorded);
