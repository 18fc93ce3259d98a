#include "level_report.h"

static ReachedArea search_area(const Report *report, int variant)
{
    const Question *question = report->question;
    return reached_area_of(report->level, &question->tuning, question->limits, variant);
}

static bool needs_opinion(const Changes *changes, bool is_recorded)
{
    return changes && changes->is_whole &&
           (is_recorded || changes_count(changes, SPOT_LEDGE, SPOT_LOST) > 0);
}

// The map's search is also a baseline's second opinion. A third is asked unless that met a limit.
void level_report_finish(LevelReport *level, bool is_drawn, bool is_recorded)
{
    Changes *changes = level->changes;
    if (changes) {
        changes_finish(changes, level->report);
    }
    if (is_drawn || needs_opinion(changes, is_recorded)) {
        level->area = search_area(level->report, 0);
    }
    if (needs_opinion(changes, is_recorded)) {
        changes_take_opinion(changes, &level->area, level->report);
    }
    if (needs_opinion(changes, is_recorded) && level->area.finished) {
        ReachedArea third = search_area(level->report, 1);
        changes_take_opinion(changes, &third, level->report);
        reached_area_free(&third);
    }
}
