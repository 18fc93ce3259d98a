// Guesses a map's legend from the names that level designers usually choose.
#pragma once

#include "map.h"

// The text of a legend file, for the caller to free.
char *legend_draft(const Map *map);
