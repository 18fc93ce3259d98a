#include "timeline.h"

#include <string.h>

static size_t walkers_offset(const Level *level)
{
    return (size_t)level->route_count * sizeof(Platform);
}

static size_t balls_offset(const Level *level)
{
    return walkers_offset(level) + (size_t)level->walker_count * sizeof(Walker);
}

void timeline_start(Timeline *timeline, const Level *level, const Tuning *tuning)
{
    timeline->level = level;
    timeline->tuning = tuning;
    timeline->ticks =
        (Pile){.item_size = balls_offset(level) + (size_t)level->ball_count * sizeof(Ball)};
    movers_start(&timeline->latest, level);
}

void timeline_free(Timeline *timeline, Budget *budget)
{
    pile_free(&timeline->ticks, budget);
}

static bool extend(Timeline *timeline, Budget *budget)
{
    const Level *level = timeline->level;
    char *record = pile_add(&timeline->ticks, budget);
    if (record) {
        memcpy(record, timeline->latest.platforms, walkers_offset(level));
        memcpy(record + walkers_offset(level), timeline->latest.walkers,
               balls_offset(level) - walkers_offset(level));
        memcpy(record + balls_offset(level), timeline->latest.balls,
               timeline->ticks.item_size - balls_offset(level));
        movers_step(&timeline->latest, level, timeline->tuning);
    }
    return record != NULL;
}

bool timeline_at(Timeline *timeline, int32_t tick, MoversView *view, Budget *budget)
{
    if (timeline->ticks.item_size == 0) {
        *view = movers_view(&timeline->latest);
        return true;
    }
    while (timeline->ticks.count <= (size_t)tick) {
        if (!extend(timeline, budget)) {
            return false;
        }
    }
    const char *record = (char *)timeline->ticks.items + (size_t)tick * timeline->ticks.item_size;
    *view = (MoversView){(const Platform *)record,
                         (const Walker *)(record + walkers_offset(timeline->level)),
                         (const Ball *)(record + balls_offset(timeline->level))};
    return true;
}
