#include "black_box/game_check.h"
#include "check_handle.h"
#include "function_game.h"
#include "heap.h"
#include "protocol/game_server.h"

#include <stdlib.h>

_Static_assert((int)MOST_GAME_FIXES <= MOST_CHECK_FIXES, "a check has room for every fix");

bool hangtime_serve_game(const HangtimeGame *game, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    BlackBox *box = function_game_open(call, game);
    if (!box) {
        return false;
    }
    Problems problems = {0};
    game_serve(box, &problems);
    box->destroy(box);
    return call_hand_over(call, &problems);
}

static bool read_question(Call call, const HangtimeGameOptions *options, const GameInfo *info,
                          double *values, GameQuestion *question)
{
    for (int i = 0; options->values && i < info->key_count; i++) {
        const GameKey *key = &info->keys[i];
        values[i] = options->values[i];
        if (!call_in_range(call, text_excerpt(key->name).text, values[i], -1e15, 1e15)) {
            return false;
        }
        if (key->whole && values[i] != floor(values[i])) {
            return call_refuse(call, "%s must be a whole number", text_excerpt(key->name).text);
        }
    }
    int margin = options->margin ? game_info_key(info, options->margin) : -1;
    if (options->margin && margin < 0) {
        return call_refuse(call, "the game has no key '%s'", text_excerpt(options->margin).text);
    }
    if (info->goal == GOAL_NONE && !options->coins) {
        return call_refuse(call, "the game has no goal to reach, so ask about its coins");
    }
    *question = (GameQuestion){.values = values,
                               .explain = options->explain,
                               .coins = options->coins,
                               .slack = options->slack,
                               .margin = margin < 0 ? NULL : &info->keys[margin]};
    HangtimeCheckOptions limits = {options->most_ticks, options->most_mib, options->most_seconds};
    return call_in_range(call, "most_ticks", (double)options->most_ticks, 0, 4e9) &&
           read_limits(call, limits, &question->limits);
}

static HangtimeBlocked public_blocked(const GameInfo *info, const GameBlocked *blocked)
{
    Vec from = game_info_tile_of_feet(info, blocked->from);
    Vec to = game_info_tile_of_feet(info, blocked->to);
    return (HangtimeBlocked){whole_tile(from.x), whole_tile(from.y), whole_tile(to.x),
                             whole_tile(to.y),   blocked->short_by,  blocked->too_high};
}

static HangtimeParting public_parting(const Parting *parting)
{
    return (HangtimeParting){parting->tick,
                             {parting->one.feet.x, parting->one.feet.y},
                             {parting->other.feet.x, parting->other.feet.y},
                             parting->kind == PARTED_AFTER_LOAD};
}

static HangtimeCoinFate coin_fate(const GameReport *report, int coin)
{
    return bits_have(report->coins_reached.words, coin)         ? HANGTIME_COIN_REACHED
           : report->has.coins != ANSWER_WHOLE                  ? HANGTIME_COIN_UNKNOWN
           : bits_have(report->coins_only_by_dying.words, coin) ? HANGTIME_COIN_ONLY_BY_DYING
                                                                : HANGTIME_COIN_UNREACHED;
}

static HangtimeCheck *public_check(const GameReport *report)
{
    HangtimeCheck *check = new_check(report->verdict);
    check->verdict = report->has.verdict ? check->verdict : HANGTIME_NO_VERDICT;
    if (check->verdict == HANGTIME_BEATABLE) {
        check->route = script_copy(&report->routes.items[0].inputs);
    }
    for (int i = 0; i < report->fix_count; i++) {
        names_add(&check->fix_keys, report->fixes[i].key->name);
        check->fixes[check->fix_count++] =
            (HangtimeFix){check->fix_keys.items[i], report->fixes[i].value};
    }
    check->has_blocked = report->blocked.known;
    if (check->has_blocked) {
        check->blocked = public_blocked(report->info, &report->blocked);
    }
    check->has_parting = report->parting.kind != PARTED_NEVER;
    check->parting = public_parting(&report->parting);
    check->has_margin = report->has.margin == ANSWER_WHOLE;
    check->margin = (HangtimeMargin){report->margin.least, report->margin.most};
    check->slack_ms = report->has.slack == ANSWER_WHOLE ? game_slack_ms(&report->slack) : NAN;
    for (int i = 0; report->has.coins != ANSWER_NONE && i < report->info->coin_count; i++) {
        *APPEND(check->coins, check->coin_count) = coin_fate(report, i);
    }
    return check;
}

HangtimeCheck *hangtime_check_game(const HangtimeGame *game, const HangtimeGameOptions *options,
                                   HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    BlackBox *box = function_game_open(call, game);
    if (!box) {
        return NULL;
    }
    HangtimeGameOptions chosen = options ? *options : (HangtimeGameOptions){0};
    double *values = game_info_values(&box->info);
    HangtimeCheck *check = NULL;
    GameQuestion question;
    if (read_question(call, &chosen, &box->info, values, &question)) {
        Problems problems = {0};
        GameReport report;
        check = game_check(box, &question, &report, &problems) ? public_check(&report) : NULL;
        game_report_free(&report);
        call_hand_over(call, &problems);
    }
    free(values);
    box->destroy(box);
    return check;
}

bool hangtime_check_parting(const HangtimeCheck *check, HangtimeParting *parting)
{
    if (!check || !parting || !check->has_parting) {
        return false;
    }
    *parting = check->parting;
    return true;
}

HangtimeCoinFate hangtime_check_coin(const HangtimeCheck *check, int index)
{
    bool known = check && index >= 0 && index < check->coin_count;
    return known ? check->coins[index] : HANGTIME_COIN_UNKNOWN;
}

bool hangtime_check_margin(const HangtimeCheck *check, HangtimeMargin *margin)
{
    if (!check || !margin || !check->has_margin) {
        return false;
    }
    *margin = check->margin;
    return true;
}

double hangtime_check_slack_ms(const HangtimeCheck *check)
{
    return check ? check->slack_ms : NAN;
}
