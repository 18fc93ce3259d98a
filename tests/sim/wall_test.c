// Wall slides and wall jumps.
#include "rig.h"

#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "
#define WALL_JUMP PLAIN "wall.jump_speed=300 wall.jump_push=250 "

// In mid-air, `gap` px to the right of a wall.
static Rig *rig_by_a_wall(const char *settings, double gap)
{
    Level level = level_drawn("#.........\n"
                              "#.........\n"
                              "#.........\n"
                              "#.........\n"
                              "#.........\n"
                              "##########\n");
    level.spawn = vec(16 + 7 + gap, 32);
    return rig_start(level, settings);
}

TEST(by_default_a_wall_neither_slows_a_fall_nor_gives_a_jump)
{
    Rig *rig = rig_by_a_wall(PLAIN, 0);
    rig_run(rig, LEFT | JUMP, 20);
    assert_near(rig_velocity(rig).y, 200, 1e-9);
    assert_int_equal(rig->counts[EVENT_WALL_SLIDE] + rig->counts[EVENT_JUMP], 0);
}

TEST(a_wall_slows_a_fall_only_while_it_is_pushed)
{
    Rig *rig = rig_by_a_wall(PLAIN "wall.slide_speed=30", 0);
    rig_run(rig, LEFT, 50);
    assert_near(rig_velocity(rig).y, 30, 1e-9);
    assert_int_equal(rig->counts[EVENT_WALL_SLIDE], 1);
    rig_run(rig, 0, 5);
    assert_near(rig_velocity(rig).y, 80, 1e-9);
}

TEST(a_wall_does_not_slow_a_rise)
{
    Rig *rig = rig_by_a_wall(PLAIN "wall.slide_speed=30 player.start_vy=-200", 0);
    assert_int_equal(rig_run_until(rig, LEFT, EVENT_WALL_SLIDE), 21);
}

TEST(a_wall_jump_goes_up_and_away_from_a_wall_within_reach)
{
    for (int gap = 0; gap <= 5; gap++) {
        Rig *rig = rig_by_a_wall(WALL_JUMP "wall.reach=3 run.air_braking=0", gap);
        rig_run(rig, JUMP, 1);
        assert_int_equal(rig->counts[EVENT_WALL_JUMP], gap <= 3);
        assert_near(rig_velocity(rig).x, gap <= 3 ? 250 : 0, 1e-9);
        assert_near(rig_velocity(rig).y, gap <= 3 ? -290 : 10, 1e-9);
    }
}

TEST(the_lock_keeps_the_push_for_its_ticks_though_steering_is_instant)
{
    Rig *rig = rig_by_a_wall(WALL_JUMP "wall.jump_lock_time=0.1", 0);
    rig_run(rig, LEFT | JUMP, 10);
    assert_near(rig_feet(rig).x, 23 + 25, 1e-9);
    rig_run(rig, LEFT | JUMP, 1);
    assert_near(rig_velocity(rig).x, -100, 0);
}

TEST(landing_ends_the_lock)
{
    Rig *rig = rig_by_a_wall(WALL_JUMP "wall.jump_lock_time=2 wall.jump_push=100", 0);
    rig_run_until(rig, JUMP, EVENT_LAND);
    rig_run(rig, LEFT, 1);
    assert_near(rig_velocity(rig).x, -100, 0);
}

TEST(on_the_ground_beside_a_wall_a_jump_is_an_ordinary_one)
{
    Rig *rig = rig_by_a_wall(WALL_JUMP, 0);
    rig_run_until(rig, 0, EVENT_LAND);
    assert_near(rig_jump_height(rig, JUMP, 1, 0), 80, 1e-9);
    assert_int_equal(rig->counts[EVENT_WALL_JUMP], 0);
}

TEST(between_two_walls_a_wall_jump_goes_straight_up)
{
    Rig *rig = rig_drawn("#@#\n"
                         "#.#\n",
                         WALL_JUMP "wall.reach=2 run.air_braking=0");
    rig_run(rig, JUMP, 1);
    assert_int_equal(rig->counts[EVENT_WALL_JUMP], 1);
    assert_near(rig_feet(rig).x, 24, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_default_a_wall_neither_slows_a_fall_nor_gives_a_jump),
        cmocka_unit_test(a_wall_slows_a_fall_only_while_it_is_pushed),
        cmocka_unit_test(a_wall_does_not_slow_a_rise),
        cmocka_unit_test(a_wall_jump_goes_up_and_away_from_a_wall_within_reach),
        cmocka_unit_test(the_lock_keeps_the_push_for_its_ticks_though_steering_is_instant),
        cmocka_unit_test(landing_ends_the_lock),
        cmocka_unit_test(on_the_ground_beside_a_wall_a_jump_is_an_ordinary_one),
        cmocka_unit_test(between_two_walls_a_wall_jump_goes_straight_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
