// A legend is watched like the map.
#include "headless.h"

TEST(a_legend_takes_effect_when_it_appears_and_when_it_is_saved)
{
    scratch_write("a.txt", "S c k\n#####\n");
    Game *game = headless_start("a.txt", "");
    scratch_write("hangtime-legend.ini", "coin = char:c");
    headless_wait(1);
    assert_int_equal(game->file.level.sets[BOXES_COIN].count, 1);
    scratch_write("hangtime-legend.ini", "coin = char:ck");
    headless_wait(1);
    assert_int_equal(game->file.level.sets[BOXES_COIN].count, 2);
}

TEST(a_legend_given_at_launch_is_reloaded)
{
    scratch_write("a.txt", "S c k\n#####\n");
    scratch_write("b.ini", "coin = char:c");
    Game *game = headless_launch(
        (Launch){.request = &(TuningRequest){0}, .level = "a.txt", .legend = "b.ini"});
    scratch_write("b.ini", "coin = char:ck");
    headless_wait(1);
    assert_int_equal(game->file.level.sets[BOXES_COIN].count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(a_legend_takes_effect_when_it_appears_and_when_it_is_saved),
        headless_test(a_legend_given_at_launch_is_reloaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
