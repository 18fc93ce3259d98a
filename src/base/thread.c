#include "thread.h"

#include "heap.h"

#include <pthread.h>
#include <stdlib.h>

struct Thread {
    pthread_t id;
    void (*run)(void *argument);
    void *argument;
};

struct Mutex {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static void *run_thread(void *argument)
{
    const Thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

Thread *thread_start(void (*run)(void *argument), void *argument)
{
    Thread *thread = heap_alloc(1, sizeof *thread);
    *thread = (Thread){.run = run, .argument = argument};
    if (pthread_create(&thread->id, NULL, run_thread, thread) != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread)
{
    if (thread) {
        pthread_join(thread->id, NULL);
        free(thread);
    }
}

Mutex *mutex_new(void)
{
    Mutex *mutex = heap_alloc(1, sizeof *mutex);
    pthread_mutex_init(&mutex->lock, NULL);
    pthread_cond_init(&mutex->changed, NULL);
    return mutex;
}

void mutex_free(Mutex *mutex)
{
    pthread_cond_destroy(&mutex->changed);
    pthread_mutex_destroy(&mutex->lock);
    free(mutex);
}

void mutex_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->lock);
}

bool mutex_try_lock(Mutex *mutex)
{
    return pthread_mutex_trylock(&mutex->lock) == 0;
}

void mutex_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->lock);
}

void mutex_wait(Mutex *mutex)
{
    pthread_cond_wait(&mutex->changed, &mutex->lock);
}

void mutex_wake(Mutex *mutex)
{
    pthread_cond_broadcast(&mutex->changed);
}
