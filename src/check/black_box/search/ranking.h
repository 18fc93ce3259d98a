// Which of the archive's cells to try from next. There are several opinions, and the search goes
// by each in turn, so that none can lead it astray for long.
#pragma once

#include "archive.h"
#include "priority_queue.h"

typedef enum {
    RANK_NEAREST, // to the target
    RANK_DEEPEST, // the longest way from the start, which in a winding level is the way on
    RANK_NOVEL,   // the least visited
    RANKINGS
} Ranking;

typedef struct {
    PriorityQueue queues[RANKINGS][2]; // for the ground, and for the air
    double nearest, deepest;           // of any cell on the ground, in units
    int32_t haul;                      // in a tour, the one to go on from
} Rankings;

// Call this when the compass has been aimed anew, or the haul is another.
void rankings_renew(Rankings *rankings, Archive *archive);
void rankings_free(Rankings *rankings, Archive *archive);

// The cell to try from, or -1 if there is none.
int rankings_best(Rankings *rankings, Archive *archive, Ranking ranking, bool is_air);

static inline bool rankings_include(const Rankings *rankings, const Archive *archive,
                                    const ArchiveCell *cell)
{
    return !archive->is_tour || cell->haul == rankings->haul;
}
