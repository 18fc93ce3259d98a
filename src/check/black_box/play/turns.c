#include "turns.h"

#include "heap.h"
#include "thread.h"

#include <stdlib.h>

struct Turns {
    Mutex *lock;
    int64_t *clocks;
    bool *is_waiting;
    int count;
};

Turns *turns_new(int count)
{
    Turns *turns = heap_alloc(1, sizeof *turns);
    *turns = (Turns){mutex_new(), heap_alloc((size_t)count, sizeof(int64_t)),
                     heap_alloc((size_t)count, sizeof(bool)), count};
    return turns;
}

void turns_free(Turns *turns)
{
    mutex_free(turns->lock);
    free(turns->clocks);
    free(turns->is_waiting);
    free(turns);
}

static int whose_turn(const Turns *turns)
{
    int earliest = 0;
    for (int i = 1; i < turns->count; i++) {
        earliest = turns->clocks[i] < turns->clocks[earliest] ? i : earliest;
    }
    return earliest;
}

void turns_wait(Turns *turns, int who)
{
    mutex_lock(turns->lock);
    turns->is_waiting[who] = true;
    while (whose_turn(turns) != who) {
        mutex_wait(turns->lock);
    }
    turns->is_waiting[who] = false;
    mutex_unlock(turns->lock);
}

void turns_advance(Turns *turns, int who, int64_t work)
{
    mutex_lock(turns->lock);
    turns->clocks[who] += work;
    if (turns->is_waiting[whose_turn(turns)]) {
        mutex_wake(turns->lock);
    }
    mutex_unlock(turns->lock);
}

void turns_leave(Turns *turns, int who)
{
    turns_advance(turns, who, INT64_MAX / 2);
}
