#include "batch.h"

#include <stdlib.h>

enum { LEAST_SHARE_MIB = 4 };

static void run_job(const Batch *batch, BatchJob *job, int sharers)
{
    SearchLimits limits = batch->limits;
    limits.most_bytes /= (size_t)sharers;
    double start = batch->clock();
    job->finding = search_level(job->level, &job->tuning, job->hint, limits);
    job->seconds += batch->clock() - start;
}

static bool needs_all_memory(const Batch *batch, const BatchJob *job)
{
    return job->finding.out_of_memory && batch->thread_count > 1;
}

static void *work(void *argument)
{
    Batch *batch = argument;
    for (int index; (index = atomic_fetch_add(&batch->next_job, 1)) < batch->job_count;) {
        run_job(batch, &batch->jobs[index], batch->thread_count);
        atomic_fetch_add(&batch->jobs_done, !needs_all_memory(batch, &batch->jobs[index]));
    }
    return NULL;
}

static void *lead(void *argument)
{
    Batch *batch = argument;
    pthread_t helpers[BATCH_MOST_THREADS];
    int started = 0;
    while (started + 1 < batch->thread_count &&
           pthread_create(&helpers[started], NULL, work, batch) == 0) {
        started++;
    }
    work(batch);
    for (int i = 0; i < started; i++) {
        pthread_join(helpers[i], NULL);
    }

    // A search that outgrew its share gets the whole of the memory, alone, just as it would have
    // on one thread.
    for (BatchJob *job = batch->jobs; job < batch->jobs + batch->job_count; job++) {
        if (needs_all_memory(batch, job)) {
            finding_free(&job->finding);
            run_job(batch, job, 1);
            atomic_fetch_add(&batch->jobs_done, 1);
        }
    }
    atomic_store(&batch->finished, true);
    return NULL;
}

void batch_start(Batch *batch)
{
    double shares = (double)(batch->limits.most_bytes >> 20) / LEAST_SHARE_MIB;
    double useful = min_of(min_of(batch->job_count, shares), BATCH_MOST_THREADS);
    batch->thread_count = (int)max_of(min_of(batch->thread_count, useful), 1);
    if (pthread_create(&batch->leader, NULL, lead, batch) != 0) {
        abort(); // as when memory runs out
    }
}

void batch_join(Batch *batch)
{
    pthread_join(batch->leader, NULL);
}
