#include "level_report.h"

#include <stdlib.h>

bool level_report_is_beatable(const LevelReport *level)
{
    return level->has.verdict && level->verdict == VERDICT_BEATABLE;
}

bool level_report_is_broken(const LevelReport *level)
{
    return level->has.verdict &&
           (level->verdict == VERDICT_NOT_FOUND || level->verdict == VERDICT_OUT_OF_BUDGET);
}

int level_report_count_coins(const LevelReport *level, CoinReach reach)
{
    int count = 0;
    for (int i = 0; i < level->coin_count; i++) {
        count += level->coins[i].reach == reach;
    }
    return count;
}

void level_report_free(LevelReport *level)
{
    free(level->goals);
    free(level->coins);
    free(level->route);
    reached_area_free(&level->area);
    *level = (LevelReport){0};
}
