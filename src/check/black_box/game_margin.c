#include "game_margin.h"

#include "heap.h"
#include "key_trial.h"

// A key keeps its sign, and one at nought goes only upward.
static double stride(const GameKey *key, double today, int sign, int step)
{
    static const double FACTORS[] = {1.2, 1.6, 2.5, 5, 20, INFINITY};
    double factor = FACTORS[step];
    if (today == 0 || (sign * today > 0 && isinf(factor))) {
        return sign < 0 || isinf(factor) ? today : key_trial_rounded(key, factor);
    }
    return key_trial_rounded(key, sign * today > 0 ? today * factor : today / factor);
}

// Strides out until something fails, and then closes in.
static double end_of_margin(const KeyQuestion *question, int sign)
{
    GameChecker *checker = question->checker;
    double today = checker->question->values[question->key];
    KeyTrial works = key_trial_run(question, today, &checker->today);
    bool has_edge = false;
    for (int step = 0; step < 6 && !has_edge; step++) {
        double value = stride(checker->question->margin, today, sign, step);
        if (sign * (value - works.value) <= 0) {
            continue;
        }
        KeyTrial trial = key_trial_run(question, value, &works.hunt);
        has_edge = !trial.works;
        if (has_edge) {
            key_trial_free(&trial);
            key_trial_close_in(question, &works, value);
        } else {
            key_trial_free(&works);
            works = trial;
        }
    }
    double end = !works.works || !key_trial_prove(question, &works) ? today
                 : has_edge                                         ? works.value
                                                                    : sign * (double)INFINITY;
    key_trial_free(&works);
    return end;
}

void game_margin(GameChecker *checker)
{
    bool has_goal = checker->info->goal != GOAL_NONE;
    KeyQuestion question = {checker, (int)(checker->question->margin - checker->info->keys),
                            .objective.win = has_goal};
    if (!has_goal) {
        question.objective.coins = checker->today.coins;
    }
    checker->report->margin.least = end_of_margin(&question, -1);
    checker->report->margin.most = end_of_margin(&question, 1);
    checker->report->has.margin =
        copy_pool_may_go_on(checker->pool) ? ANSWER_WHOLE : ANSWER_CUT_SHORT;
}
