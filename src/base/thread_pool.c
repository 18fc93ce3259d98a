#include "thread_pool.h"

#include "heap.h"
#include "thread.h"

#include <stdlib.h>

struct ThreadPool {
    Thread **threads;
    int thread_count;

    Mutex *lock; // guards all below
    int workers; // that have taken a number
    PoolTask *task;
    void *argument;
    int count, taken, done;
    bool stopping;
};

// Call with the lock held.
static void take_tasks(ThreadPool *pool, int worker)
{
    while (pool->taken < pool->count) {
        int index = pool->taken++;
        mutex_unlock(pool->lock);
        pool->task(pool->argument, index, worker);
        mutex_lock(pool->lock);
        if (++pool->done == pool->count) {
            mutex_wake(pool->lock);
        }
    }
}

static void work(void *argument)
{
    ThreadPool *pool = argument;
    mutex_lock(pool->lock);
    int worker = ++pool->workers;
    for (take_tasks(pool, worker); !pool->stopping; take_tasks(pool, worker)) {
        mutex_wait(pool->lock);
    }
    mutex_unlock(pool->lock);
}

ThreadPool *thread_pool_new(int threads)
{
    ThreadPool *pool = heap_alloc(1, sizeof *pool);
    pool->lock = mutex_new();
    pool->threads = heap_alloc((size_t)threads, sizeof(Thread *));
    for (Thread *thread; pool->thread_count < threads && (thread = thread_start(work, pool));) {
        pool->threads[pool->thread_count++] = thread;
    }
    return pool;
}

void thread_pool_free(ThreadPool *pool)
{
    mutex_lock(pool->lock);
    pool->stopping = true;
    mutex_wake(pool->lock);
    mutex_unlock(pool->lock);
    for (int i = 0; i < pool->thread_count; i++) {
        thread_join(pool->threads[i]);
    }
    mutex_free(pool->lock);
    free(pool->threads);
    free(pool);
}

bool thread_pool_start(ThreadPool *pool, int count, PoolTask *task, void *argument)
{
    mutex_lock(pool->lock);
    pool->task = task;
    pool->argument = argument;
    pool->count = count;
    pool->taken = pool->done = 0;
    mutex_wake(pool->lock);
    mutex_unlock(pool->lock);
    return pool->thread_count > 0;
}

void thread_pool_finish(ThreadPool *pool)
{
    mutex_lock(pool->lock);
    take_tasks(pool, 0);
    while (pool->done < pool->count) {
        mutex_wait(pool->lock);
    }
    mutex_unlock(pool->lock);
}
