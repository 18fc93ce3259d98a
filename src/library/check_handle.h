// What a check holds, whether it is of one of our levels or of a user's own game.
#pragma once

#include "call.h"
#include "search/model_search.h"

#include <hangtime/game.h>

enum { MOST_CHECK_FIXES = 8 };

// It points to no level, tuning or game, since those may change or go.
struct HangtimeCheck {
    HangtimeVerdict verdict;
    Script route;
    HangtimeFix fixes[MOST_CHECK_FIXES];
    int fix_count;
    bool has_blocked;
    HangtimeBlocked blocked;
    bool is_shut, has_opening;
    HangtimeOpening opening;

    // Only for a game.
    Names fix_keys;
    bool has_parting, has_margin;
    HangtimeParting parting;
    HangtimeMargin margin;
    double slack_ms;
    HangtimeCoinFate *coins;
    int coin_count;
};

// check_api.c
HangtimeCheck *new_check(Verdict verdict);
bool read_limits(Call call, HangtimeCheckOptions options, SearchLimits *limits);

static inline int whole_tile(double tile)
{
    return (int)clamp(tile, -INT32_MAX, INT32_MAX);
}
