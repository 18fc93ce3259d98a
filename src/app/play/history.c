#include "history.h"

#include "heap.h"

#include <stdlib.h>

void history_start(History *history, const Level *level)
{
    history_free(history);
    history->packed_movers = heap_alloc(REWIND_STEPS * movers_packed_size(level), 1);
}

void history_free(History *history)
{
    free(history->packed_movers);
    history->packed_movers = NULL;
    history->next = history->count = 0;
}

static int newest(const History *history)
{
    return (history->next + REWIND_STEPS - 1) % REWIND_STEPS;
}

static char *next_movers(const History *history, const Level *level)
{
    return history->packed_movers + (size_t)history->next * movers_packed_size(level);
}

void history_note(History *history, const World *world, const Level *level)
{
    double due = history->snapshots[newest(history)].time + 1.0 / REWIND_STEPS_A_SECOND;
    if (history->count > 0 && world->movers.time < due - 1e-9) {
        return;
    }
    history->snapshots[history->next] =
        (Snapshot){world->tick, world->movers.time, world->player, world->coins};
    movers_pack(next_movers(history, level), &world->movers, level);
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
    const Snapshot *snapshot = &history->snapshots[history->next];
    world->tick = snapshot->tick;
    world->movers.time = snapshot->time;
    world->player = snapshot->player;
    world->coins = snapshot->coins;
    movers_unpack(&world->movers, next_movers(history, level), level);
    return true;
}
