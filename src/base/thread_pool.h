// Threads that share out a list of tasks, again and again, without being started each time.
#pragma once

#include <stdbool.h>

typedef struct ThreadPool ThreadPool;

// `worker` tells the threads apart. The pool's own count from 1, and its owner's is 0.
typedef void PoolTask(void *argument, int index, int worker);

// Where threads cannot be started, as in a browser, the pool has none.
ThreadPool *thread_pool_new(int threads);
void thread_pool_free(ThreadPool *pool);

// Has the pool call `task` once for each index below `count`, and returns at once. False if it has
// no threads, so that nothing will happen before thread_pool_finish.
bool thread_pool_start(ThreadPool *pool, int count, PoolTask *task, void *argument);

// Helps with the tasks that are left, and returns when all are done.
void thread_pool_finish(ThreadPool *pool);
