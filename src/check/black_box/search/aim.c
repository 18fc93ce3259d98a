#include "aim.h"

#include "heap.h"

#include <stdlib.h>

// A tour that gets no further from some coins in this long counts them as one coin fewer, and so
// backs up. A game that cannot load spends most of its ticks on replays.
enum { FOCUS_SECONDS = 60, FOCUS_SECONDS_WITHOUT_SAVES = 240 };

// Solving the atlas takes about as long, for each link, as this share of a tick.
static const double LINK_TICKS = 0.02;

static int64_t focus_ticks(const GameSearch *search)
{
    const CopyPool *pool = search->plan.pool;
    return ticks_in(pool->info, pool->setup.may_save ? FOCUS_SECONDS : FOCUS_SECONDS_WITHOUT_SAVES);
}

static int32_t best_haul(const GameSearch *search)
{
    const Archive *archive = search->archive;
    int32_t best = archive->nodes[0].haul;
    int64_t most = INT64_MIN;
    for (int32_t i = 0; i < archive->haul_count; i++) {
        const Haul *haul = &archive->hauls[i];
        int64_t lapses = haul->spent / focus_ticks(search);
        int64_t worth = haul->count - lapses * lapses;
        if (haul->stood >= 0 && worth >= most) {
            best = i;
            most = worth;
        }
    }
    return best;
}

// Those after which the most of the others can still be had. So a tour takes the coins above a drop
// before it goes down.
static CoinSet safest_coins(const GameSearch *search, const CoinSet *left)
{
    int coin_count = search->archive->info->coin_count;
    CoinSet safest = {0};
    int fewest = INT32_MAX;
    for (int coin = 0; coin < coin_count; coin++) {
        if (bits_have(left->words, coin)) {
            CoinSet lost = coin_set_without(left, &search->beyond[coin], coin_count);
            int count = coin_set_count(&lost, coin_count);
            safest = count < fewest ? (CoinSet){0} : safest;
            fewest = count < fewest ? count : fewest;
            if (count == fewest) {
                bits_add(safest.words, coin);
            }
        }
    }
    return safest;
}

static void choose_coins_of_tour(GameSearch *search)
{
    Archive *archive = search->archive;
    int32_t haul = search->rankings.haul = best_haul(search);
    int64_t spent = archive->hauls[haul].spent;
    if (archive->hauls[haul].count > search->most_taken) {
        search->most_taken = archive->hauls[haul].count;
        search->idle = 0;
    }
    CoinSet had = archive_coins(archive, haul);
    CoinSet left = coin_set_without(&search->aim.coins, &had, archive->info->coin_count);
    if (!search->beyond || spent >= focus_ticks(search)) {
        free(search->beyond);
        search->beyond = atlas_coins_beyond(archive->atlas);
    }
    search->focus_until = search->ticks + focus_ticks(search) - spent % focus_ticks(search);
    search->wanted = spent / focus_ticks(search) % 2 ? left : safest_coins(search, &left);
    search->wants_win = coin_set_count(&left, archive->info->coin_count) == 0;
    search->has_all = archive->win >= 0;
}

static void choose_coins(GameSearch *search)
{
    const Archive *archive = search->archive;
    const GameInfo *info = archive->info;
    search->wants_win = search->aim.win && archive->win < 0;
    search->wanted = coin_set_without(&search->aim.coins, &archive->reached, info->coin_count);
    search->has_all = !search->wants_win && !search->aim.everything &&
                      coin_set_count(&search->wanted, info->coin_count) == 0;
    if (search->wants_win && !info->has_goal_point) { // the coins may show the way
        CoinSet all = coin_set_full(info->coin_count);
        search->wanted = coin_set_without(&all, &archive->reached, info->coin_count);
    } else if (search->wants_win) {
        search->wanted = (CoinSet){0};
    }
}

static int count_floors_left(const GameSearch *search)
{
    int left = 0;
    for (int i = 0; i < search->aim.floor_count; i++) {
        left += !archive_has_stood_near(search->archive, search->aim.floors[i]);
    }
    return left;
}

static void aim_compass(GameSearch *search)
{
    const Archive *archive = search->archive;
    const GameInfo *info = archive->info;
    Vec *targets = NULL;
    int count = 0;
    if (search->wants_win && info->has_goal_point) {
        *APPEND(targets, count) = info->goal_point;
    }
    for (int coin = 0; coin < info->coin_count; coin++) {
        if (bits_have(search->wanted.words, coin)) {
            *APPEND(targets, count) = info->coins[coin].at;
        }
    }
    if (search->nearest_try.is_on) {
        Vec feet = search->nearest_try.point;
        *APPEND(targets, count) = vec(feet.x, feet.y - archive->unit_px / 2);
    }
    for (int i = 0; i < search->aim.floor_count && !search->wants_win; i++) {
        Vec floor = search->aim.floors[i];
        if (!archive_has_stood_near(archive, floor)) {
            *APPEND(targets, count) = vec(floor.x, floor.y - archive->unit_px / 2);
        }
    }
    compass_aim(search->plan.compass, targets, count, archive->nodes[0].seen.feet);
    free(targets);
}

static void solve_atlas(GameSearch *search)
{
    search->has_leads = atlas_solve(search->archive->atlas, search->wants_win, &search->wanted);
    search->solved_at = search->ticks;
}

// A fall past every floor is no near miss, wherever it passes.
void aim_note_closeness(GameSearch *search, const ArchiveCell *cell)
{
    const Archive *archive = search->archive;
    if (cell->distance < search->closest_distance &&
        archive_earliest(archive, cell)->seen.feet.y <= archive->lowest + SKIN &&
        rankings_include(&search->rankings, archive, cell)) {
        search->closest_distance = cell->distance;
        search->closest = cell->elites[ELITE_EARLIEST];
    }
}

static void find_closest(GameSearch *search)
{
    search->closest_distance = INFINITY;
    for (int i = 0; i < search->archive->cell_count; i++) {
        aim_note_closeness(search, &search->archive->cells[i]);
    }
}

void aim_renew(GameSearch *search)
{
    if (search->archive->is_tour) {
        choose_coins_of_tour(search);
    } else {
        choose_coins(search);
    }
    search->floors_left = count_floors_left(search);
    search->has_all &= search->floors_left == 0;
    if (!search->has_all) {
        aim_compass(search);
        solve_atlas(search);
        rankings_renew(&search->rankings, search->archive);
        find_closest(search);
        aim_marks_renew(&search->marks, search->archive, &search->wanted, search->wants_win,
                        search->rankings.haul);
    }
    search->nearest = INFINITY;
    search->stalled = 0;
    search->lead_failures = 0;
}

void aim_follow_up(GameSearch *search, Finds finds, int ticks)
{
    Archive *archive = search->archive;
    bool has_changed = finds.prizes > 0;
    if (archive->is_tour) {
        archive->hauls[search->rankings.haul].spent += ticks;
        has_changed = archive->win >= 0 || search->ticks >= search->focus_until ||
                      (has_changed && best_haul(search) != search->rankings.haul);
    } else if (search->wants_win && archive->win < 0 && archive->info->has_goal_point) {
        has_changed = false;
    }
    if (has_changed || (finds.floors > 0 && !search->wants_win && search->floors_left > 0 &&
                        count_floors_left(search) != search->floors_left)) {
        aim_renew(search);
    } else if (search->has_leads && archive->atlas->is_stale &&
               (double)(search->ticks - search->solved_at) >
                   LINK_TICKS * archive->atlas->link_count) {
        solve_atlas(search);
    }
}
