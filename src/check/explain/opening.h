// Names the spot of an opening that is too small.
#pragma once

#include "cause.h"
#include "level/level.h"

// Sets `inside` from the rest.
void opening_find_inside(Opening *opening, const Level *level);
