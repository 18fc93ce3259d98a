#include "test.h"

#include <hangtime/sim.h>

TEST(bad_levels_are_refused)
{
    assert_null(hangtime_level_new(4096, 4096, 16));
    HangtimeLevel *level = hangtime_level_new(4, 4, 16);
    HangtimeTuning *tuning = hangtime_tuning_new();
    assert_false(hangtime_level_add_tile(level, HANGTIME_SOLID, 4, 0));
    assert_false(hangtime_level_add_box(level, HANGTIME_COIN, 0, 0, NAN, 1));
    assert_true(hangtime_level_add_tile(level, HANGTIME_SOLID, 0, 3));
    assert_true(hangtime_level_set_spawn(level, 8, 60));

    HangtimeError error;
    assert_null(hangtime_world_new(level, tuning, &error));
    assert_contains(error.message, "inside a wall");
    hangtime_level_free(level);
    hangtime_tuning_free(tuning);
}

TEST(a_copy_goes_its_own_way_and_a_change_of_tuning_applies_at_once)
{
    HangtimeLevel *level = hangtime_level_new(8, 4, 16);
    HangtimeTuning *tuning = hangtime_tuning_new();
    hangtime_level_add_box(level, HANGTIME_ONE_WAY, 0, 48, 128, 4);
    hangtime_level_add_tile(level, HANGTIME_COIN, 1, 2);
    hangtime_level_set_spawn(level, 8, 48);
    HangtimeWorld *world = hangtime_world_new(level, tuning, NULL);
    HangtimeWorld *copy = hangtime_world_copy(world);
    assert_false(hangtime_level_add_tile(level, HANGTIME_SOLID, 0, 0));

    assert_false(hangtime_tuning_set(tuning, "run.speed=-1", NULL));
    assert_true(hangtime_tuning_set(tuning, "run.speed=600", NULL));
    assert_near(hangtime_tuning_get(tuning, "run.speed"), 600, 0);
    hangtime_world_step(world, HANGTIME_RIGHT);
    assert_near(hangtime_world_player(world).x, 13, 1e-9);
    assert_true(hangtime_world_had(world, "coin") && !hangtime_world_had(world, "jump"));
    assert_int_equal(hangtime_world_player(copy).coins, 0);

    hangtime_world_free(copy);
    hangtime_world_free(world);
    hangtime_level_free(level);
    hangtime_tuning_free(tuning);
}

TEST(a_world_keeps_its_level_and_tuning_whatever_the_order_of_freeing)
{
    HangtimeLevel *level = hangtime_level_new(8, 4, 16);
    HangtimeTuning *tuning = hangtime_tuning_new();
    assert_true(hangtime_level_add_box(level, HANGTIME_SOLID, -1e300, 48, 2e300, 1e300));
    assert_null(hangtime_world_new(level, tuning, NULL));
    assert_true(hangtime_level_set_spawn(level, 8, 48));
    HangtimeWorld *world = hangtime_world_new(level, tuning, NULL);
    hangtime_level_free(level);
    hangtime_tuning_free(tuning);
    hangtime_world_step(world, HANGTIME_RIGHT);
    assert_true(hangtime_world_player(world).x == 9.25 && hangtime_world_player(world).grounded);
    hangtime_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_levels_are_refused),
        cmocka_unit_test(a_copy_goes_its_own_way_and_a_change_of_tuning_applies_at_once),
        cmocka_unit_test(a_world_keeps_its_level_and_tuning_whatever_the_order_of_freeing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
