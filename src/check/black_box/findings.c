#include "findings.h"

#include "heap.h"

static void report_routes(const Hunt *hunt, GameReport *report)
{
    const GameInfo *info = report->info;
    CoinSet coins = {0};
    if (hunt->win >= 0) {
        const Playthrough *win = &hunt->plays[hunt->win];
        *APPEND(report->routes.items, report->routes.count) = playthrough_route(win);
        report->path = playthrough_path(win, 0, win->inputs.count, &report->path_count);
        coins = playthrough_coins_kept(win, info);
    }
    for (int i = 0; i < hunt->play_count && report->has.coins; i++) {
        CoinSet kept = playthrough_coins_kept(&hunt->plays[i], info);
        if (!coin_set_holds(&coins, &kept, info->coin_count)) {
            coin_set_join(&coins, kept.words, info->coin_count);
            *APPEND(report->routes.items, report->routes.count) =
                playthrough_route(&hunt->plays[i]);
        }
    }
}

static void report_area(const Archive *archive, GameReport *report)
{
    double px = report->area_px = archive->unit_px;
    HashSet squares = {0};
    Budget budget = {.limit = SIZE_MAX};
    for (const Square *at = archive->squares; at < archive->squares + archive->square_count; at++) {
        Vec feet = vec(at->feet.x, at->feet.y - (at->is_air ? 0 : px / 8));
        if (hash_set_add(&squares, key_mix_point(hash_start(0), feet, px), &budget)) {
            *APPEND(report->area, report->area_count) =
                vec((floor(feet.x / px) + 0.5) * px, (floor(feet.y / px) + 0.5) * px);
        }
        if (!at->is_air) {
            *APPEND(report->places, report->place_count) =
                (GamePlace){game_info_tile_of_feet(report->info, at->feet), at->feet,
                            at->is_lucky || at->moves};
        }
    }
    hash_set_free(&squares, &budget);
}

static void report_best_run(const Archive *archive, GameReport *report)
{
    for (int32_t haul = 0; haul < archive->haul_count; haul++) {
        if (archive->hauls[haul].stood >= 0 &&
            archive->hauls[haul].count >
                coin_set_count(&report->coins_of_best_run, report->info->coin_count)) {
            report->coins_of_best_run = archive_coins(archive, haul);
        }
    }
}

void findings_note_closest(GameChecker *checker)
{
    const GameSearch *search = checker->today.tour && checker->info->goal == GOAL_ALL_COINS
                                   ? checker->today.tour
                                   : checker->today.search;
    if (search && search->archive->node_count > 0) {
        checker->report->closest = search->archive->nodes[search->closest].seen.feet;
    }
}

void findings_report(GameChecker *checker)
{
    const Hunt *hunt = &checker->today;
    GameReport *report = checker->report;
    report_routes(hunt, report);
    report->ticks_to_win = hunt->ticks_to_win;
    report->coins_reached = hunt->coins;
    if (hunt->win >= 0) {
        report->coins_of_best_run = playthrough_coins_kept(&hunt->plays[hunt->win], checker->info);
    }
    if (hunt->play_count > 0) {
        report->start = hunt->plays[0].seen[0].feet;
    }
    const Archive *archive = hunt->search ? hunt->search->archive : NULL;
    if (archive && archive->node_count > 0) {
        report->coins_only_by_dying =
            coin_set_without(&archive->touched, &archive->reached, checker->info->coin_count);
        report->coins_only_by_dying =
            coin_set_without(&report->coins_only_by_dying, &hunt->coins, checker->info->coin_count);
        report_area(archive, report);
        report_best_run(archive, report);
    }
    if (hunt->tour) {
        report_best_run(hunt->tour->archive, report);
    }
}
