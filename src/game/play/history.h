// The last seconds of a run, as snapshots to rewind through.
#pragma once

#include "world.h"

enum {
    REWIND_STEPS_A_SECOND = 20,
    REWIND_SECONDS = 12,
    REWIND_STEPS = REWIND_STEPS_A_SECOND * REWIND_SECONDS
};

typedef struct {
    char *snapshots;            // a ring of REWIND_STEPS, each of snapshot_size
    double times[REWIND_STEPS]; // when each was taken
    int next, count;
} History;

// `history` is zeroed, or has been started before.
void history_start(History *history, const Level *level);
void history_free(History *history);

// Keeps the world, if it is time for another snapshot.
void history_note(History *history, const World *world, const Level *level);

// Takes the newest snapshot back out. False if there is none.
bool history_take(History *history, World *world, const Level *level);
