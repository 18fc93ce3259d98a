#include "key_trial.h"

#include "heap.h"
#include "scan/scan_grid.h"

#include <stdlib.h>

double key_trial_rounded(const GameKey *key, double value)
{
    return key->whole ? round(value) : to_three_digits(value);
}

KeyTrial key_trial_run(const KeyQuestion *question, double value, const Hunt *known)
{
    const GameChecker *checker = question->checker;
    size_t size = (size_t)checker->info->key_count * sizeof(double);
    KeyTrial trial = {value, heap_copy(checker->question->values, size)};
    trial.values[question->key] = value;
    trial.hunt = game_checker_hunt(checker, trial.values);
    if (known) {
        hunt_follow(&trial.hunt, known);
    }
    trial.works = copy_pool_may_go_on(checker->pool) &&
                  hunt_run(&trial.hunt, &question->objective, HUNT_QUICK) == SEARCH_FOUND;
    hunt_end_searches(&trial.hunt);
    return trial;
}

void key_trial_free(KeyTrial *trial)
{
    hunt_free(&trial->hunt);
    free(trial->values);
    *trial = (KeyTrial){0};
}

// A success is the cheaper of the two, so the guess leans that way.
void key_trial_close_in(const KeyQuestion *question, KeyTrial *works, double fails)
{
    const GameKey *key = &question->checker->info->keys[question->key];
    double near = 0.002 * fabs(works->value - fails); // for an edge at nought
    while (fabs(works->value - fails) > max_of(0.01 * fabs(works->value), near) &&
           copy_pool_may_go_on(question->checker->pool)) {
        double value = key_trial_rounded(key, works->value + 0.42 * (fails - works->value));
        value = key->whole && value == works->value ? value + sign_of(fails - value) : value;
        if ((value - works->value) * (fails - value) <= 0) {
            return;
        }
        KeyTrial trial = key_trial_run(question, value, &works->hunt);
        if (trial.works) {
            key_trial_free(works);
            *works = trial;
        } else {
            key_trial_free(&trial);
            fails = value;
        }
    }
}

bool key_trial_prove(const KeyQuestion *question, const KeyTrial *trial)
{
    Hunt proof = game_checker_hunt(question->checker, trial->values);
    proof.proves = true;
    hunt_follow(&proof, &trial->hunt);
    bool holds = hunt_has(&proof, &question->objective);
    hunt_free(&proof);
    return holds;
}
