// Terrain that has no art, drawn as plain shapes.
#pragma once

#include "canvas.h"
#include "level_file.h"
#include "view.h"

// What the author gave no art. It goes behind the map's layers, which may cover it.
void draw_bare_terrain(const Canvas *canvas, const View *view, const LevelFile *file);

// All that collides, for a map whose images are missing.
void draw_all_terrain(const Canvas *canvas, const View *view, const Level *level);
