// A player whose size changes during play.
#include "rig.h"

static void grow_to(Rig *rig, const char *size)
{
    rig->tuning = tuning_with(size);
    rig_run(rig, 0, 1);
}

static double height_of(const Rig *rig)
{
    return body_size(&rig->world.player.body).y;
}

TEST(growth_waits_under_a_thin_roof_beside_a_slope_and_comes_once_there_is_room)
{
    for (int size = 32; size <= 96; size += 16) {
        Level level = level_flat();
        level_add_outline(&level, (Vec[]){vec(10, 0), vec(20, -5), vec(20, 0)}, 3, true,
                          TILE_SOLID);
        level_add_outline(&level, (Vec[]){vec(-60, -20), vec(60, -20)}, 2, false, TILE_SOLID);
        Rig *rig = rig_start(level, "");
        grow_to(rig, assisted_with("player.size=%d", size));
        assert_near(rig_feet(rig).y, 0, 0);
        assert_near(height_of(rig), 14, 0);

        rig_run(rig, LEFT, 150);
        assert_near(rig_feet(rig).y, 0, 0);
        assert_near(height_of(rig), size, 0);
    }
}

TEST(on_a_slope_a_wider_player_stands_higher)
{
    const unsigned kinds[] = {TILE_SOLID, TILE_ONE_WAY};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Level level = level_flat();
        level_add_outline(&level, (Vec[]){vec(-100, 0), vec(100, -100)}, 2, false, kinds[i]);
        level.spawn = vec(0, -53.5);
        Rig *rig = rig_start(level, "");
        grow_to(rig, "player.size=40");
        rig_run(rig, 0, 20);
        assert_near(height_of(rig), 40, 0);
        assert_near(rig_feet(rig).x, 0, 0);
        assert_near(rig_feet(rig).y, -60, 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            growth_waits_under_a_thin_roof_beside_a_slope_and_comes_once_there_is_room),
        cmocka_unit_test(on_a_slope_a_wider_player_stands_higher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
