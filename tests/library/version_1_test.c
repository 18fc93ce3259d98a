// A program written against version 1. It is compiled with that release's headers, which are kept
// in tests/fixtures/v1/include, and runs against today's library. It calls every function that
// they declare, and its figures are the ones that version 1's own library gives.
#include "test.h"

#include <hangtime/sim.h>

static HangtimeLevel *level_of_every_kind(void)
{
    HangtimeLevel *level = hangtime_level_new(30, 10, 16);
    for (int column = 0; column < 30; column++) {
        assert_true(hangtime_level_add_tile(level, HANGTIME_SOLID, column, 9));
    }
    assert_true(hangtime_level_add_tile(level, HANGTIME_COIN, 2, 8));
    assert_true(hangtime_level_add_tile(level, HANGTIME_CHECKPOINT, 4, 8));
    assert_true(hangtime_level_add_tile(level, HANGTIME_HAZARD, 10, 8));
    assert_true(hangtime_level_add_box(level, HANGTIME_ONE_WAY, 130, 110.5, 90, 4));
    assert_true(hangtime_level_add_box(level, HANGTIME_GOAL, 400, 0, 16, 144));
    assert_true(hangtime_level_set_spawn(level, 16, 144));
    return level;
}

static int ticks_until(HangtimeWorld *world, unsigned buttons, const char *event)
{
    int ticks = 0;
    do {
        hangtime_world_step(world, buttons);
    } while (++ticks < 1000 && !hangtime_world_had(world, event));
    return ticks;
}

TEST(it_plays_as_it_did_on_the_released_library)
{
    HangtimeError error;
    HangtimeTuning *tuning = hangtime_tuning_new();
    assert_true(
        hangtime_tuning_load(tuning, HANGTIME_SOURCE "/tests/fixtures/v1/tuning.ini", &error));
    assert_false(hangtime_tuning_set(tuning, "jump.sped=1", &error));
    assert_contains(error.message, "jump.speed");
    assert_true(hangtime_tuning_set(tuning, "player.size=12", NULL));
    assert_near(hangtime_tuning_get(tuning, "world.gravity"), 1100, 0);
    assert_true(isnan(hangtime_tuning_get(tuning, "no.such")));
    HangtimeLevel *level = level_of_every_kind();
    HangtimeWorld *world = hangtime_world_new(level, tuning, &error);

    // Version 1 ignored the bits above its five buttons.
    assert_int_equal(ticks_until(world, HANGTIME_RIGHT | ~31U, "checkpoint"), 43);
    HangtimeWorld *copy = hangtime_world_copy(world);
    assert_int_equal(ticks_until(copy, HANGTIME_RIGHT, "death"), 84);
    assert_true(hangtime_world_player(copy).dead);

    assert_int_equal(ticks_until(world, HANGTIME_RIGHT | HANGTIME_JUMP, "land"), 69);
    HangtimePlayer player = hangtime_world_player(world);
    assert_near(player.x, 139.666666666667, 1e-9);
    assert_true(player.y == 110.5 && player.vx == 140 && player.vy == 0 && player.size == 12);
    assert_true(player.facing == 1 && player.coins == 1);
    assert_true(player.grounded && !player.wall_sliding && !player.dead && !player.finished);

    assert_int_equal(ticks_until(world, HANGTIME_RIGHT, "goal"), 219);
    assert_true(hangtime_world_player(world).finished);
    hangtime_world_free(copy);
    hangtime_world_free(world);
    hangtime_level_free(level);
    hangtime_tuning_free(tuning);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_as_it_did_on_the_released_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
