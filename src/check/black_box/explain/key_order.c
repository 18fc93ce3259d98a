#include "key_order.h"

#include "../key_trial.h"
#include "../play/flail.h"
#include "heap.h"
#include "sort.h"

#include <stdlib.h>
#include <string.h>

static bool name_has_any(const GameKey *key, const char *const *words)
{
    char *name = text_lower(heap_string(key->name));
    while (*words && !strstr(name, *words)) {
        words++;
    }
    free(name);
    return *words != NULL;
}

static bool has_changed(const GameQuestion *question, int key)
{
    return question->before && !isnan(question->before[key]) &&
           question->before[key] != question->values[key];
}

static Suspicion suspicion_of(const GameChecker *checker, int key)
{
    static const char *const MINOR[] = {"time", "buffer", "coyote", "wall",   "cut", "release",
                                        "min",  "max_f",  "term",   "double", "air", NULL};
    static const char *const JUMP[] = {"jump", "grav", NULL};
    static const char *const SPEED[] = {"speed", "vel", "dash", "run", "force", "power", NULL};
    const GameKey *named = &checker->info->keys[key];
    return has_changed(checker->question, key)                        ? SUSPECT_CHANGED
           : name_has_any(named, JUMP) && !name_has_any(named, MINOR) ? SUSPECT_JUMP
           : name_has_any(named, JUMP) || name_has_any(named, SPEED)  ? SUSPECT_SPEED
                                                                      : SUSPECT_OTHER;
}

static bool is_less_more(const GameKey *key)
{
    static const char *const WORDS[] = {"grav", "fric",   "drag", "cooldown", "delay",
                                        "fall", "resist", "mass", NULL};
    return name_has_any(key, WORDS);
}

static int by_suspicion(const void *a, const void *b)
{
    return (int)((const SuspectKey *)a)->suspicion - (int)((const SuspectKey *)b)->suspicion;
}

// Among equals, those come first of which more is better, as a designer would raise the jump before
// lowering gravity.
SuspectKey *key_order(const GameChecker *checker, int *count)
{
    SuspectKey *keys = NULL;
    *count = 0;
    for (int less_is_more = 0; less_is_more < 2; less_is_more++) {
        for (int key = 0; key < checker->info->key_count; key++) {
            if (is_less_more(&checker->info->keys[key]) == less_is_more) {
                *APPEND(keys, *count) = (SuspectKey){key, suspicion_of(checker, key)};
            }
        }
    }
    sort_stably(keys, (size_t)*count, sizeof *keys, by_suspicion);
    return keys;
}

bool key_guess(const GameChecker *checker, SuspectKey suspect, int index, double *value)
{
    static const double FACTORS[] = {1.3, 2.2};
    const GameKey *key = &checker->info->keys[suspect.key];
    double today = checker->question->values[suspect.key];
    if (suspect.suspicion == SUSPECT_CHANGED) {
        *value = checker->question->before[suspect.key];
        return index == 0;
    }
    // A level can also need less of a jump, as under a roof of spikes.
    double factor = index < COUNT_OF(FACTORS) ? FACTORS[index] : 0.8;
    factor = is_less_more(key) ? 1 / factor : factor;
    double change = today * factor - today;
    change = key->whole && fabs(change) < 1 ? (today < 0 ? -1 : 1) * sign_of(factor - 1) : change;
    *value = key_trial_rounded(key, today + change);
    return *value != today && index < COUNT_OF(FACTORS) + (suspect.suspicion == SUSPECT_JUMP);
}

static bool plays_differ(const GameChecker *checker, InputList inputs, const double *values)
{
    CopyPool *pool = checker->pool;
    Playthrough plays[2];
    for (int i = 0; i < 2; i++) {
        copy_pool_set_values(pool, i == 0 ? values : checker->question->values);
        driver_record(&pool->drivers[0], inputs, &plays[i]);
    }
    bool differ = playthrough_parting(&plays[0], &plays[1], checker->info) >= 0;
    playthrough_free(&plays[0]);
    playthrough_free(&plays[1]);
    return differ;
}

bool key_has_effect(const GameChecker *checker, int key)
{
    const Hunt *today = &checker->today;
    double *values =
        heap_copy(checker->question->values, (size_t)checker->info->key_count * sizeof(double));
    InputList inputs = {0};
    input_list_extend(&inputs, today->start.items, today->start.count);
    flail_add(&inputs, checker->info);
    bool has = key_guess(checker, (SuspectKey){key, SUSPECT_OTHER}, 1, &values[key]) &&
               (plays_differ(checker, inputs, values) ||
                (today->play_count > 0 &&
                 plays_differ(checker, today->plays[today->play_count - 1].inputs, values)));
    input_list_free(&inputs);
    free(values);
    return has;
}
