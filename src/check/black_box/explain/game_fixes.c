#include "game_fixes.h"

#include "heap.h"
#include "key_order.h"

#include <stdlib.h>

enum { MOST_KEYS_TRIED = 6 };

// The saved routes, as they go under the value that a key had before.
static Hunt saved_hunt(const KeyQuestion *question, const double *values)
{
    const GameRoutes *saved = question->checker->question->saved;
    Hunt hunt = game_checker_hunt(question->checker, values);
    for (int i = 0; saved && i < saved->count && !hunt_has(&hunt, &question->objective); i++) {
        InputList inputs = input_list_of_script(&saved->items[i].inputs);
        hunt_try(&hunt, inputs, false);
        input_list_free(&inputs);
    }
    return hunt;
}

static KeyTrial try_old_value(const KeyQuestion *question, double value)
{
    const GameChecker *checker = question->checker;
    double *values =
        heap_copy(checker->question->values, (size_t)checker->info->key_count * sizeof(double));
    values[question->key] = value;
    Hunt saved = saved_hunt(question, values);
    KeyTrial trial = key_trial_run(question, value, &saved);
    hunt_free(&saved);
    free(values);
    return trial;
}

static KeyTrial find_any(const KeyQuestion *question, SuspectKey suspect, int first, int end)
{
    KeyTrial trial = {0};
    double value = 0;
    for (int i = first; i < end && !trial.works && key_guess(question->checker, suspect, i, &value);
         i++) {
        key_trial_free(&trial);
        trial = suspect.suspicion == SUSPECT_CHANGED ? try_old_value(question, value)
                                                     : key_trial_run(question, value, NULL);
    }
    return trial;
}

// The nearest value may need a route that only the trials before it could lead to. A fix must be
// one at which a plain check finds its own way, so this backs off until that is so.
static double confirmed_value(const KeyQuestion *question, double nearest, double first)
{
    static const double BACK_OFF[] = {0, 0.015, 0.04, 0.1};
    const GameKey *key = &question->checker->info->keys[question->key];
    double last = NAN;
    for (int i = 0; i < COUNT_OF(BACK_OFF); i++) {
        double value = key_trial_rounded(key, nearest + sign_of(first - nearest) * BACK_OFF[i] *
                                                            fabs(nearest));
        if ((first - value) * (first - nearest) <= 0) {
            break;
        }
        KeyTrial trial = value != last ? key_trial_run(question, value, NULL) : (KeyTrial){0};
        bool works = trial.works && key_trial_prove(question, &trial);
        key_trial_free(&trial);
        if (works) {
            return value;
        }
        last = value;
    }
    return NAN;
}

static double share_changed(const GameChecker *checker, int key, double value)
{
    double today = checker->question->values[key];
    return fabs(value - today) / max_of(fabs(today), fabs(value));
}

// Closes in from a trial that works, which it leaves at the nearest value. False if that fails.
static bool add_fix(const KeyQuestion *question, KeyTrial *trial)
{
    GameChecker *checker = question->checker;
    KeyTrial first = *trial;
    *trial = key_trial_run(question, first.value, &first.hunt);
    key_trial_close_in(question, trial, checker->question->values[question->key]);
    double value = confirmed_value(question, trial->value, first.value);
    value = isnan(value) && key_trial_prove(question, &first) ? first.value : value;
    key_trial_free(&first);
    if (!isnan(value)) {
        GameReport *report = checker->report;
        report->fixes[report->fix_count++] = (GameFix){&checker->info->keys[question->key], value};
    }
    return !isnan(value) && trial->works;
}

static bool has_enough(const GameReport *report, Suspicion next)
{
    static const int ENOUGH[] = {[SUSPECT_CHANGED] = MOST_GAME_FIXES,
                                 [SUSPECT_JUMP] = 2,
                                 [SUSPECT_SPEED] = 1,
                                 [SUSPECT_OTHER] = 1};
    return report->fix_count >= ENOUGH[next];
}

KeyTrial game_fixes_find(GameChecker *checker, const Objective *objective)
{
    KeyTrial best = {0};
    double least = INFINITY;
    int count = 0;
    SuspectKey *suspects = key_order(checker, &count);
    int tried = 0;
    for (int i = 0; i < count && tried < MOST_KEYS_TRIED; i++) {
        SuspectKey suspect = suspects[i];
        if (has_enough(checker->report, suspect.suspicion) || !copy_pool_may_go_on(checker->pool)) {
            break;
        }
        if (suspect.suspicion != SUSPECT_CHANGED && !key_has_effect(checker, suspect.key)) {
            continue;
        }
        tried++;
        KeyQuestion question = {checker, suspect.key, *objective};
        KeyTrial trial =
            find_any(&question, suspect, 0, checker->report->fix_count ? 2 : INT32_MAX);
        if (trial.works && add_fix(&question, &trial) &&
            share_changed(checker, suspect.key, trial.value) < least) {
            least = suspect.suspicion == SUSPECT_CHANGED
                        ? 0
                        : share_changed(checker, suspect.key, trial.value);
            key_trial_free(&best);
            best = trial;
        } else {
            key_trial_free(&trial);
        }
    }
    checker->report->keys_are_idle = count > 0 && tried == 0 && copy_pool_may_go_on(checker->pool);
    free(suspects);
    return best;
}
