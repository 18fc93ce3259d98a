// Springs.
#include "tracks.h"

#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "

static const char PAD[] = "@.S.\n"
                          "####\n";

TEST(a_spring_throws_to_its_own_height_whatever_the_jump_is_tuned_to)
{
    const Input inputs[] = {0, JUMP};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        Rig *rig = rig_drawn(PAD, PLAIN "jump.release_gravity=5 jump.release_speed=10 "
                                        "jump.hold_time=0.3 jump.coyote_time=0.3");
        rig_run_until(rig, RIGHT, EVENT_SPRING);
        rig_run(rig, inputs[i], 60);
        assert_near(rig_feet(rig).y, 16 - 180, 1e-9);
        assert_int_equal(rig->counts[EVENT_SPRING], 1);
    }
}

TEST(a_spring_throws_again_on_each_return_and_restores_air_jumps)
{
    Rig *rig = rig_drawn(PAD, PLAIN "jump.air_jumps=1");
    rig_run_until(rig, RIGHT, EVENT_SPRING);
    for (int round = 1; round <= 3; round++) {
        rig_run(rig, 0, 30);
        rig_run_until(rig, JUMP, EVENT_SPRING);
        assert_int_equal(rig->counts[EVENT_AIR_JUMP], round);
    }
}

TEST(a_sideways_spring_throws_for_a_quarter_second_on_the_ground_or_in_the_air)
{
    for (int airborne = 0; airborne < 2; airborne++) {
        Level level = level_empty(vec(40, 100));
        level.ground_y = airborne ? 300 : 100;
        level_add_spring(&level, box_at(16, 0, 8, 300), (Spring){DIRECTION_RIGHT, 600});
        Rig *rig = rig_start(level, PLAIN);
        rig_run_until(rig, LEFT, EVENT_SPRING);
        double start = rig_feet(rig).x;
        rig_run(rig, LEFT, 25);
        assert_near(rig_feet(rig).x, start + 150, 1e-9);
        rig_run(rig, LEFT, 1);
        assert_near(rig_velocity(rig).x, -100, 0);
    }
}

TEST(the_fastest_fall_does_not_skip_a_spring)
{
    Level level = level_empty(vec(40, 20));
    level_add_spring(&level, box_at(32, 200, 16, 1), (Spring){DIRECTION_UP, 600});
    Rig *rig = rig_start(level, PLAIN "player.start_vy=50000");
    assert_int_equal(rig_run_until(rig, 0, EVENT_SPRING), 1);
    assert_near(rig_velocity(rig).y, -600, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spring_throws_to_its_own_height_whatever_the_jump_is_tuned_to),
        cmocka_unit_test(a_spring_throws_again_on_each_return_and_restores_air_jumps),
        cmocka_unit_test(a_sideways_spring_throws_for_a_quarter_second_on_the_ground_or_in_the_air),
        cmocka_unit_test(the_fastest_fall_does_not_skip_a_spring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
