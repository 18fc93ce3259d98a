// `hangtime check` on the campaign, whole and broken.
#include "bench.h"

#include "heap.h"
#include "search.h"
#include "system.h"
#include "tuning_file.h"

#include <stdlib.h>

// The broken level is the real one with its goal moved out of reach, below the map. The search
// then has to go everywhere before it can give a verdict, which is the worst that a change can do.
static void bury_goal(Level *level)
{
    BoxSet *goals = &level->sets[BOXES_GOAL];
    Box goal = goals->boxes[0];
    box_set_free(goals);
    box_set_add(goals, box_at(goal.min.x, level->bounds.max.y + 1000, 1, 1));
    box_set_index(goals);
}

static double time_search(const Level *level, const Tuning *tuning, int64_t most_nodes,
                          int64_t *nodes)
{
    SearchLimits limits = {most_nodes, (size_t)SEARCH_DEFAULT_MIB << 20};
    double start = system_seconds();
    SearchResult finding = search_level(level, tuning, limits);
    *nodes += finding.nodes;
    search_result_free(&finding);
    return system_seconds() - start;
}

static void search_each(Bench *bench)
{
    Problems problems = {0};
    Tuning tuning;
    char *path = folders_asset(&bench->folders, "tuning.ini");
    tuning_file_load(&tuning, path, &problems);
    free(path);

    Names campaign = folders_levels(&bench->folders, "campaign");
    double slowest = 0;
    double slowest_broken = 0;
    double seconds = 0;
    int64_t nodes = 0;
    for (int i = 0; i < campaign.count; i++) {
        LevelFile file;
        level_file_load(&file, campaign.items[i], &bench->folders, &problems);
        bench_require(&problems);
        double whole = time_search(&file.level, &tuning, SEARCH_DEFAULT_NODES, &nodes);
        bury_goal(&file.level);
        // A quick run only samples the rate, and does not wait for a verdict.
        double broken = time_search(&file.level, &tuning,
                                    SEARCH_DEFAULT_NODES / (bench->quick ? 40 : 1), &nodes);
        slowest = max_of(slowest, whole);
        slowest_broken = max_of(slowest_broken, broken);
        seconds += whole + broken;
        level_file_free(&file);
    }
    bench_report(bench, "search_nodes_per_second", (double)nodes / seconds);
    bench_report(bench, "search_slowest_level_s", slowest);
    if (!bench->quick) {
        bench_report(bench, "search_slowest_broken_level_s", slowest_broken);
    }
    names_free(&campaign);
}

static double time_check(void *options)
{
    char *program = bench_sibling("hangtime");
    double seconds = bench_shell(NULL, "'%s' check %s", program, (const char *)options);
    free(program);
    return seconds;
}

void bench_search(Bench *bench)
{
    search_each(bench);
    char *save = text_format("--save %s/routes", bench->scratch);
    bench_report(bench, "campaign_from_nothing_s", time_check(save));
    Contender saved = {time_check, save};
    bench_race(bench, &saved, 1);
    bench_report(bench, "campaign_from_saved_s", saved.median);
    free(save);
}
