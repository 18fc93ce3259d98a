#include "crew.h"

#include "heap.h"
#include "thread.h"

#include <stdbool.h>
#include <stdlib.h>

struct Crew {
    Thread **helpers;
    int helper_count;

    Mutex *lock; // guards all below
    void (*task)(void *argument, int index);
    void *argument;
    int count, taken, done;
    bool stopping;
};

// Call with the lock held.
static void take_tasks(Crew *crew)
{
    while (crew->taken < crew->count) {
        int index = crew->taken++;
        mutex_unlock(crew->lock);
        crew->task(crew->argument, index);
        mutex_lock(crew->lock);
        if (++crew->done == crew->count) {
            mutex_wake(crew->lock);
        }
    }
}

static void help(void *argument)
{
    Crew *crew = argument;
    mutex_lock(crew->lock);
    for (take_tasks(crew); !crew->stopping; take_tasks(crew)) {
        mutex_wait(crew->lock);
    }
    mutex_unlock(crew->lock);
}

Crew *crew_new(int size)
{
    Crew *crew = heap_alloc(1, sizeof *crew);
    crew->lock = mutex_new();
    crew->helpers = heap_alloc((size_t)size, sizeof(Thread *));
    while (crew->helper_count + 1 < size) {
        crew->helpers[crew->helper_count++] = thread_start(help, crew);
    }
    return crew;
}

void crew_free(Crew *crew)
{
    mutex_lock(crew->lock);
    crew->stopping = true;
    mutex_wake(crew->lock);
    mutex_unlock(crew->lock);
    for (int i = 0; i < crew->helper_count; i++) {
        thread_join(crew->helpers[i]);
    }
    mutex_free(crew->lock);
    free(crew->helpers);
    free(crew);
}

void crew_run(Crew *crew, int count, void (*task)(void *argument, int index), void *argument)
{
    mutex_lock(crew->lock);
    crew->task = task;
    crew->argument = argument;
    crew->count = count;
    crew->taken = crew->done = 0;
    if (count > 1) {
        mutex_wake(crew->lock);
    }
    take_tasks(crew);
    while (crew->done < count) {
        mutex_wait(crew->lock);
    }
    mutex_unlock(crew->lock);
}
