// A whole map as a PNG file, drawn by the game's own code with no window. This header names
// nothing of SDL, so that src/cli can include it.
#pragma once

#include "level_file.h"

// With `tuning`, the level is drawn as the game shows it at the start. With NULL it is drawn as
// Tiled does: its layers alone.
bool render_to_png(const LevelFile *file, const Tuning *tuning, const char *path,
                   const Folders *folders, Problems *problems);
