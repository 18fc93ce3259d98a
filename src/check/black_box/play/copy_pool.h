// The running copies of one black box, a driver for each core.
#pragma once

#include "driver.h"
#include "thread_pool.h"

typedef struct {
    DriverSetup setup;
    const GameInfo *info;
    Driver *drivers;
    int count;
    ThreadPool *threads;
    size_t spare_bytes; // of the limit, once the saved states have their share
} CopyPool;

CopyPool *copy_pool_new(BlackBox *box, SearchLimits limits);

// Ends every copy. False, with its error, if one has failed.
bool copy_pool_free(CopyPool *pool, Problems *problems);

// For every reset from now on. They must last until the next call.
void copy_pool_set_values(CopyPool *pool, const double *values);

// Forgets what the copies have played and saved, so that what comes next owes nothing to it.
void copy_pool_forget(CopyPool *pool);

// Calls `task` once for each index, on all the drivers at once. They are dealt out in turn, so each
// driver gets the same ones on every run.
typedef void DriverTask(void *argument, int index, Driver *driver);
void copy_pool_share(CopyPool *pool, int count, DriverTask *task, void *argument);

// A copy has failed, or the user has interrupted; so nothing more can be played.
bool copy_pool_has_stopped(const CopyPool *pool);
bool copy_pool_is_late(const CopyPool *pool); // for the deadline

static inline bool copy_pool_may_go_on(const CopyPool *pool)
{
    return !copy_pool_has_stopped(pool) && !copy_pool_is_late(pool);
}

// Whether each try takes long: the game is slow, or has to be replayed from its start.
static inline bool copy_pool_is_costly(const CopyPool *pool)
{
    return pool->info->is_slow || !pool->setup.may_save;
}

static inline int ticks_in(const GameInfo *info, double seconds)
{
    return (int)ceil(seconds * info->tick_rate);
}
