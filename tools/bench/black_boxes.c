// The search for black boxes beside a plain random one, on the campaign and the rooms. Both get
// only what the line protocol requires, and the position of the goal. The cost is counted in ticks.
#include "bench.h"

#include "black_box/game_check.h"
#include "heap.h"
#include "level_black_box.h"
#include "random_search.h"
#include "tuning_file.h"

#include <stdlib.h>

enum { SEEDS = 5, QUICK_SEEDS = 1 };

// With saves, or without.
typedef struct {
    const char *name;
    double *ratios; // for each level that the random search wins at its median
    int ratio_count;
    int runs, wins, random_wins;
    int lost; // levels that the random search wins more often than not, and ours does not
} Contest;

static double our_ticks(const Level *level, const Tuning *tuning, bool can_save, int seed)
{
    BlackBox *box =
        level_black_box_new(level, tuning, (BlackBoxTraits){can_save, .has_goal_point = true});
    double *values = game_info_values(&box->info);
    GameQuestion question = {values,
                             {SEARCH_DEFAULT_NODES, (size_t)SEARCH_DEFAULT_MIB << 20},
                             .seed = 10 * (uint64_t)seed};
    GameReport report;
    Problems problems = {0};
    game_check(box, &question, &report, &problems);
    bench_require(&problems);
    double ticks = report.verdict == VERDICT_BEATABLE ? (double)report.ticks_to_win : INFINITY;
    game_report_free(&report);
    free(values);
    box->destroy(box);
    return ticks;
}

static void score(Contest *contest, double *ours, double *random, int seeds)
{
    for (int i = 0; i < seeds; i++) {
        contest->runs++;
        contest->wins += isfinite(ours[i]);
        contest->random_wins += isfinite(random[i]);
    }
    double our_median = bench_percentile(ours, seeds, 0.5);
    double random_median = bench_percentile(random, seeds, 0.5);
    if (isfinite(random_median)) {
        *APPEND(contest->ratios, contest->ratio_count) = our_median / random_median;
        contest->lost += !isfinite(our_median);
    }
}

static void play_level(const Bench *bench, const char *name, Contest contests[2])
{
    Problems problems = {0};
    LevelFile file;
    Tuning tuning;
    char *shipped = folders_asset(&bench->folders, "tuning.ini");
    if (level_file_load(&file, name, &bench->folders, &problems)) {
        tuning_file_load(&tuning, file.tuning_path ? file.tuning_path : shipped, &problems);
    }
    bench_require(&problems);
    level_file_place_spawn(&file, &tuning);

    int seeds = bench->quick ? QUICK_SEEDS : SEEDS;
    double ours[2][SEEDS];
    double random[2][SEEDS];
    BlackBox *box = level_black_box_new(&file.level, &tuning, (BlackBoxTraits){.can_save = true});
    for (int seed = 0; seed < seeds; seed++) {
        RandomCost cost = random_search(box, SEARCH_DEFAULT_NODES, (uint64_t)seed);
        for (int replays = 0; replays < 2; replays++) {
            int64_t ticks = cost.ticks + replays * cost.replay_ticks;
            random[replays][seed] =
                cost.wins && ticks <= SEARCH_DEFAULT_NODES ? (double)ticks : INFINITY;
            ours[replays][seed] = our_ticks(&file.level, &tuning, !replays, seed);
        }
    }
    for (int replays = 0; replays < 2; replays++) {
        score(&contests[replays], ours[replays], random[replays], seeds);
    }
    box->destroy(box);
    level_file_free(&file);
    free(shipped);
}

void bench_black_boxes(Bench *bench)
{
    static const char *const PACKS[] = {"campaign", "rooms"};
    Contest contests[] = {{"black_box"}, {"black_box_no_saves"}};
    for (int pack = bench->quick; pack < COUNT_OF(PACKS); pack++) {
        Names levels = folders_levels(&bench->folders, PACKS[pack]);
        for (int i = 0; i < levels.count && (!bench->quick || i < 2); i++) {
            play_level(bench, levels.items[i], contests);
        }
        names_free(&levels);
    }
    for (Contest *contest = contests; contest < contests + COUNT_OF(contests); contest++) {
        if (contest->ratio_count > 0) {
            bench_report_of(bench, contest->name, "tick_ratio",
                            bench_percentile(contest->ratios, contest->ratio_count, 0.5));
        }
        bench_report_of(bench, contest->name, "runs", contest->runs);
        bench_report_of(bench, contest->name, "wins", contest->wins);
        bench_report_of(bench, contest->name, "random_wins", contest->random_wins);
        bench_report_of(bench, contest->name, "levels_lost", contest->lost);
        free(contest->ratios);
    }
}
