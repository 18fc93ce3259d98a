// Threads that share out a list of tasks, again and again, without being started each time.
#pragma once

typedef struct Crew Crew;

// `size` counts the calling thread. Where no thread can be started, that one does all the work.
Crew *crew_new(int size);
void crew_free(Crew *crew);

// Calls `task` once for each index below `count`, in any order, and returns when all are done.
void crew_run(Crew *crew, int count, void (*task)(void *argument, int index), void *argument);
