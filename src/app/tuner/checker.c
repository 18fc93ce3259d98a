#include "checker.h"

#include "heap.h"

#include <stdlib.h>

// Every level gets a quick look before any gets a long one, so that one broken level does not
// hold up the marks of the rest.
static const int64_t NODE_LIMITS[] = {400000, SEARCH_DEFAULT_NODES};
enum { MOST_MIB = 256 };

typedef struct {
    LevelFile file;
    bool loaded, usable;
    Script route; // the last one found, which a small change often leaves working
} Subject;

struct Checker {
    const Folders *folders;
    const Names *campaign;
    SDL_Thread *thread;
    Subject subjects[MOST_MARKS]; // the thread's alone
    atomic_bool cancel;

    SDL_mutex *lock; // guards all below
    SDL_cond *asked;
    bool pending, stopping, has_question;
    char *level; // set only when it has changed
    Tuning tuning;
    Checked checked;
};

static bool load_subject(const Checker *checker, Subject *subject, const char *name)
{
    if (!subject->loaded) {
        Problems ignored = {0};
        subject->loaded = true;
        subject->usable = level_file_load(&subject->file, name, checker->folders, &ignored) &&
                          subject->file.level.sets[BOXES_GOAL].count > 0;
        problems_free(&ignored);
    }
    return subject->usable;
}

static void unload_subject(Subject *subject)
{
    level_file_free(&subject->file);
    script_free(&subject->route);
    subject->loaded = subject->usable = false;
}

// Takes over the finding's field, if it is of the current level.
static void publish(Checker *checker, int index, Mark mark, Finding *finding, const Tuning *tuning)
{
    Vec route[ROUTE_POINTS];
    int route_count = index == 0 && mark == MARK_BEATABLE
                          ? route_points(&checker->subjects[0].file.level, tuning, &finding->route,
                                         route, ROUTE_POINTS)
                          : 0;
    SDL_LockMutex(checker->lock);
    Checked *checked = &checker->checked;
    if (!checker->pending) {
        checked->marks[index] = mark;
    }
    if (!checker->pending && index == 0) {
        Field old = checked->reached;
        checked->reached = finding->field;
        finding->field = old;
        checked->closest = finding->closest;
        checked->route_count = route_count;
        SDL_memcpy(checked->route, route, (size_t)route_count * sizeof *route);
    }
    SDL_UnlockMutex(checker->lock);
}

static Mark search_subject(Checker *checker, int index, const Tuning *tuning, int round)
{
    Subject *subject = &checker->subjects[index];
    Finding finding = {0};
    Mark mark = MARK_NO_GOAL;
    if (load_subject(checker, subject, index > 0 ? checker->campaign->items[index - 1] : NULL)) {
        SearchLimits limits = {NODE_LIMITS[round], (size_t)MOST_MIB << 20, &checker->cancel, NULL};
        finding = search_level(&subject->file.level, tuning, &subject->route, limits);
        const Mark MARKS[] = {
            [VERDICT_BEATABLE] = MARK_BEATABLE,
            [VERDICT_NOT_FOUND] = MARK_BROKEN,
            [VERDICT_OUT_OF_BUDGET] =
                round + 1 < COUNT_OF(NODE_LIMITS) ? MARK_WAITING : MARK_UNSURE,
            [VERDICT_CANCELLED] = MARK_WAITING,
        };
        mark = MARKS[finding.verdict];
    }
    publish(checker, index, mark, &finding, tuning);
    if (mark == MARK_BEATABLE) {
        Script old = subject->route;
        subject->route = finding.route;
        finding.route = old;
    }
    finding_free(&finding);
    return mark;
}

static void answer(Checker *checker, const Tuning *tuning, int count)
{
    Mark marks[MOST_MARKS] = {0};
    int twin =
        1 + names_find(checker->campaign, checker->subjects[0].file.name); // 0 if there is none
    for (int round = 0; round < COUNT_OF(NODE_LIMITS); round++) {
        for (int i = 0; i < count && !atomic_load(&checker->cancel); i++) {
            if (marks[i] == MARK_WAITING && (i == 0 || i != twin)) {
                marks[i] = search_subject(checker, i, tuning, round);
            }
            if (i == 0 && twin > 0 && twin < count) {
                publish(checker, twin, marks[0], NULL, tuning);
            }
        }
    }
}

static int work(void *argument)
{
    Checker *checker = argument;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    SDL_LockMutex(checker->lock);
    while (!checker->stopping) {
        if (!checker->pending) {
            SDL_CondWait(checker->asked, checker->lock);
            continue;
        }
        Tuning tuning = checker->tuning;
        int count = checker->checked.mark_count;
        char *level = checker->level;
        checker->level = NULL;
        checker->pending = false;
        atomic_store(&checker->cancel, false);
        SDL_UnlockMutex(checker->lock);

        if (level) {
            unload_subject(&checker->subjects[0]);
            load_subject(checker, &checker->subjects[0], level);
            free(level);
        }
        answer(checker, &tuning, count);
        SDL_LockMutex(checker->lock);
    }
    SDL_UnlockMutex(checker->lock);
    return 0;
}

Checker *checker_new(const Folders *folders, const Names *campaign)
{
    Checker *checker = heap_alloc(1, sizeof *checker);
    checker->folders = folders;
    checker->campaign = campaign;
    checker->lock = SDL_CreateMutex();
    checker->asked = SDL_CreateCond();
    checker->thread = SDL_CreateThread(work, "checker", checker);
    return checker;
}

// Call with the lock held.
static void wake(Checker *checker)
{
    checker->pending = true;
    atomic_store(&checker->cancel, true);
    SDL_CondSignal(checker->asked);
}

void checker_free(Checker *checker)
{
    if (!checker) {
        return;
    }
    SDL_LockMutex(checker->lock);
    checker->stopping = true;
    wake(checker);
    SDL_UnlockMutex(checker->lock);
    SDL_WaitThread(checker->thread, NULL);

    for (int i = 0; i < MOST_MARKS; i++) {
        unload_subject(&checker->subjects[i]);
    }
    field_free(&checker->checked.reached);
    SDL_DestroyCond(checker->asked);
    SDL_DestroyMutex(checker->lock);
    free(checker->level);
    free(checker);
}

void checker_ask(Checker *checker, const LevelFile *file, const Tuning *tuning)
{
    SDL_LockMutex(checker->lock);
    Checked *checked = &checker->checked;
    if (!checker->has_question) {
        free(checker->level);
        checker->level = heap_string(file->name);
        checked->mark_count =
            file->tuning_path ? 1 : SDL_min(1 + checker->campaign->count, MOST_MARKS);
    }
    if (!checker->has_question || !tuning_equal(&checker->tuning, tuning)) {
        checker->has_question = true;
        checker->tuning = *tuning;
        SDL_zeroa(checked->marks);
        checked->route_count = 0;
        field_free(&checked->reached);
        wake(checker);
    }
    SDL_UnlockMutex(checker->lock);
}

void checker_forget(Checker *checker)
{
    SDL_LockMutex(checker->lock);
    checker->has_question = false;
    SDL_UnlockMutex(checker->lock);
}

const Checked *checker_hold(Checker *checker)
{
    SDL_LockMutex(checker->lock);
    return &checker->checked;
}

void checker_release(Checker *checker)
{
    SDL_UnlockMutex(checker->lock);
}
