// The movers at any tick. They do not react to the player, so one timeline serves every route that
// a search tries, and only the player's half of world_step is left to run for each.
//
// It is kept in pages. When memory is short, the page that has gone longest unused is dropped, all
// but its first tick, from which it can be worked out again.
#pragma once

#include "budget.h"
#include "things/movers.h"

enum { PAGE_TICKS = 128 };

typedef struct {
    char *ticks; // of packed movers; or NULL
    int64_t used_in;
} TimelinePage;

typedef struct {
    const Level *level;
    const Tuning *tuning;
    size_t tick_bytes;
    TimelinePage *pages;
    char *starts; // for each page, the time and the packed movers
    size_t page_count;
    int pages_held;
    int64_t round;
    Movers scratch;
} Timeline;

void timeline_start(Timeline *timeline, const Level *level, const Tuning *tuning);
void timeline_free(Timeline *timeline);

// The view lasts until the next call. False if the budget is spent.
bool timeline_at(Timeline *timeline, int32_t tick, MoversView *view, Budget *budget);

// For several threads: start a round, hold the ticks that they need, and let them peek. Holding
// fails if the budget is spent, or if the round already holds as much as there is room for.
void timeline_next_round(Timeline *timeline);
bool timeline_hold(Timeline *timeline, int32_t first, int32_t last, Budget *budget);

static inline MoversView timeline_peek(const Timeline *timeline, int32_t tick)
{
    if (timeline->tick_bytes == 0) {
        return movers_view(&timeline->scratch);
    }
    const TimelinePage *page = &timeline->pages[tick / PAGE_TICKS];
    return movers_packed_view(page->ticks + (size_t)(tick % PAGE_TICKS) * timeline->tick_bytes,
                              timeline->level);
}
