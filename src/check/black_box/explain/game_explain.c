#include "game_explain.h"

#include "game_blocked.h"
#include "game_fixes.h"
#include "route_failure.h"

#include <stdlib.h>

// The goal if that is out of reach, and else any coins that were asked for.
static Objective what_is_lacking(const GameChecker *checker)
{
    if (checker->info->goal != GOAL_NONE && checker->today.win < 0) {
        return (Objective){.win = true};
    }
    const GameQuestion *question = checker->question;
    return (Objective){.coins = coin_set_full(
                           question->coins || question->places ? checker->info->coin_count : 0)};
}

// Today's hunt began by playing the saved routes, in order.
static const GameRoute *find_failure(GameChecker *checker, const Objective *objective)
{
    const GameRoutes *saved = checker->question->saved;
    RouteFailure *failure = &checker->report->failure;
    int first = objective->win || checker->info->goal == GOAL_NONE ? 0 : 1;
    for (int i = first; saved && i < (objective->win ? 1 : saved->count); i++) {
        if (i < saved->count && i < checker->today.play_count) {
            *failure = route_failure_of(&saved->items[i], &checker->today.plays[i], checker->info);
        }
        if (failure->known) {
            return &saved->items[i];
        }
    }
    return NULL;
}

// What can be said without a fix.
static void note_signs(GameChecker *checker, const Objective *objective)
{
    const GameInfo *info = checker->info;
    const Archive *archive = checker->today.search->archive;
    GameReport *report = checker->report;
    report->never_stands = true;
    for (int i = 0; i < archive->square_count; i++) {
        report->never_stands &= archive->squares[i].is_air;
    }
    if (objective->win && info->has_goal_point) {
        Vec start = archive->nodes[0].seen.feet;
        compass_aim(checker->compass, &info->goal_point, 1, start);
        report->goal_is_locked = archive->to_goal < 0.55 * archive->unit_px;
        report->goal_is_walled =
            !report->goal_is_locked && compass_is_walled(checker->compass, start);
    }
}

static void forget_explanation(GameReport *report)
{
    free(report->blocked.arc);
    free(report->failure.path);
    report->blocked = (GameBlocked){0};
    report->failure = (RouteFailure){0};
    report->fix_count = 0;
    report->has.explain = ANSWER_NONE;
}

void game_explain(GameChecker *checker)
{
    Hunt *today = &checker->today;
    Objective objective = what_is_lacking(checker);
    if (hunt_has(today, &objective) || !today->search || today->search->archive->node_count == 0) {
        return;
    }
    const GameRoute *failed = find_failure(checker, &objective);
    note_signs(checker, &objective);
    KeyTrial fix = game_fixes_find(checker, &objective);
    today->search->bears_straying = true;
    if (checker->report->never_stands) {
        failed = NULL; // a jump is known by the floors at its ends
    } else if (fix.works) {
        game_blocked_by_fix(checker, &fix.hunt, &objective);
    } else if (failed) {
        game_blocked_by_route(checker, failed);
    }
    checker->report->goal_is_locked &= !checker->report->blocked.to_goal;
    checker->report->has.explain =
        copy_pool_may_go_on(checker->pool) ? ANSWER_WHOLE : ANSWER_CUT_SHORT;

    // The way of the nearest fix may be open today too.
    if (fix.works) {
        hunt_follow(today, &fix.hunt);
    }
    if ((fix.works || failed) && hunt_run(today, &objective, HUNT_QUICK) == SEARCH_FOUND) {
        forget_explanation(checker->report);
    }
    key_trial_free(&fix);
}
