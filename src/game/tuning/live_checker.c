// The frame's side of the checker, and the thread that works on the other side of its mailbox.
#include "live_checker.h"

#include "heap.h"
#include "live_checker/mailbox.h"
#include "live_checker/pack_check.h"
#include "system.h"

#include <stdlib.h>

struct LiveChecker {
    PackCheck *pack_check; // the thread's alone, if there is one
    Thread *thread;
    bool started;
    atomic_bool stopping;
    Mailbox box;

    // The frame's.
    CheckRequest request;
    CheckResults results;
    Tuning in_file;
    bool knows_level, has_in_file;
    int holds;
};

// False if there is nothing left to do.
static bool work_a_slice(LiveChecker *checker)
{
    PackCheck *pack_check = checker->pack_check;
    CheckRequest request = {0};
    if (mailbox_take_request(&checker->box, &request)) {
        pack_check_take(pack_check, &request);
        check_request_free(&request);
    }
    if (pack_check->results.settled) {
        return false;
    }
    if (pack_check_go_on(pack_check)) {
        mailbox_put_answer(&checker->box, &pack_check->request, &pack_check->results);
    }
    return true;
}

static void work(void *argument)
{
    LiveChecker *checker = argument;
    Mailbox *box = &checker->box;
    system_lower_thread_priority();
    mutex_lock(box->lock);
    while (!atomic_load(&checker->stopping)) {
        if (!atomic_load(&box->has_request)) {
            mutex_wait(box->lock);
            continue;
        }
        mutex_unlock(box->lock);
        while (!atomic_load(&checker->stopping) && work_a_slice(checker)) {
        }
        mutex_lock(box->lock);
    }
    mutex_unlock(box->lock);
}

bool live_checker_work(LiveChecker *checker, double seconds)
{
    double end = system_seconds() + seconds;
    while (!checker->thread && work_a_slice(checker)) {
        if (system_seconds() >= end) {
            return true;
        }
    }
    return false;
}

void live_checker_ask(LiveChecker *checker, const LevelFile *file, const Tuning *tuning,
                      const KnobsInSight *sight)
{
    static const KnobsInSight NONE = {.moved = NO_KNOB};
    sight = sight ? sight : &NONE;
    CheckRequest *request = &checker->request;
    CheckRequest old = *request; // for its numbers
    if (!checker->knows_level) {
        checker->knows_level = true;
        check_request_set_level(request, file);
        if (request->level_count == 1 || old.level_count <= 1) { // it is another tuning file
            request->first_tuning = checker->has_in_file ? checker->in_file : *tuning;
        }
    }
    check_request_set_tuning(request, tuning, sight->moved);
    bool is_new = !check_request_is_same(request, &old);
    if (is_new) {
        check_results_outdate(&checker->results, request, &old);
    }
    if (check_request_set_sight(request, sight) || is_new) {
        request->edition++;
        checker->results.settled = false;
        mailbox_visit(&checker->box, request, &checker->results);
    }
    if (!checker->started) {
        checker->started = true;
        checker->thread = thread_start(work, checker);
    }
}

void live_checker_forget(LiveChecker *checker, const Tuning *in_file)
{
    checker->has_in_file = in_file != NULL;
    if (in_file) {
        checker->in_file = *in_file;
    }
    checker->knows_level = false;
}

const CheckResults *live_checker_hold(LiveChecker *checker)
{
    if (checker->holds++ == 0) {
        mailbox_visit(&checker->box, &checker->request, &checker->results);
    }
    return &checker->results;
}

void live_checker_release(LiveChecker *checker)
{
    checker->holds--;
}

struct Mailbox *live_checker_mailbox(LiveChecker *checker)
{
    return &checker->box;
}

LiveChecker *live_checker_new(const Folders *folders, const Names *pack)
{
    LiveChecker *checker = heap_alloc(1, sizeof *checker);
    checker->request.pack = checker->box.request.pack = checker->results.pack = pack;
    checker->pack_check = pack_check_new(folders);
    checker->box.lock = mutex_new();
    return checker;
}

void live_checker_use_no_thread(LiveChecker *checker)
{
    checker->started = true;
}

void live_checker_free(LiveChecker *checker)
{
    if (!checker) {
        return;
    }
    mutex_lock(checker->box.lock);
    atomic_store(&checker->stopping, true);
    mutex_wake(checker->box.lock);
    mutex_unlock(checker->box.lock);
    thread_join(checker->thread);

    pack_check_free(checker->pack_check);
    check_request_free(&checker->request);
    field_free(&checker->results.reached);
    mailbox_free(&checker->box);
    free(checker);
}
