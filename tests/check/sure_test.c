// How often the search misses a route that is known to exist. A random run plays a random map, and
// the goal is put at the farthest point that it got to. Set HANGTIME_SEEDS to try more maps.
#include "random_level.h"
#include "search.h"

#include <stdio.h>

enum { USUAL_SEEDS = 250 };

TEST(at_most_one_goal_in_a_thousand_is_missed)
{
    int count = seed_count(USUAL_SEEDS);
    int missed = 0;
    for (int seed = 0, tried = 0; tried < count; seed++) {
        Rig *rig = random_level_beatable(seed);
        if (!rig) {
            continue;
        }
        SearchLimits limits = {SEARCH_DEFAULT_NODES, (size_t)SEARCH_DEFAULT_MIB << 20};
        SearchResult finding = search_level(&rig->level, &rig->tuning, limits);
        if (finding.verdict != VERDICT_BEATABLE ||
            (count != USUAL_SEEDS && finding.nodes > 100000)) {
            printf("seed %d: %s after %d nodes\n", seed, VERDICT_NAMES[finding.verdict],
                   (int)finding.nodes);
        }
        missed += finding.verdict != VERDICT_BEATABLE;
        tried++;
        search_result_free(&finding);
    }
    printf("%d of %d missed\n", missed, count);
    assert_true(missed <= count / 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_most_one_goal_in_a_thousand_is_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
