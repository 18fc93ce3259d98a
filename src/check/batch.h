// Runs many jobs on several threads within one memory limit. Each starts with a share of the memory
// and, if it outgrows that, is run again alone with all of it. What a job finds therefore does not
// depend on how many threads there are.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t bytes;
    int threads;
    bool is_all; // there is no more to ask for
} Share;

typedef struct {
    int job_count;
    int threads, most_at_once;
    size_t most_bytes;

    // Called on any thread, and started in order. Returns false to be called again with everything.
    bool (*run)(void *context, int job, Share share);
    void *context;
} BatchPlan;

typedef struct Batch Batch;

// Where no thread can be started, this does all the work before it returns.
Batch *batch_start(BatchPlan plan);

// Once this is true, whatever the job wrote may be read.
bool batch_has_ended(Batch *batch, int job);
int batch_ended_count(Batch *batch);

// Starts no more jobs, waits for those that are running, and frees the batch.
void batch_end(Batch *batch);
