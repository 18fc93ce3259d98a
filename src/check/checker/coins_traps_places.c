// Coins, traps and places, which are all answered by one look at the whole level.
#include "hangtime/level_model.h"
#include "heap.h"
#include "state.h"

static bool wants_traps(const CheckerState *checker)
{
    return checker->question.traps && report_is_beatable(&checker->report);
}

// Then its route shows that every coin can be reached.
static bool is_won_by_coins(const CheckerState *checker)
{
    return checker->level.needs_all_coins && report_is_beatable(&checker->report);
}

static void take_answers(CheckerState *checker, Reach reach)
{
    Report *report = &checker->report;
    while (is_won_by_coins(checker) && reach.coin_count < checker->level.sets[BOXES_COIN].count) {
        *APPEND(reach.coins, reach.coin_count) = COIN_REACHED;
    }
    report->reach = reach;
    if (checker->question.coins) {
        bool has_all = reach_count_coins(&reach, COIN_REACHED) == reach.coin_count &&
                       (reach.confirmed || reach.coin_count == 0 || is_won_by_coins(checker));
        report->has.coins = whole_unless(!reach.finished && !has_all);
    }
    if (wants_traps(checker)) {
        report->has.traps = whole_unless(!reach.finished);
    }
    if (checker->question.places) {
        report->has.places = whole_unless(!reach.finished);
    }
}

static bool explore(CheckerState *checker)
{
    if (reach_go_on(checker->explorer)) {
        return true;
    }
    take_answers(checker, reach_end(checker->explorer));
    checker->explorer = NULL;
    return false;
}

void begin_coins_traps_places(CheckerState *checker)
{
    const Question *question = &checker->question;
    const Report *report = &checker->report;
    bool wants_coins = (question->coins || question->places) && !is_won_by_coins(checker);
    ReachQuestion asked = {.coin_count = wants_coins ? checker->level.sets[BOXES_COIN].count : 0,
                           .places = question->places,
                           .traps = wants_traps(checker),
                           .route = report_is_beatable(report) ? &report->search.route : NULL,
                           .is_won_by_coins = is_won_by_coins(checker),
                           .expected = question->expected,
                           .expected_count = question->expected_count,
                           .limits = question->limits};
    if (asked.coin_count == 0 && !asked.places && !asked.traps) {
        take_answers(checker, (Reach){.finished = true, .confirmed = true});
        return;
    }
    checker->explored = checker->level;
    checker->explored.needs_all_coins = false; // or each set of coins would be explored
    LevelModel *model =
        level_model_new(&checker->explored, &question->tuning, question->limits.law);
    level_model_show_all(model, true);
    checker->explorer = reach_begin(&model->model, asked);
    checker->task = explore;
}
