// Guesses a map's legend from the names that level designers usually choose. It tries its guesses,
// and prefers those under which the spawn stands and more is reached. It reads and writes no file.
#pragma once

#include "map.h"

// The text of a legend file, for the caller to free.
char *legend_draft(const Map *map);
