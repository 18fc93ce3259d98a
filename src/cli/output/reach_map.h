// A level as an SVG file, with the area that a search reached and the route that it found.
#pragma once

#include "batch.h"
#include "level_file.h"

bool reach_map_save(const char *path, const LevelFile *file, const BatchJob *job,
                    Problems *problems);
