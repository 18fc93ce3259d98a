#include "copy_pool.h"

#include "heap.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNKNOWN_STATE_BYTES = 128 << 10,
    SLOT_OVERHEAD_BYTES = 128,
    MOST_SLOTS = 1 << 14 // for each copy
};

CopyPool *copy_pool_new(BlackBox *box, SearchLimits limits)
{
    const GameInfo *info = &box->info;
    box->info.controls = game_info_find_controls(info);
    CopyPool *pool = heap_alloc(1, sizeof *pool);
    pool->setup.box = box;
    pool->setup.limits = limits;
    pool->setup.may_save = info->can_save;
    pool->info = info;
    pool->count = (int)clamp(limits.threads, 1, box->most_copies);
    pool->threads = thread_pool_new(pool->count - 1);

    size_t slot_bytes =
        (info->state_size ? info->state_size : UNKNOWN_STATE_BYTES) + SLOT_OVERHEAD_BYTES;
    size_t slots = info->can_save ? limits.most_bytes / 2 / slot_bytes / (size_t)pool->count : 0;
    slots = slots < MOST_SLOTS ? slots : MOST_SLOTS;
    pool->spare_bytes = limits.most_bytes - slots * slot_bytes * (size_t)pool->count;
    pool->drivers = heap_alloc((size_t)pool->count, sizeof *pool->drivers);
    for (int i = 0; i < pool->count; i++) {
        pool->drivers[i] = driver_new(&pool->setup, i, (int)slots);
    }
    return pool;
}

static void free_driver(void *argument, int index, Driver *driver)
{
    (void)argument;
    (void)index;
    driver_free(driver);
}

bool copy_pool_free(CopyPool *pool, Problems *problems)
{
    bool ok = true;
    for (int i = 0; i < pool->count && ok; i++) {
        ok = pool->drivers[i].problems.errors == 0;
        problems_repeat(problems, &pool->drivers[i].problems);
    }
    copy_pool_share(pool, pool->count, free_driver, NULL);
    thread_pool_free(pool->threads);
    free(pool->drivers);
    free(pool);
    return ok;
}

void copy_pool_set_values(CopyPool *pool, const double *values)
{
    pool->setup.values = values;
    pool->setup.values_hash = hash_start(0);
    for (int i = 0; values && i < pool->info->key_count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        pool->setup.values_hash = hash_mix(pool->setup.values_hash, bits ^ (bits >> 32));
    }
}

void copy_pool_forget(CopyPool *pool)
{
    for (int i = 0; i < pool->count; i++) {
        slot_cache_forget(&pool->drivers[i].slots);
        pool->drivers[i].path = 0;
    }
}

typedef struct {
    CopyPool *pool;
    int count;
    DriverTask *task;
    void *argument;
} SharedTask;

static void run_share(void *shared_task, int driver, int worker)
{
    (void)worker;
    const SharedTask *shared = shared_task;
    for (int index = driver; index < shared->count; index += shared->pool->count) {
        shared->task(shared->argument, index, &shared->pool->drivers[driver]);
    }
}

void copy_pool_share(CopyPool *pool, int count, DriverTask *task, void *argument)
{
    SharedTask shared = {pool, count, task, argument};
    thread_pool_start(pool->threads, (int)min_of(count, pool->count), run_share, &shared);
    thread_pool_finish(pool->threads);
}

bool copy_pool_has_stopped(const CopyPool *pool)
{
    const atomic_bool *cancel = pool->setup.limits.cancel;
    return atomic_load(&pool->setup.has_failed) || (cancel && atomic_load(cancel));
}

bool copy_pool_is_late(const CopyPool *pool)
{
    double deadline = pool->setup.limits.deadline;
    return deadline > 0 && system_seconds() > deadline;
}
