#include "batch.h"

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

static void work(void *argument)
{
    Batch *batch = argument;
    for (int index; (index = atomic_fetch_add(&batch->next_job, 1)) < batch->job_count;) {
        run_job(batch, &batch->jobs[index], batch->thread_count);
        atomic_fetch_add(&batch->jobs_done, !needs_all_memory(batch, &batch->jobs[index]));
    }
}

static void lead(void *argument)
{
    Batch *batch = argument;
    Thread *helpers[BATCH_MOST_THREADS] = {0};
    for (int i = 1; i < batch->thread_count; i++) {
        helpers[i] = thread_start(work, batch);
    }
    work(batch);
    for (int i = 1; i < batch->thread_count; i++) {
        thread_join(helpers[i]);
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
}

void batch_start(Batch *batch)
{
    double shares = (double)(batch->limits.most_bytes >> 20) / LEAST_SHARE_MIB;
    double useful = min_of(min_of(batch->job_count, shares), BATCH_MOST_THREADS);
    batch->thread_count = (int)max_of(min_of(batch->thread_count, useful), 1);
    batch->leader = thread_start(lead, batch);
    if (!batch->leader) {
        lead(batch);
    }
}

void batch_join(Batch *batch)
{
    thread_join(batch->leader);
}
