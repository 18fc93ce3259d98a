// What there is to aim a jump at: the ledges that nobody has stood on, the coins that are wanted,
// and the goal. The search's other moves are blind, and are slow to hit anything small.
#pragma once

#include "archive.h"

typedef struct {
    ShapeLedge span; // a coin or the goal is a short one, for the feet to pass through
    int coin;        // or -1
    bool is_ledge, is_wanted;
    double strain; // of the easiest jump to it from any floor so far: 1 is about the most there is
    double distance; // by the compass
    int tries;
} AimMark;

typedef struct {
    AimMark *items; // the ledges first, in the compass's order
    int count;
    int cells_seen; // of the archive's
    Vec reach;      // by which the strains were worked out
} AimMarks;

// Call this when the compass has been aimed anew.
void aim_marks_renew(AimMarks *marks, const Archive *archive, const CoinSet *coins, bool wants_goal,
                     int32_t haul);
void aim_marks_free(AimMarks *marks);

// The one to try next, or NULL; and a cell to try it from. `haul` is the one in focus in a tour.
AimMark *aim_marks_pick(AimMarks *marks, const Archive *archive, int32_t haul, int *cell,
                        uint64_t *dice);
