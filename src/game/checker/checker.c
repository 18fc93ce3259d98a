// The frame's side of the checker, and the thread that works on the other side of its letter box.
#include "heap.h"
#include "letter_box.h"
#include "study.h"
#include "system.h"

#include <stdlib.h>

struct LiveChecker {
    Study *study; // the thread's alone, if there is one
    Thread *thread;
    bool started;
    atomic_bool stopping;
    LetterBox box;

    // The frame's.
    Question question;
    CheckResults results;
    bool knows_level;
    int holds;
};

// False if there is nothing left to do.
static bool work_a_slice(LiveChecker *checker)
{
    Study *study = checker->study;
    Question question = {0};
    if (letter_box_take_question(&checker->box, &question)) {
        study_take(study, &question);
        question_free(&question);
    }
    if (study->results.settled) {
        return false;
    }
    if (study_go_on(study)) {
        letter_box_put_answer(&checker->box, &study->question, &study->results);
    }
    return true;
}

static void work(void *argument)
{
    LiveChecker *checker = argument;
    LetterBox *box = &checker->box;
    thread_lower_priority();
    mutex_lock(box->lock);
    while (!atomic_load(&checker->stopping)) {
        if (!atomic_load(&box->has_question)) {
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
        question->edition++;
        checker->results.settled = false;
        letter_box_visit(&checker->box, question, &checker->results);
    }
    if (!checker->started) {
        checker->started = true;
        checker->thread = thread_start(work, checker);
    }
}

void live_checker_forget(LiveChecker *checker)
{
    checker->knows_level = false;
}

const CheckResults *live_checker_hold(LiveChecker *checker)
{
    if (checker->holds++ == 0) {
        letter_box_visit(&checker->box, &checker->question, &checker->results);
    }
    return &checker->results;
}

void live_checker_release(LiveChecker *checker)
{
    checker->holds--;
}

LetterBox *checker_letter_box(LiveChecker *checker)
{
    return &checker->box;
}

LiveChecker *live_checker_new(const Folders *folders, const Names *pack)
{
    LiveChecker *checker = heap_alloc(1, sizeof *checker);
    checker->question.pack = checker->box.question.pack = checker->results.pack = pack;
    checker->study = study_new(folders);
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

    study_free(checker->study);
    question_free(&checker->question);
    field_free(&checker->results.reached);
    letter_box_free(&checker->box);
    free(checker);
}
