#include "batch.h"

#include "geometry.h"
#include "heap.h"
#include "thread.h"
#include "thread_pool.h"

#include <stdlib.h>

enum { LEAST_SHARE_MIB = 4, MOST_THREADS = 64 };

struct Batch {
    BatchPlan plan;
    Share share, all;
    ThreadPool *pool;

    Mutex *lock; // guards all below
    bool *ended;
    int next_job, ended_count;
    int running;
    int wanting_all; // jobs that wait for all the memory, or have it; no other starts meanwhile
};

// This and the next are called with the lock held.
static bool run_job(Batch *batch, int job, Share share)
{
    batch->running++;
    mutex_unlock(batch->lock);
    bool ended = batch->plan.run(batch->plan.context, job, share);
    mutex_lock(batch->lock);
    batch->running--;
    return ended;
}

static void run_alone(Batch *batch, int job)
{
    batch->wanting_all++;
    while (batch->running > 0) {
        mutex_wait(batch->lock);
    }
    run_job(batch, job, batch->all);
    batch->wanting_all--;
}

// Each of the pool's tasks does the next job, so that they start in order.
static void do_next_job(void *argument, int index, int worker)
{
    (void)index;
    (void)worker;
    Batch *batch = argument;
    mutex_lock(batch->lock);
    while (batch->wanting_all > 0) {
        mutex_wait(batch->lock);
    }
    if (batch->next_job < batch->plan.job_count) {
        int job = batch->next_job++;
        if (!run_job(batch, job, batch->share)) {
            run_alone(batch, job);
        }
        batch->ended[job] = true;
        batch->ended_count++;
        mutex_wake(batch->lock);
    }
    mutex_unlock(batch->lock);
}

Batch *batch_start(BatchPlan plan)
{
    int threads = (int)clamp(plan.threads, 1, MOST_THREADS);
    double shares = (double)(plan.most_bytes >> 20) / LEAST_SHARE_MIB;
    double useful = min_of(min_of(plan.job_count, plan.most_at_once), shares);
    int at_once = (int)clamp(useful, 1, threads);

    Batch *batch = heap_alloc(1, sizeof *batch);
    *batch = (Batch){.plan = plan,
                     .share = {plan.most_bytes / (size_t)at_once, threads / at_once, at_once == 1},
                     .all = {plan.most_bytes, threads, true},
                     .pool = thread_pool_new(at_once),
                     .lock = mutex_new(),
                     .ended = heap_alloc((size_t)plan.job_count, sizeof(bool))};
    if (!thread_pool_start(batch->pool, plan.job_count, do_next_job, batch)) {
        thread_pool_finish(batch->pool);
    }
    return batch;
}

bool batch_has_ended(Batch *batch, int job)
{
    mutex_lock(batch->lock);
    bool ended = batch->ended[job];
    mutex_unlock(batch->lock);
    return ended;
}

int batch_ended_count(Batch *batch)
{
    mutex_lock(batch->lock);
    int count = batch->ended_count;
    mutex_unlock(batch->lock);
    return count;
}

void batch_end(Batch *batch)
{
    mutex_lock(batch->lock);
    batch->next_job = batch->plan.job_count;
    mutex_unlock(batch->lock);
    thread_pool_finish(batch->pool);
    thread_pool_free(batch->pool);
    mutex_free(batch->lock);
    free(batch->ended);
    free(batch);
}
