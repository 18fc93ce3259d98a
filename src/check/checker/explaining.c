#include "state.h"

#include <string.h>

void explaining_drop_task(Explaining *explaining)
{
    search_result_free(&explaining->result);
    if (explaining->blocked_search) {
        BlockedWay way = blocked_jump_search_end(explaining->blocked_search);
        script_free(&way.best_try);
        script_free(&way.route);
        explaining->blocked_search = NULL;
    }
}

void explaining_forget(CheckerState *checker)
{
    Explaining *explaining = &checker->explaining;
    for (Knob knob = 0; knob < MOST_KNOBS; knob++) {
        forget_scan(&explaining->slack_scans[knob]);
    }
    box_set_free(&explaining->one_coin.sets[BOXES_GOAL]);
    script_free(&explaining->late_route);
    memset(explaining, 0, sizeof *explaining);

    Report *report = &checker->report;
    report->fix_count = 0;
    report->cause = (Cause){0};
    report->has.shut = report->has.blocked = false;
    script_free(&report->best_try);
}
