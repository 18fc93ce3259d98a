// Threads, where the system has them.
#pragma once

#include <stdbool.h>

typedef struct Thread Thread;

// NULL if no thread can be started, as in a browser. The caller must then do without.
Thread *thread_start(void (*run)(void *argument), void *argument);

// Waits for the thread to end, and frees it. Takes NULL.
void thread_join(Thread *thread);

// Guards what threads share, and lets one sleep until another has changed it.
typedef struct Mutex Mutex;

Mutex *mutex_new(void);
void mutex_free(Mutex *mutex);
void mutex_lock(Mutex *mutex);
bool mutex_try_lock(Mutex *mutex); // false, at once, if another thread has it
void mutex_unlock(Mutex *mutex);

// Call both with the mutex locked. A wait unlocks it meanwhile, and may end for no reason.
void mutex_wait(Mutex *mutex);
void mutex_wake(Mutex *mutex);
