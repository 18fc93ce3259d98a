#include "history.h"

#include "heap.h"

#include <stdlib.h>

void history_start(History *history, const Level *level)
{
    history_free(history);
    history->snapshots = heap_alloc(REWIND_STEPS * snapshot_size(level), 1);
}

void history_free(History *history)
{
    free(history->snapshots);
    history->snapshots = NULL;
    history->next = history->count = 0;
}

static int newest(const History *history)
{
    return (history->next + REWIND_STEPS - 1) % REWIND_STEPS;
}

static char *next_snapshot(const History *history, const Level *level)
{
    return history->snapshots + (size_t)history->next * snapshot_size(level);
}

void history_note(History *history, const World *world, const Level *level)
{
    double due = history->times[newest(history)] + 1.0 / REWIND_STEPS_A_SECOND;
    if (history->count > 0 && world->movers.time < due - 1e-9) {
        return;
    }
    history->times[history->next] = world->movers.time;
    snapshot_save(next_snapshot(history, level), world, level);
    history->next = (history->next + 1) % REWIND_STEPS;
    history->count += history->count < REWIND_STEPS;
}

bool history_take(History *history, World *world, const Level *level)
{
    if (history->count == 0) {
        return false;
    }
    history->next = newest(history);
    history->count--;
    snapshot_restore(world, next_snapshot(history, level), level);
    return true;
}
