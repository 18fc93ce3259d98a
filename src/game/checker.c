#include "checker.h"

#include "heap.h"
#include "thread.h"

#include <stdlib.h>
#include <string.h>

// Every level gets a quick look before any gets a long one, so that one broken level does not
// hold up the verdicts of the rest.
static const int64_t NODE_LIMITS[] = {400000, SEARCH_DEFAULT_NODES};
enum { MOST_MIB = 256 };

typedef struct {
    LevelFile file;
    bool loaded, usable;
    Script route; // the last one found, which a small change often leaves working
} CheckedLevel;

struct Checker {
    const Folders *folders;
    const Names *rooms, *campaign;
    Thread *thread;
    CheckedLevel levels[MOST_VERDICTS]; // the thread's alone
    const Names *pack;                  // of those; the thread's too
    atomic_bool cancel;

    Mutex *lock; // guards all below
    bool pending, stopping, has_question;
    char *level, *legend; // set only when the level has changed
    Tuning tuning;
    CheckResults results;
};

static bool load_copy(const Checker *checker, CheckedLevel *copy, const char *name,
                      const char *legend)
{
    if (!copy->loaded) {
        Problems ignored = {0};
        copy->loaded = true;
        copy->usable =
            level_file_load_with(&copy->file, name, legend, 0, checker->folders, &ignored) &&
            copy->file.level.sets[BOXES_GOAL].count > 0;
        problems_free(&ignored);
    }
    return copy->usable;
}

static void unload_copy(CheckedLevel *copy)
{
    level_file_free(&copy->file);
    script_free(&copy->route);
    copy->loaded = copy->usable = false;
}

// Takes over the finding's field, if it is of the current level.
static void publish(Checker *checker, int index, LevelVerdict verdict, Finding *finding,
                    const Tuning *tuning)
{
    Vec route[ROUTE_POINTS];
    int route_count = index == 0 && verdict == LEVEL_BEATABLE
                          ? route_points(&checker->levels[0].file.level, tuning, &finding->route,
                                         route, ROUTE_POINTS)
                          : 0;
    mutex_lock(checker->lock);
    CheckResults *results = &checker->results;
    if (!checker->pending) {
        results->verdicts[index] = verdict;
    }
    if (!checker->pending && index == 0) {
        Field old = results->reached;
        results->reached = finding->field;
        finding->field = old;
        results->closest = finding->closest;
        results->route_count = route_count;
        memcpy(results->route, route, (size_t)route_count * sizeof *route);
    }
    mutex_unlock(checker->lock);
}

static LevelVerdict search_copy(Checker *checker, int index, const Tuning *tuning, int round)
{
    CheckedLevel *copy = &checker->levels[index];
    Finding finding = {0};
    LevelVerdict verdict = LEVEL_NO_GOAL;
    if (load_copy(checker, copy, index > 0 ? checker->pack->items[index - 1] : NULL, NULL)) {
        level_file_place_spawn(&copy->file, tuning);
        SearchLimits limits = {NODE_LIMITS[round], (size_t)MOST_MIB << 20, &checker->cancel, NULL};
        finding = search_level(&copy->file.level, tuning, &copy->route, limits);
        const LevelVerdict VERDICTS[] = {
            [VERDICT_BEATABLE] = LEVEL_BEATABLE,
            [VERDICT_NOT_FOUND] = LEVEL_BROKEN,
            [VERDICT_OUT_OF_BUDGET] =
                round + 1 < COUNT_OF(NODE_LIMITS) ? LEVEL_WAITING : LEVEL_UNSURE,
            [VERDICT_CANCELLED] = LEVEL_WAITING,
        };
        verdict = VERDICTS[finding.verdict];
    }
    publish(checker, index, verdict, &finding, tuning);
    if (verdict == LEVEL_BEATABLE) {
        Script old = copy->route;
        copy->route = finding.route;
        finding.route = old;
    }
    finding_free(&finding);
    return verdict;
}

static void answer(Checker *checker, const Tuning *tuning, int count)
{
    LevelVerdict verdicts[MOST_VERDICTS] = {0};
    int twin = 1 + names_find(checker->pack, checker->levels[0].file.name); // 0 if there is none
    for (int round = 0; round < COUNT_OF(NODE_LIMITS); round++) {
        for (int i = 0; i < count && !atomic_load(&checker->cancel); i++) {
            if (verdicts[i] == LEVEL_WAITING && (i == 0 || i != twin)) {
                verdicts[i] = search_copy(checker, i, tuning, round);
            }
            if (i == 0 && twin > 0 && twin < count) {
                publish(checker, twin, verdicts[0], NULL, tuning);
            }
        }
    }
}

static void work(void *argument)
{
    Checker *checker = argument;
    thread_lower_priority();
    mutex_lock(checker->lock);
    while (!checker->stopping) {
        if (!checker->pending) {
            mutex_wait(checker->lock);
            continue;
        }
        Tuning tuning = checker->tuning;
        int count = checker->results.verdict_count;
        const Names *pack = checker->results.pack;
        char *level = checker->level;
        char *legend = checker->legend;
        checker->level = checker->legend = NULL;
        checker->pending = false;
        atomic_store(&checker->cancel, false);
        mutex_unlock(checker->lock);

        for (int i = 1; pack != checker->pack && i < MOST_VERDICTS; i++) {
            unload_copy(&checker->levels[i]);
        }
        checker->pack = pack;
        if (level) {
            unload_copy(&checker->levels[0]);
            load_copy(checker, &checker->levels[0], level, legend);
            free(level);
            free(legend);
        }
        answer(checker, &tuning, count);
        mutex_lock(checker->lock);
    }
    mutex_unlock(checker->lock);
}

Checker *checker_new(const Folders *folders, const Names *rooms, const Names *campaign)
{
    Checker *checker = heap_alloc(1, sizeof *checker);
    checker->folders = folders;
    checker->rooms = rooms;
    checker->campaign = campaign;
    checker->lock = mutex_new();
    return checker;
}

// Call with the lock held.
static void wake(Checker *checker)
{
    checker->pending = true;
    atomic_store(&checker->cancel, true);
    mutex_wake(checker->lock);
}

void checker_free(Checker *checker)
{
    if (!checker) {
        return;
    }
    mutex_lock(checker->lock);
    checker->stopping = true;
    wake(checker);
    mutex_unlock(checker->lock);
    thread_join(checker->thread);

    for (int i = 0; i < MOST_VERDICTS; i++) {
        unload_copy(&checker->levels[i]);
    }
    field_free(&checker->results.reached);
    mutex_free(checker->lock);
    free(checker->level);
    free(checker->legend);
    free(checker);
}

void checker_ask(Checker *checker, const LevelFile *file, const Tuning *tuning,
                 const KnobsInSight *sight)
{
    (void)sight;
    mutex_lock(checker->lock);
    CheckResults *results = &checker->results;
    if (!checker->has_question) {
        checker->thread = checker->thread ? checker->thread : thread_start(work, checker);
        free(checker->level);
        free(checker->legend);
        checker->level = heap_string(file->name);
        checker->legend = file->given_legend ? heap_string(file->given_legend) : NULL;
        results->of_rooms = file->shipped && names_find(checker->rooms, file->name) >= 0;
        results->pack = results->of_rooms ? checker->rooms : checker->campaign;
        results->verdict_count =
            file->tuning_path ? 1 : (int)min_of(1 + results->pack->count, MOST_VERDICTS);
    }
    if (!checker->has_question || !tuning_equal(&checker->tuning, tuning)) {
        checker->has_question = true;
        checker->tuning = *tuning;
        memset(results->verdicts, 0, sizeof results->verdicts);
        results->route_count = 0;
        field_free(&results->reached);
        wake(checker);
    }
    mutex_unlock(checker->lock);
}

void checker_forget(Checker *checker)
{
    mutex_lock(checker->lock);
    checker->has_question = false;
    mutex_unlock(checker->lock);
}

const CheckResults *checker_hold(Checker *checker)
{
    mutex_lock(checker->lock);
    return &checker->results;
}

void checker_release(Checker *checker)
{
    mutex_unlock(checker->lock);
}

void checker_work(Checker *checker, double seconds)
{
    (void)checker;
    (void)seconds;
}
