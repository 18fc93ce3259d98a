// The frame's side of the checker. The frame and the study each have a question and results of
// their own, and leave copies for the other in a letter box. The frame only ever tries the lock,
// and comes back later if it is taken, so it cannot be held up by a thread that has lost its core.
#include "heap.h"
#include "study.h"
#include "system.h"
#include "thread.h"

#include <stdlib.h>

struct Checker {
    Study *study; // the thread's alone, if there is one
    Thread *thread;
    bool started;

    // The frame's.
    Question question;
    CheckResults results;
    bool knows_level, must_post;
    int holds;

    Mutex *lock; // guards the letter box, which is all below
    atomic_bool has_question, stopping;
    bool has_answer;
    Question posted;
    CheckResults answer; // to that
};

// A field is large, so it is handed over, and only when it is new.
static void pass_results(CheckResults *to, CheckResults *from)
{
    Field kept = to->reached;
    *to = *from;
    if (from->reached.visits) {
        field_free(&kept);
    } else {
        to->reached = kept;
    }
    from->reached = (Field){0};
}

// False if there is nothing left to do.
static bool work_a_slice(Checker *checker)
{
    if (atomic_load(&checker->has_question)) {
        Question question = {0};
        mutex_lock(checker->lock);
        question_copy(&question, &checker->posted);
        atomic_store(&checker->has_question, false);
        mutex_unlock(checker->lock);
        study_take(checker->study, &question);
        question_free(&question);
    }
    Study *study = checker->study;
    if (study->results.settled) {
        return false;
    }
    if (study_go_on(study)) {
        mutex_lock(checker->lock);
        if (question_is_same(&study->question, &checker->posted)) {
            pass_results(&checker->answer, &study->results);
            checker->answer.settled &= !atomic_load(&checker->has_question);
            checker->has_answer = true;
        }
        mutex_unlock(checker->lock);
    }
    return true;
}

static void work(void *argument)
{
    Checker *checker = argument;
    thread_lower_priority();
    mutex_lock(checker->lock);
    while (!atomic_load(&checker->stopping)) {
        if (!atomic_load(&checker->has_question)) {
            mutex_wait(checker->lock);
            continue;
        }
        mutex_unlock(checker->lock);
        while (!atomic_load(&checker->stopping) && work_a_slice(checker)) {
        }
        mutex_lock(checker->lock);
    }
    mutex_unlock(checker->lock);
}

void checker_work(Checker *checker, double seconds)
{
    double end = system_seconds() + seconds;
    while (!checker->thread && work_a_slice(checker) && system_seconds() < end) {
    }
}

static void visit_letter_box(Checker *checker)
{
    if (!mutex_try_lock(checker->lock)) {
        return;
    }
    if (!question_is_same(&checker->question, &checker->posted)) {
        field_free(&checker->answer.reached);
    } else if (checker->has_answer) {
        pass_results(&checker->results, &checker->answer);
    }
    checker->has_answer = false;
    if (checker->must_post) {
        checker->must_post = checker->results.settled = false;
        question_copy(&checker->posted, &checker->question);
        atomic_store(&checker->has_question, true);
        mutex_wake(checker->lock);
    }
    mutex_unlock(checker->lock);
}

void checker_ask(Checker *checker, const LevelFile *file, const Tuning *tuning,
                 const KnobsInSight *sight)
{
    static const KnobsInSight NONE = {.moved = NO_KNOB};
    sight = sight ? sight : &NONE;
    Question *question = &checker->question;
    Question old = *question; // for its numbers
    if (!checker->knows_level) {
        checker->knows_level = true;
        question_set_level(question, file);
    }
    question_set_tuning(question, tuning, sight->moved);
    bool is_new = !question_is_same(question, &old);
    if (is_new) {
        results_outdate(&checker->results, question, &old);
    }
    if (question_set_sight(question, sight) || is_new) {
        checker->must_post = true;
        checker->results.settled = false;
    }
    if (checker->must_post) {
        visit_letter_box(checker);
    }
    if (!checker->started) {
        checker->started = true;
        checker->thread = thread_start(work, checker);
    }
}

void checker_forget(Checker *checker)
{
    checker->knows_level = false;
}

const CheckResults *checker_hold(Checker *checker)
{
    if (checker->holds++ == 0) {
        visit_letter_box(checker);
    }
    return &checker->results;
}

void checker_release(Checker *checker)
{
    checker->holds--;
}

Checker *checker_new(const Folders *folders, const Names *pack)
{
    Checker *checker = heap_alloc(1, sizeof *checker);
    checker->question.pack = checker->results.pack = pack;
    checker->study = study_new(folders);
    checker->lock = mutex_new();
    return checker;
}

void checker_use_no_thread(Checker *checker)
{
    checker->started = true;
}

void checker_free(Checker *checker)
{
    if (!checker) {
        return;
    }
    mutex_lock(checker->lock);
    atomic_store(&checker->stopping, true);
    mutex_wake(checker->lock);
    mutex_unlock(checker->lock);
    thread_join(checker->thread);

    study_free(checker->study);
    question_free(&checker->question);
    question_free(&checker->posted);
    field_free(&checker->results.reached);
    field_free(&checker->answer.reached);
    mutex_free(checker->lock);
    free(checker);
}
