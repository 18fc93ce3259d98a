#include "game_search.h"

#include "aim.h"
#include "aiming.h"
#include "explorer.h"
#include "heap.h"
#include "thread.h"

#include <stdlib.h>

// Until a jump has been seen.
static const double FLIGHT_SECONDS = 0.7;

GameSearch *game_search_new(GameSearchPlan plan)
{
    const GameInfo *info = plan.pool->info;
    GameSearch *search = heap_alloc(1, sizeof *search);
    *search = (GameSearch){
        plan,
        archive_new(info, plan.atlas, plan.compass, plan.pool->spare_bytes / 3, plan.is_tour),
        .dice = hash_start(plan.seed),
        .flight_ticks = ticks_in(info, FLIGHT_SECONDS),
        .tactics = {tactics_bandit(info, false), tactics_bandit(info, true)},
        .aims = aiming_bandit(info),
        .manners = {{{1}, {info->shape_count > 0 ? 1.5 : 0.1}}},
        .postures = {{{1}, {1.1}}},
        .closest_distance = INFINITY};
    return search;
}

void game_search_free(GameSearch *search)
{
    if (search) {
        rankings_free(&search->rankings, search->archive);
        hash_set_free(&search->tries, &search->archive->budget);
        aim_marks_free(&search->marks);
        archive_free(search->archive);
        free(search->beyond);
        free(search);
    }
}

void game_search_plant(GameSearch *search, const Playthrough *play)
{
    Archive *archive = search->archive;
    const Input *played = play->inputs.items;
    int first = (int)min_of(search->plan.start.count, play->inputs.count);
    CoinSet coins = playthrough_coins_by(play, archive->info, first);
    Finds finds = {0};
    GameNode at = archive_start(archive, play->seen[first], first, &coins);
    at.held = first > 0 ? played[first - 1] : 0;
    at.velocity = vec_sub(at.seen.feet, play->seen[first > 0 ? first - 1 : 0].feet);
    at.parent = archive->node_count > 0 ? 0 : archive_keep(archive, &at, played);
    archive_visit(archive, &at, played, &finds);
    for (int tick = first + 1; tick <= play->inputs.count; tick++) {
        coins = playthrough_coins_by(play, archive->info, tick);
        explorer_note_tick(search, &at, played, play->seen[tick], &coins, &finds);
    }
}

typedef struct {
    GameSearch *search;
    Driver *driver;
    Thread *thread;
} ExplorerThread;

static void run_explorer(void *argument)
{
    const ExplorerThread *explorer = argument;
    explorer_run(explorer->search, explorer->driver);
}

// They wait for each other, so each needs a thread of its own, which a ThreadPool does not promise.
static void explore(GameSearch *search)
{
    CopyPool *pool = search->plan.pool;
    ExplorerThread *explorers = heap_alloc((size_t)pool->count, sizeof *explorers);
    pool->setup.turns = turns_new(pool->count);
    for (int i = 1; i < pool->count; i++) {
        explorers[i] = (ExplorerThread){search, &pool->drivers[i]};
        explorers[i].thread = thread_start(run_explorer, &explorers[i]);
        if (!explorers[i].thread) {
            turns_leave(pool->setup.turns, i);
        }
    }
    explorer_run(search, &pool->drivers[0]);
    for (int i = 1; i < pool->count; i++) {
        thread_join(explorers[i].thread);
    }
    turns_free(pool->setup.turns);
    pool->setup.turns = NULL;
    free(explorers);
}

SearchEnd game_search_run(GameSearch *search, const SearchAim *aim, Patience patience)
{
    CopyPool *pool = search->plan.pool;
    if (search->archive->node_count == 0) {
        Playthrough start;
        if (driver_record(&pool->drivers[0], search->plan.start, &start)) {
            game_search_plant(search, &start);
        }
        playthrough_free(&start);
    }
    if (copy_pool_has_stopped(pool) || search->archive->node_count == 0) {
        return copy_pool_has_stopped(pool) ? SEARCH_STOPPED : SEARCH_OUT_OF_MEMORY;
    }
    search->aim = *aim;
    search->patience = patience;
    search->end = SEARCH_GOES_ON;
    search->idle = 0;
    search->first_tick = search->ticks;
    aim_renew(search);
    explore(search);
    return search->end;
}
