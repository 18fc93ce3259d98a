#include "explorer.h"

#include "aim.h"
#include "credit.h"
#include "heap.h"
#include "vigil.h"

#include <stdlib.h>

// What takes this many idle ticks to find, another search may miss.
enum { LATE_TICKS = 4000, LATE_TICKS_A_CELL = 24 };

// Each further copy joins in after this many, so a short search starts none.
enum { JOIN_TICKS = 1500 };

typedef struct {
    GameSearch *search;
    Driver *driver;
    Choice choice;
    GameNode now;
    bool is_somewhere; // `now` is where the copy is
    int64_t counted;   // of the driver's ticks
    Input inputs[MOST_PLAY_TICKS];
    TickReport reports[MOST_TRIED_TICKS];
} CopyExplorer;

// To be below a ledge is much worse than to be beside it.
static void watch_nearest_try(GameSearch *search, GameNode *at, const Input *played)
{
    NearestTry *best = &search->nearest_try;
    Vec off = vec_sub(at->seen.feet, best->point);
    double miss = fabs(off.x) + 3 * max_of(off.y, 0) + 0.01 * max_of(-off.y, 0);
    if (best->is_on && miss < best->miss && at->seen.state != STATE_DEAD) {
        int32_t node = archive_keep(search->archive, at, played);
        *best = node >= 0 ? (NearestTry){true, best->point, miss, node} : *best;
    }
}

void explorer_note_tick(GameSearch *search, GameNode *at, const Input *played, Sighting seen,
                        const CoinSet *coins, Finds *finds)
{
    Archive *archive = search->archive;
    int cells = archive->cell_count;
    archive_advance(archive, at, played, seen, coins);
    archive_visit(archive, at, played, finds);
    watch_nearest_try(search, at, played);
    if (archive->cell_count == cells || at->cell < 0) {
        return;
    }
    const ArchiveCell *cell = &archive->cells[at->cell];
    if (!cell->is_air && cell->distance < search->nearest) {
        search->nearest = cell->distance;
        search->stalled = 0;
    }
    aim_note_closeness(search, cell);
}

static int64_t idle_limit(const GameSearch *search)
{
    return (int64_t)clamp((double)(search->archive->cell_count * search->patience.idle_a_cell),
                          (double)search->patience.least_idle, (double)search->patience.most_idle);
}

static void add_move(CopyExplorer *explorer, int count)
{
    GameSearch *search = explorer->search;
    Archive *archive = search->archive;
    int spent = (int)(explorer->driver->ticks - explorer->counted);
    explorer->counted = explorer->driver->ticks;
    search->ticks += spent;
    search->stalled += count;
    search->idle +=
        spent + 1 + (spent > count && !search->plan.pool->setup.may_save ? RESET_TICKS : 0);

    GameNode *now = &explorer->now;
    *now = explorer->choice.from;
    CoinSet coins = archive_coins(archive, now->haul);
    Finds finds = {0};
    archive->is_late = search->idle > LATE_TICKS + (int64_t)LATE_TICKS_A_CELL * archive->cell_count;
    for (int i = 0; i < count && !state_is_over(now->seen.state); i++) {
        Sighting seen = sighting_of(archive->info, &explorer->reports[i], &coins);
        explorer_note_tick(search, now, explorer->driver->played, seen, &coins, &finds);
        if (explorer->choice.is_vigil) {
            vigil_note_tick(search, &explorer->choice, now, explorer->driver->played);
        }
    }
    explorer->is_somewhere = count > 0 && explorer->driver->tick == now->tick;
    credit_give(search, &explorer->choice, now, finds, count + 1);

    bool is_news = finds.floors + finds.keys > 0 || (finds.prizes > 0 && !archive->is_tour);
    search->idle = is_news ? 0 : search->idle - (finds.airs > 0 ? search->idle / 8 : 0);
    aim_follow_up(search, finds, spent);
    if (search->progress) {
        atomic_store(&search->progress->coins_reached,
                     coin_set_count(&archive->reached, archive->info->coin_count));
        atomic_fetch_add(&search->progress->places_reached, finds.floors);
    }
}

static SearchEnd end_of(const GameSearch *search)
{
    const CopyPool *pool = search->plan.pool;
    if (search->end || copy_pool_has_stopped(pool)) {
        return search->end ? search->end : SEARCH_STOPPED;
    }
    if (search->has_all || search->archive->budget.spent) {
        return search->has_all ? SEARCH_FOUND : SEARCH_OUT_OF_MEMORY;
    }
    if (search->idle > idle_limit(search)) {
        return SEARCH_GAVE_UP;
    }
    if (search->ticks - search->first_tick >= search->patience.most_ticks) {
        return SEARCH_OUT_OF_TICKS;
    }
    return copy_pool_is_late(pool) ? SEARCH_OUT_OF_TIME : SEARCH_GOES_ON;
}

// It begins and ends in this thread's turn, and plays in between.
static void try_move(CopyExplorer *explorer)
{
    GameSearch *search = explorer->search;
    Driver *driver = explorer->driver;
    Choice *choice = &explorer->choice;
    bool is_there = choice->goes_on;
    if (!is_there) {
        archive_write_inputs(search->archive, choice->from.parent, explorer->inputs);
        is_there =
            driver_seek(driver, explorer->inputs, choice->from.tick) &&
            sightings_agree(choice->from.seen,
                            (Sighting){driver->last.feet, driver->last.key, driver->last.state});
    }
    int count =
        is_there ? game_move_play(&choice->move, &choice->from, driver, explorer->reports) : 0;
    turns_advance(driver->setup->turns, driver->number, 1);
    turns_wait(driver->setup->turns, driver->number);
    if (search->end || copy_pool_has_stopped(search->plan.pool)) {
        return;
    }
    if (!is_there && !search->bears_straying) {
        search->end = SEARCH_ASTRAY;
        search->astray.node = choice->from.parent;
        search->astray.driver = driver;
    }
    add_move(explorer, count);
}

void explorer_run(GameSearch *search, Driver *driver)
{
    Turns *turns = driver->setup->turns;
    CopyExplorer *explorer = heap_alloc(1, sizeof *explorer);
    explorer->search = search;
    explorer->driver = driver;
    explorer->counted = driver->ticks;
    turns_advance(turns, driver->number, (int64_t)driver->number * JOIN_TICKS);
    turns_wait(turns, driver->number);
    for (search->end = end_of(search); !search->end; search->end = end_of(search)) {
        if (choice_make(&explorer->choice, search,
                        explorer->is_somewhere ? &explorer->now : NULL)) {
            try_move(explorer);
        } else {
            search->end = search->archive->budget.spent ? SEARCH_OUT_OF_MEMORY : SEARCH_GAVE_UP;
        }
    }
    turns_leave(turns, driver->number);
    free(explorer);
}
