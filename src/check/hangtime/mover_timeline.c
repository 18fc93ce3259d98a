#include "mover_timeline.h"

#include "array.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_PAGES = 8, SHARES_OF_BUDGET = 4 };

void timeline_start(Timeline *timeline, const Level *level, const Tuning *tuning)
{
    *timeline =
        (Timeline){.level = level, .tuning = tuning, .tick_bytes = movers_packed_size(level)};
    movers_start(&timeline->scratch, level);
}

void timeline_free(Timeline *timeline)
{
    for (size_t i = 0; i < timeline->page_count; i++) {
        free(timeline->pages[i].ticks);
    }
    free(timeline->pages);
    free(timeline->starts);
}

static size_t start_size(const Timeline *timeline)
{
    return sizeof(double) + timeline->tick_bytes;
}

// The next page starts with the movers as they are in `scratch`.
static bool add_page(Timeline *timeline, Budget *budget)
{
    size_t index = timeline->page_count;
    if (!array_try_grow(&timeline->starts, index, start_size(timeline), budget) ||
        !TRY_APPEND(timeline->pages, timeline->page_count, budget, (TimelinePage){0})) {
        return false;
    }
    char *start = timeline->starts + index * start_size(timeline);
    memcpy(start, &timeline->scratch.time, sizeof(double));
    movers_pack(start + sizeof(double), &timeline->scratch, timeline->level);
    return true;
}

static char *find_room(Timeline *timeline, Budget *budget)
{
    size_t bytes = PAGE_TICKS * timeline->tick_bytes;
    if (timeline->pages_held < LEAST_PAGES ||
        (size_t)timeline->pages_held * bytes < budget->limit / SHARES_OF_BUDGET) {
        char *room = budget_claim(budget, bytes) ? malloc(bytes) : NULL;
        timeline->pages_held += room != NULL;
        budget->spent |= !room;
        return room;
    }
    TimelinePage *oldest = &(TimelinePage){NULL, timeline->round};
    for (size_t i = 0; i < timeline->page_count; i++) {
        TimelinePage *page = &timeline->pages[i];
        oldest = page->ticks && page->used_in < oldest->used_in ? page : oldest;
    }
    char *room = oldest->ticks;
    oldest->ticks = NULL;
    return room;
}

static bool fill_page(Timeline *timeline, size_t index, Budget *budget)
{
    char *ticks = timeline->pages[index].ticks = find_room(timeline, budget);
    if (!ticks) {
        return false;
    }
    const char *start = timeline->starts + index * start_size(timeline);
    memcpy(&timeline->scratch.time, start, sizeof(double));
    movers_unpack(&timeline->scratch, start + sizeof(double), timeline->level);
    for (size_t tick = 0; tick < PAGE_TICKS; tick++) {
        movers_pack(ticks + tick * timeline->tick_bytes, &timeline->scratch, timeline->level);
        movers_step(&timeline->scratch, timeline->level, timeline->tuning);
    }
    return index + 1 < timeline->page_count || add_page(timeline, budget);
}

void timeline_next_round(Timeline *timeline)
{
    timeline->round++;
}

bool timeline_hold(Timeline *timeline, int32_t first, int32_t last, Budget *budget)
{
    if (timeline->tick_bytes == 0) {
        return true;
    }
    bool held = timeline->page_count > 0 || add_page(timeline, budget);
    for (size_t i = (size_t)first / PAGE_TICKS; held && i <= (size_t)last / PAGE_TICKS; i++) {
        while (held && timeline->page_count <= i) {
            held = fill_page(timeline, timeline->page_count - 1, budget);
        }
        held = held && (timeline->pages[i].ticks || fill_page(timeline, i, budget));
        if (held) {
            timeline->pages[i].used_in = timeline->round;
        }
    }
    return held;
}

bool timeline_at(Timeline *timeline, int32_t tick, MoversView *view, Budget *budget)
{
    timeline_next_round(timeline);
    if (!timeline_hold(timeline, tick, tick, budget)) {
        return false;
    }
    *view = timeline_peek(timeline, tick);
    return true;
}
