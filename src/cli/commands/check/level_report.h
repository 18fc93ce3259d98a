// What there is to say about one level: the checker's report, and what only the command knows.
#pragma once

#include "checker/checker.h"
#include "level_file.h"

typedef struct {
    const Report *report;
    const LevelFile *file;
} LevelReport;
