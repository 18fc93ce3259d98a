// Where play goes once a level is over.
#pragma once

#include "screen.h"

// A shipped room leads straight into the next, and the finale into the ending. All else has its
// results.
Request onward_from_level(Ui *ui);
