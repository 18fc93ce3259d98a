// A level as an SVG file, with the answers about it drawn on top.
#pragma once

#include "notes.h"

bool picture_save(const char *path, const LevelFile *file, const Answers *answers,
                  const Notes *notes, Problems *problems);
