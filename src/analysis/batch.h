// Searches several levels at once, on several threads, within one memory limit. What it finds does
// not depend on how many threads there are.
#pragma once

#include "search.h"
#include "thread.h"

typedef struct {
    const Level *level;
    Tuning tuning;
    const Script *hint; // may be NULL
    Finding finding;
    double seconds;
} BatchJob;

enum { BATCH_MOST_THREADS = 64 };

typedef struct {
    BatchJob *jobs;
    int job_count;
    SearchLimits limits; // the memory is for all threads together
    int thread_count;
    double (*clock)(void);

    atomic_int next_job, jobs_done;
    atomic_bool finished;
    Thread *leader;
} Batch;

// The caller fills in the first five members, and zeroes the rest. Where no thread can be
// started, this does all the work before it returns.
void batch_start(Batch *batch);

// Waits for the end. Until then only `jobs_done` and `finished` may be read.
void batch_join(Batch *batch);
