#include "timeline.h"

void timeline_start(Timeline *timeline, const Level *level, const Tuning *tuning)
{
    timeline->level = level;
    timeline->tuning = tuning;
    timeline->ticks = (Pile){.item_size = movers_packed_size(level)};
    movers_start(&timeline->latest, level);
}

void timeline_free(Timeline *timeline, Budget *budget)
{
    pile_free(&timeline->ticks, budget);
}

bool timeline_at(Timeline *timeline, int32_t tick, MoversView *view, Budget *budget)
{
    Pile *ticks = &timeline->ticks;
    if (ticks->item_size == 0) {
        *view = movers_view(&timeline->latest);
        return true;
    }
    while (ticks->count <= (size_t)tick) {
        void *packed = pile_add(ticks, budget);
        if (!packed) {
            return false;
        }
        movers_pack(packed, &timeline->latest, timeline->level);
        movers_step(&timeline->latest, timeline->level, timeline->tuning);
    }
    *view =
        movers_packed_view((char *)ticks->items + (size_t)tick * ticks->item_size, timeline->level);
    return true;
}
