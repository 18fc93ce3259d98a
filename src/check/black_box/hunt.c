#include "hunt.h"

#include "heap.h"
#include "play/proof.h"
#include "search/wake.h"

#include <stdlib.h>
#include <string.h>

// Idle ticks for each cell, and their bounds. A search that cannot load spends most of its ticks on
// replays, and so needs more. A slow game would take many minutes to wait that long.
static const Patience WITH_SAVES = {.idle_a_cell = 550, .least_idle = 90000, .most_idle = 3000000};
static const Patience WITH_REPLAYS = {
    .idle_a_cell = 1600, .least_idle = 180000, .most_idle = 3000000};
static const Patience SLOW = {.idle_a_cell = 200, .least_idle = 30000, .most_idle = 300000};
enum { QUICK_SHARE = 6 };

Patience hunt_patience(const CopyPool *pool, HuntEffort effort)
{
    Patience full = pool->info->is_slow ? SLOW : pool->setup.may_save ? WITH_SAVES : WITH_REPLAYS;
    int64_t share = effort == HUNT_QUICK ? QUICK_SHARE : 1;
    return (Patience){pool->setup.limits.most_nodes, full.idle_a_cell / share,
                      full.least_idle / share, full.most_idle / share};
}

void hunt_begin(Hunt *hunt)
{
    hunt->atlas = atlas_new(hunt->pool->info, hunt->pool->spare_bytes / 16);
    hunt->win = -1;
    copy_pool_forget(hunt->pool);
}

void hunt_end_searches(Hunt *hunt)
{
    game_search_free(hunt->search);
    game_search_free(hunt->tour);
    hunt->search = hunt->tour = NULL;
    input_list_free(&hunt->start);
}

void hunt_free(Hunt *hunt)
{
    hunt_end_searches(hunt);
    if (hunt->atlas) {
        atlas_free(hunt->atlas);
    }
    for (int i = 0; i < hunt->play_count; i++) {
        playthrough_free(&hunt->plays[i]);
    }
    free(hunt->plays);
    *hunt = (Hunt){0};
}

bool hunt_has(const Hunt *hunt, const Objective *objective)
{
    return (!objective->win || hunt->win >= 0) &&
           coin_set_holds(&hunt->coins, &objective->coins, hunt->pool->info->coin_count);
}

const Playthrough *hunt_try(Hunt *hunt, InputList inputs, bool in_fresh_copies)
{
    CopyPool *pool = hunt->pool;
    Playthrough play;
    Parting parting = {0};
    copy_pool_set_values(pool, hunt->values);
    bool is_played = in_fresh_copies ? proof_play(pool, inputs, &play, &parting)
                                     : driver_record(&pool->drivers[0], inputs, &play);
    if (!is_played || parting.kind != PARTED_NEVER) {
        hunt->parting = is_played ? parting : hunt->parting;
        playthrough_free(&play);
        return NULL;
    }
    CoinSet kept = playthrough_coins_kept(&play, pool->info);
    coin_set_join(&hunt->coins, kept.words, pool->info->coin_count);
    bool may_win = playthrough_wins(&play) && (in_fresh_copies || !hunt->proves);
    if (may_win && (hunt->win < 0 || play.inputs.count < hunt->plays[hunt->win].inputs.count)) {
        hunt->win = hunt->play_count;
    }
    atlas_learn(hunt->atlas, &play);
    *APPEND(hunt->plays, hunt->play_count) = play;
    return &hunt->plays[hunt->play_count - 1];
}

void hunt_follow(Hunt *hunt, const Hunt *other)
{
    const GameInfo *info = hunt->pool->info;
    CoinSet coins = {0};
    for (int i = other->play_count - 1; i >= 0; i--) {
        const Playthrough *play = &other->plays[i];
        CoinSet kept = playthrough_coins_kept(play, info);
        if (i == other->win || !coin_set_holds(&coins, &kept, info->coin_count)) {
            coin_set_join(&coins, kept.words, info->coin_count);
            atlas_learn(hunt->atlas, play);
            hunt_try(hunt, play->inputs, hunt->proves && i == other->win);
        }
    }
}

static bool begins_with(InputList inputs, InputList start)
{
    return inputs.count >= start.count &&
           (start.count == 0 ||
            memcmp(inputs.items, start.items, (size_t)start.count * sizeof(Input)) == 0);
}

static GameSearch *new_search(const Hunt *hunt, bool is_tour)
{
    GameSearch *search = game_search_new(
        (GameSearchPlan){hunt->pool, hunt->atlas, hunt->compass, hunt->start, is_tour, hunt->seed});
    search->bears_straying = !hunt->proves || hunt->bears_straying;
    return search;
}

static GameSearch *planted_search(const Hunt *hunt, bool is_tour)
{
    GameSearch *search = new_search(hunt, is_tour);
    for (int i = 0; i < hunt->play_count; i++) {
        if (begins_with(hunt->plays[i].inputs, hunt->start)) {
            game_search_plant(search, &hunt->plays[i]);
        }
    }
    return search;
}

// A fault that does not show again is put down to the last thing that was done.
static SearchEnd look_into(Hunt *hunt, const GameSearch *search, int32_t node, Driver *driver)
{
    const GameNode *meant = &search->archive->nodes[node];
    Parting seen = {hunt->pool->setup.may_save ? PARTED_AFTER_LOAD : PARTED_AFTER_RESET,
                    meant->tick,
                    {meant->tick, meant->seen.feet, meant->seen.state},
                    {meant->tick, driver->last.feet, driver->last.state}};
    if (hunt->parting.kind != PARTED_FRESH) {
        InputList inputs = archive_inputs(search->archive, node);
        hunt->parting = proof_diagnose(hunt->pool, driver, inputs);
        input_list_free(&inputs);
    }
    hunt->parting = hunt->parting.kind == PARTED_NEVER ? seen : hunt->parting;
    return copy_pool_has_stopped(hunt->pool) ? SEARCH_STOPPED : SEARCH_ASTRAY;
}

static SearchEnd run(Hunt *hunt, GameSearch *search, const SearchAim *aim, HuntEffort effort)
{
    copy_pool_set_values(hunt->pool, hunt->values);
    SearchEnd end = game_search_run(search, aim, hunt_patience(hunt->pool, effort));
    return end == SEARCH_ASTRAY
               ? look_into(hunt, search, search->astray.node, search->astray.driver)
               : end;
}

SearchEnd hunt_search(Hunt *hunt, const SearchAim *aim, HuntEffort effort)
{
    if (!hunt->search) {
        copy_pool_set_values(hunt->pool, hunt->values);
        hunt->start = wake_inputs(hunt->pool);
        hunt->search = planted_search(hunt, false);
        hunt->search->progress = hunt->progress;
    }
    return run(hunt, hunt->search, aim, effort);
}

// Each coin is first found by itself, from as near the start as can be. A tour then joins them.
static SearchEnd search_with_coins(Hunt *hunt, HuntEffort effort)
{
    const GameInfo *info = hunt->pool->info;
    SearchAim aim = {.coins = coin_set_full(info->coin_count)};
    SearchEnd end = hunt_search(hunt, &aim, effort);
    if (hunt->search->archive->win >= 0) {
        return SEARCH_FOUND;
    }
    if (end != SEARCH_FOUND && (end != SEARCH_GAVE_UP || info->goal == GOAL_ALL_COINS)) {
        return end;
    }
    hunt->tour = hunt->tour ? hunt->tour : planted_search(hunt, true);
    aim = (SearchAim){.win = true, .coins = hunt->search->archive->reached};
    return run(hunt, hunt->tour, &aim, effort);
}

static bool has_touched_goal(const Hunt *hunt)
{
    const Archive *archive = hunt->search->archive;
    return archive->to_goal < archive->unit_px;
}

// A game's exit may open only for its coins. That is likely if it has been touched in vain.
static SearchEnd search_for_win(Hunt *hunt, HuntEffort effort)
{
    const GameInfo *info = hunt->pool->info;
    if (info->goal == GOAL_ALL_COINS) {
        return search_with_coins(hunt, effort);
    }
    SearchEnd end = hunt_search(hunt, &(SearchAim){.win = true}, effort);
    bool may_need_coins = info->coin_count > 0 && (!info->has_goal_point || has_touched_goal(hunt));
    return end == SEARCH_GAVE_UP && may_need_coins ? search_with_coins(hunt, effort) : end;
}

static void try_node(Hunt *hunt, const GameSearch *search, int32_t node, bool in_fresh_copies)
{
    InputList inputs = archive_inputs(search->archive, node);
    hunt_try(hunt, inputs, in_fresh_copies);
    input_list_free(&inputs);
}

// The atlas has every short cut that any try has taken. Following it gives a route without the
// detours of the one that happened to win.
static GameSearch *search_shorter(const Hunt *hunt, const GameSearch *winner)
{
    const Archive *archive = winner->archive;
    int32_t ticks = archive->nodes[archive->win].tick;
    atlas_solve(hunt->atlas, true, &(CoinSet){0});
    int32_t place = archive->nodes[0].foothold.place;
    if (archive->is_tour || place < 0 ||
        hunt->atlas->places[place].cost > 0.8 * (ticks - hunt->start.count)) {
        return NULL;
    }
    GameSearch *search = new_search(hunt, false);
    search->bears_straying = true;
    Patience patience = hunt_patience(hunt->pool, HUNT_QUICK);
    patience.most_ticks = (hunt->pool->setup.may_save ? 3 : 8) * (int64_t)ticks;
    if (game_search_run(search, &(SearchAim){.win = true}, patience) != SEARCH_FOUND ||
        search->archive->nodes[search->archive->win].tick >= ticks) {
        game_search_free(search);
        search = NULL;
    }
    return search;
}

static SearchEnd find_win(Hunt *hunt, HuntEffort effort)
{
    SearchEnd end = search_for_win(hunt, HUNT_QUICK);
    end = end == SEARCH_GAVE_UP && effort == HUNT_FULL ? search_for_win(hunt, effort) : end;
    if (end != SEARCH_FOUND) {
        return end;
    }
    hunt->ticks_to_win = atomic_load(&hunt->pool->setup.ticks);
    GameSearch *winner = hunt->search->archive->win >= 0 ? hunt->search : hunt->tour;
    GameSearch *shorter = hunt->proves ? search_shorter(hunt, winner) : NULL;
    if (shorter) {
        try_node(hunt, shorter, shorter->archive->win, true);
        game_search_free(shorter);
    }
    if (hunt->win < 0 && hunt->parting.kind != PARTED_FRESH) {
        try_node(hunt, winner, winner->archive->win, hunt->proves);
    }
    return hunt->win >= 0                      ? SEARCH_FOUND
           : copy_pool_has_stopped(hunt->pool) ? SEARCH_STOPPED
           : hunt->proves ? look_into(hunt, winner, winner->archive->win, &hunt->pool->drivers[0])
                          : SEARCH_GAVE_UP;
}

// The latest first, since the way to a far coin often passes the near ones.
static void replay_coins(Hunt *hunt, const Objective *objective)
{
    const Archive *archive = hunt->search->archive;
    int coin_count = hunt->pool->info->coin_count;
    for (int32_t before = INT32_MAX;;) {
        int32_t latest = -1;
        for (int coin = 0; coin < coin_count; coin++) {
            int32_t node = archive->coin_nodes[coin];
            bool is_wanted =
                bits_have(objective->coins.words, coin) && !bits_have(hunt->coins.words, coin);
            latest = is_wanted && node > latest && node < before ? node : latest;
        }
        if (latest < 0) {
            return;
        }
        try_node(hunt, hunt->search, latest, false);
        before = latest;
    }
}

static SearchEnd find_coins(Hunt *hunt, const Objective *objective, HuntEffort effort)
{
    int coin_count = hunt->pool->info->coin_count;
    SearchAim aim = {.coins = coin_set_without(&objective->coins, &hunt->coins, coin_count)};
    SearchEnd end = hunt_search(hunt, &aim, effort);
    replay_coins(hunt, objective);
    if (end != SEARCH_FOUND || coin_set_holds(&hunt->coins, &objective->coins, coin_count)) {
        return end;
    }
    int coin = 0;
    while (!bits_have(aim.coins.words, coin) || bits_have(hunt->coins.words, coin)) {
        coin++;
    }
    return !hunt->proves ? SEARCH_GAVE_UP
                         : look_into(hunt, hunt->search, hunt->search->archive->coin_nodes[coin],
                                     &hunt->pool->drivers[0]);
}

SearchEnd hunt_run(Hunt *hunt, const Objective *objective, HuntEffort effort)
{
    SearchEnd end = objective->win && hunt->win < 0 ? find_win(hunt, effort) : SEARCH_FOUND;
    return end == SEARCH_FOUND && !hunt_has(hunt, objective) ? find_coins(hunt, objective, effort)
                                                             : end;
}
