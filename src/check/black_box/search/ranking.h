// Which of the archive's cells to try from next. There are several opinions, and the search goes
// by each in turn, so that none can lead it astray for long.
#pragma once

#include "archive.h"
#include "priority_queue.h"

typedef enum {
    RANK_NEAREST, // to the target, less what has been tried round there in vain
    RANK_NOVEL,   // the least visited
    RANKINGS
} Ranking;

typedef struct {
    PriorityQueue queues[RANKINGS][2]; // for the ground, and for the air
    int queued;                        // of the archive's cells
    int32_t haul;                      // in a tour, the one to go on from
} Rankings;

// Call this when the compass has been aimed anew, or the haul is another.
void rankings_renew(Rankings *rankings, Archive *archive);
void rankings_free(Rankings *rankings, Archive *archive);

// Each gives a cell, or -1 if there is none.
int rankings_best(Rankings *rankings, Archive *archive, Ranking ranking, bool is_air);

// The one from which the atlas knows the shortest way, less what has been tried.
int rankings_best_lead(const Rankings *rankings, const Archive *archive);
