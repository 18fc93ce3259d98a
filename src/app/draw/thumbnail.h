// A small picture of a level's first screen. It is drawn from the map, so it cannot go stale.
#pragma once

#include "canvas.h"
#include "tuning.h"

enum { THUMBNAIL_WIDTH = 144, THUMBNAIL_HEIGHT = 81 };

// The caller destroys it. NULL if the level or its art cannot be read.
SDL_Texture *thumbnail_make(const char *level, const Tuning *tuning, const Canvas *canvas,
                            const Folders *folders);
