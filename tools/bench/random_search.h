// The plain search that the one for black boxes is measured against. It keeps one state for each
// small cell of space, and plays random buttons from the least visited. It knows no geometry, and
// not where the goal is.
#pragma once

#include "black_box/black_box.h"

typedef struct {
    bool wins;
    int64_t ticks;
    int64_t replay_ticks; // the more that it would have played, had the game been unable to load
} RandomCost;

// The game must be able to save.
RandomCost random_search(BlackBox *box, int64_t most_ticks, uint64_t seed);
