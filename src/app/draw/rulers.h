// A map's rulers, as dimension lines that say their own length.
#pragma once

#include "canvas.h"
#include "level_file.h"
#include "view.h"

void draw_rulers(const Canvas *canvas, const View *view, const LevelFile *file);
