#include "game_check.h"

#include "explain/game_explain.h"
#include "findings.h"
#include "game_margin.h"
#include "heap.h"
#include "play/flail.h"
#include "slack/game_slack.h"

#include <stdlib.h>

// For a game whose resets leave something behind.
enum { MOST_ATTEMPTS = 3 };

static void show_stage(const GameChecker *checker, GameStage stage)
{
    if (checker->question->progress) {
        atomic_store(&checker->question->progress->stage, stage);
    }
}

static bool is_unsteady(const GameChecker *checker)
{
    return checker->today.parting.kind == PARTED_FRESH;
}

static bool wants_coins(const GameChecker *checker)
{
    return checker->question->coins || checker->question->places;
}

static bool needs_search(const GameChecker *checker)
{
    const GameQuestion *question = checker->question;
    Objective all = {checker->info->goal != GOAL_NONE,
                     coin_set_full(wants_coins(checker) ? checker->info->coin_count : 0)};
    return !hunt_has(&checker->today, &all) || question->places || question->slack ||
           question->margin;
}

static void try_saved_routes(GameChecker *checker)
{
    const GameRoutes *saved = checker->question->saved;
    Hunt *hunt = &checker->today;
    show_stage(checker, STAGE_REPLAYING);
    for (int i = 0; saved && i < saved->count && (i == 0 || wants_coins(checker)); i++) {
        InputList inputs = input_list_of_script(&saved->items[i].inputs);
        hunt_try(hunt, inputs, i == 0);
        input_list_free(&inputs);
    }
    checker->report->by_saved_route = hunt->win >= 0;
}

// What the saved routes did under the values that they were made for is the way to follow.
static void learn_from_before(GameChecker *checker)
{
    const GameQuestion *question = checker->question;
    double *values = game_info_values(checker->info);
    bool has_changed = false;
    for (int i = 0; question->before && i < checker->info->key_count; i++) {
        values[i] = isnan(question->before[i]) ? question->values[i] : question->before[i];
        has_changed |= values[i] != question->values[i];
    }
    Hunt before = game_checker_hunt(checker, values);
    for (int i = 0; has_changed && i < checker->today.play_count; i++) {
        InputList inputs = input_list_of_script(&question->saved->items[i].inputs);
        const Playthrough *play = hunt_try(&before, inputs, false);
        if (play) {
            atlas_learn(checker->today.atlas, play);
        }
        input_list_free(&inputs);
    }
    hunt_free(&before);
    copy_pool_set_values(checker->pool, question->values);
    free(values);
}

static SearchEnd look_everywhere(GameChecker *checker)
{
    const GameInfo *info = checker->info;
    Vec *floors = NULL;
    int count = 0;
    for (int i = 0; i < checker->question->expected_count; i++) {
        Vec middle = checker->question->expected[i];
        bool is_coin = false;
        for (int coin = 0; coin < info->coin_count; coin++) {
            is_coin |= box_holds(box_grown(box_of_point(middle), info->tile_size / 2),
                                 box_of_point(info->coins[coin].at));
        }
        if (!is_coin) {
            *APPEND(floors, count) = vec(middle.x, middle.y - info->tile_size / 2);
        }
    }
    SearchAim aim = {.floors = floors, .floor_count = count, .everything = true};
    SearchEnd end = hunt_search(&checker->today, &aim, HUNT_QUICK);
    aim.everything = false;
    end = end == SEARCH_GAVE_UP ? hunt_search(&checker->today, &aim, HUNT_FULL) : end;
    free(floors);
    return end;
}

static Answered answered_by(SearchEnd end)
{
    return end == SEARCH_FOUND || end == SEARCH_GAVE_UP ? ANSWER_WHOLE : ANSWER_CUT_SHORT;
}

static void note_limit(GameReport *report, SearchEnd end)
{
    report->out_of_memory |= end == SEARCH_OUT_OF_MEMORY;
    report->out_of_time |= end == SEARCH_OUT_OF_TIME;
}

// A search for one thing may have come upon another that an earlier search gave up on.
static SearchEnd collect_chance_finds(GameChecker *checker)
{
    Hunt *hunt = &checker->today;
    if (!hunt->search) {
        return SEARCH_FOUND;
    }
    const Archive *archive = hunt->search->archive;
    Objective found = {.win = archive->win >= 0 && checker->info->goal != GOAL_NONE};
    if (wants_coins(checker)) {
        found.coins = archive->reached;
    }
    return hunt_run(hunt, &found, HUNT_QUICK);
}

// The verdict, the coins and the places. False if the game went astray.
static bool search_all(GameChecker *checker)
{
    GameReport *report = checker->report;
    Hunt *hunt = &checker->today;
    Objective goal = {.win = checker->info->goal != GOAL_NONE};
    Objective coins = {.coins = coin_set_full(checker->info->coin_count)};
    if (needs_search(checker)) {
        learn_from_before(checker);
        show_stage(checker, STAGE_SEARCHING);
    }
    SearchEnd end = hunt_run(hunt, &goal, HUNT_FULL);
    note_limit(report, end);
    findings_note_closest(checker);
    report->verdict = end == SEARCH_FOUND     ? VERDICT_BEATABLE
                      : end == SEARCH_GAVE_UP ? VERDICT_NOT_FOUND
                                              : VERDICT_OUT_OF_BUDGET;
    bool needs_all = end != SEARCH_FOUND && (checker->info->goal == GOAL_ALL_COINS || hunt->tour);
    if (end != SEARCH_ASTRAY && (wants_coins(checker) || needs_all)) {
        // A search for the goal that has given up has been everywhere already.
        end = hunt_run(hunt, &coins, end == SEARCH_FOUND ? HUNT_FULL : HUNT_QUICK);
        note_limit(report, end);
        if (checker->info->goal == GOAL_NONE) {
            findings_note_closest(checker);
        }
        report->has.coins = wants_coins(checker) ? answered_by(end) : ANSWER_NONE;
    }
    if (end != SEARCH_ASTRAY && checker->question->places) {
        end = look_everywhere(checker);
        note_limit(report, end);
        report->has.places = answered_by(end);
    }
    return end != SEARCH_ASTRAY && collect_chance_finds(checker) != SEARCH_ASTRAY;
}

// With no route there has been no proof, so the nearest try shows whether the game is steady.
static void test_steadiness(GameChecker *checker)
{
    const GameSearch *search = checker->today.search;
    if (checker->today.win < 0 && search && search->archive->node_count > 0) {
        const Archive *archive = search->archive;
        int32_t node = search->closest > 0 ? search->closest : archive->node_count - 1;
        InputList inputs = archive_inputs(archive, node);
        hunt_try(&checker->today, inputs, true);
        input_list_free(&inputs);
    }
}

static void begin_today(GameChecker *checker, int attempt)
{
    hunt_free(&checker->today);
    checker->today = game_checker_hunt(checker, checker->question->values);
    checker->today.seed += (uint64_t)attempt;
    checker->today.proves = true;
    checker->today.bears_straying = checker->report->parting.kind == PARTED_AFTER_RESET;
    checker->today.progress = checker->question->progress;
    copy_pool_set_values(checker->pool, checker->question->values);
    try_saved_routes(checker);
}

// If a load leaves something behind, it does without. If a reset does, it tries its luck, since a
// route that fresh copies bear out is true however it was found.
static bool find_routes(GameChecker *checker)
{
    Parting *parting = &checker->report->parting;
    bool is_done = false;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && !is_done && parting->kind != PARTED_FRESH;
         attempt++) {
        checker->pool->setup.may_save &= parting->kind != PARTED_AFTER_LOAD;
        begin_today(checker, attempt);
        if (attempt == 0 && !is_unsteady(checker) && needs_search(checker) &&
            flail_for_key_filter(checker->pool)) {
            begin_today(checker, attempt);
        }
        is_done = !is_unsteady(checker) && search_all(checker);
        if (is_done) {
            test_steadiness(checker);
        }
        *parting = checker->today.parting.kind ? checker->today.parting : *parting;
    }
    bool is_in_doubt =
        parting->kind == PARTED_AFTER_RESET && checker->report->verdict != VERDICT_BEATABLE;
    return is_done && parting->kind != PARTED_FRESH && !is_in_doubt;
}

static void answer_questions(GameChecker *checker)
{
    const GameQuestion *question = checker->question;
    GameReport *report = checker->report;
    if (question->explain) {
        show_stage(checker, STAGE_EXPLAINING);
        game_explain(checker);
    }
    report->verdict = checker->today.win >= 0 ? VERDICT_BEATABLE : report->verdict;
    if (question->margin && (checker->today.win >= 0 || checker->info->goal == GOAL_NONE)) {
        show_stage(checker, STAGE_MARGIN);
        game_margin(checker);
    }
    if (question->slack && checker->today.win >= 0) {
        show_stage(checker, STAGE_SLACK);
        game_slack(checker);
    }
}

bool game_check(BlackBox *box, const GameQuestion *question, GameReport *report, Problems *problems)
{
    *report = (GameReport){&box->info, question, .has.verdict = box->info.goal != GOAL_NONE};
    GameChecker checker = {question, report, &box->info, copy_pool_new(box, question->limits),
                           compass_new(&box->info)};
    if (find_routes(&checker)) {
        answer_questions(&checker);
        findings_report(&checker);
    } else {
        *report = (GameReport){&box->info, question, .has.verdict = true,
                               .verdict = VERDICT_NOT_DETERMINISTIC, .parting = report->parting};
    }
    if (copy_pool_has_stopped(checker.pool)) {
        report->has.verdict = true;
        report->verdict = VERDICT_CANCELLED;
    }
    report->out_of_time |= report->has.explain == ANSWER_CUT_SHORT ||
                           report->has.margin == ANSWER_CUT_SHORT ||
                           report->has.slack == ANSWER_CUT_SHORT;
    report->ticks = atomic_load(&checker.pool->setup.ticks);
    hunt_free(&checker.today);
    compass_free(checker.compass);
    return copy_pool_free(checker.pool, problems);
}

void game_report_free(GameReport *report)
{
    game_routes_free(&report->routes);
    free(report->path);
    free(report->area);
    free(report->failure.path);
    free(report->blocked.arc);
    free(report->places);
    *report = (GameReport){0};
}
