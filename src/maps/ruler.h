// A line in a map that shows its own length. It is only a picture: the Level knows nothing of it.
#pragma once

#include "level/level.h"
#include "text.h"

typedef struct {
    Vec from, to;
    const char *caption; // or ""
} Ruler;

double ruler_length(const Ruler *ruler);

// Such as "3 tiles, 48 px".
Word ruler_text(const Ruler *ruler, const Level *level);
