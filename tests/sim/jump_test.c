// The shape of a jump and of a fall, against closed-form answers.
#include "rig.h"

// 0.4 s up, to 80 px, and each tick takes 10 px/s.
#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 "

TEST(by_default_a_tap_and_a_held_jump_are_the_same_parabola)
{
    const Input after[] = {0, JUMP, DOWN};
    for (int i = 0; i < COUNT_OF(after); i++) {
        Rig *rig = rig_flat(PLAIN);
        assert_near(rig_jump_height(rig, JUMP, 1, after[i] | RIGHT), 80, 1e-9);
        assert_int_equal(rig->world.tick, 80);
        for (Event event = 0; event < EVENT_COUNT; event++) {
            assert_int_equal(rig->counts[event], event == EVENT_JUMP || event == EVENT_LAND);
        }
    }
}

TEST(holding_jump_or_up_jumps_once)
{
    const Input buttons[] = {JUMP, UP};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Rig *rig = rig_flat(PLAIN "jump.buffer_time=2 jump.coyote_time=2 jump.air_jumps=3");
        rig_run(rig, buttons[i], 500);
        assert_int_equal(rig->counts[EVENT_JUMP], 1);
    }
}

TEST(release_gravity_shortens_only_the_rest_of_the_rise)
{
    Rig *rig = rig_flat(PLAIN "jump.release_gravity=4");
    assert_near(rig_jump_height(rig, JUMP, 20, 0), 60 + 5, 1e-9);
    assert_int_equal(rig->world.tick, 20 + 5 + 37); // the fall takes sqrt(0.13) s
    assert_near(rig_jump_height(rig, JUMP, 1, JUMP), 80, 1e-9);
}

TEST(release_speed_caps_the_rise_and_never_adds_to_it)
{
    Rig *rig = rig_flat(PLAIN "jump.release_speed=100");
    assert_near(rig_jump_height(rig, JUMP, 20, 0), 60 + 5, 1e-9);
    assert_near(rig_jump_height(rig, JUMP, 35, 0), 80, 1e-9);
}

TEST(hold_time_keeps_the_take_off_speed_while_jump_is_held)
{
    for (int held = 1; held <= 15; held++) {
        Rig *rig = rig_flat(PLAIN "jump.hold_time=0.1");
        assert_near(rig_jump_height(rig, JUMP, held, 0), 80 + 4 * min_of(held, 10), 1e-9);
    }
}

TEST(pressing_again_does_not_revive_a_released_jump)
{
    Rig *rig = rig_flat(PLAIN "jump.hold_time=0.1");
    rig_run(rig, JUMP, 1);
    rig_run(rig, 0, 1);
    rig_run(rig, JUMP, 4);
    assert_near(rig_velocity(rig).y, -350, 1e-9);
}

TEST(apex_gravity_stretches_the_top_of_a_held_jump_only)
{
    Rig *rig = rig_flat(PLAIN "jump.apex_speed=100 jump.apex_gravity=0.5");
    assert_near(rig_jump_height(rig, JUMP, 1, 0), 80, 1e-9);
    assert_near(rig_jump_height(rig, JUMP, 1, JUMP), 75 + 10, 1e-9);
}

TEST(a_stated_height_is_kept_when_the_apex_begins_inside_a_tick)
{
    Rig *rig =
        rig_flat("jump.height=48 jump.time_to_apex=0.35 jump.apex_speed=50 jump.apex_gravity=0.5");
    assert_near(rig_jump_height(rig, JUMP, 1, JUMP), 48, 0.02);
}

TEST(the_run_bonus_grows_with_running_speed)
{
    const double speeds[] = {0, 100, -200, 600};
    const double take_offs[] = {400, 450, 500, 500};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        Rig *rig = rig_flat(PLAIN "run.speed=200 jump.run_bonus=100");
        rig->world.player.body.velocity.x = speeds[i];
        assert_near(rig_jump_height(rig, JUMP, 1, 0), take_offs[i] * take_offs[i] / 2000, 1e-9);
    }
}

TEST(a_windup_delays_the_take_off)
{
    assert_int_equal(rig_run_until(rig_flat(PLAIN), JUMP, EVENT_JUMP), 1);
    assert_int_equal(rig_run_until(rig_flat(PLAIN "jump.windup_time=0.05"), JUMP, EVENT_JUMP), 6);
}

TEST(an_automatic_jump_is_a_full_one_on_every_landing)
{
    Rig *rig = rig_flat(PLAIN "jump.automatic=on jump.release_gravity=4");
    for (int hop = 1; hop <= 3; hop++) {
        assert_near(rig_jump_height(rig, 0, 0, 0), 80, 1e-9);
        assert_int_equal(rig->world.tick, 80 * hop);
    }
}

TEST(the_fall_multiplier_leaves_the_rise_alone)
{
    Rig *rig = rig_flat(PLAIN "fall.gravity_multiplier=4");
    assert_near(rig_jump_height(rig, JUMP, 1, 0), 80, 1e-9);
    assert_int_equal(rig->world.tick, 40 + 20);
}

static Rig *rig_falling(const char *settings)
{
    Level level = level_flat();
    level.spawn.y = -10000;
    return rig_start(level, settings);
}

TEST(a_fall_speeds_up_to_its_cap_and_by_default_has_none)
{
    Rig *rig = rig_falling(PLAIN);
    rig_run(rig, 0, 400);
    assert_near(rig_velocity(rig).y, 4000, 1e-9);

    rig = rig_falling(PLAIN "fall.max_speed=200");
    rig_run(rig, 0, 120);
    assert_near(rig_velocity(rig).y, 200, 1e-9);
    assert_near(rig_feet(rig).y, -10000 + 20 + 200, 1e-6);
}

TEST(fast_fall_pulls_harder_and_raises_the_cap_while_down_is_held)
{
    Rig *rig = rig_falling(PLAIN "fall.max_speed=200 fall.fast_gravity=3 fall.fast_extra_speed=90");
    rig_run(rig, DOWN, 5);
    assert_near(rig_velocity(rig).y, 150, 1e-9);
    rig_run(rig, DOWN, 50);
    assert_near(rig_velocity(rig).y, 290, 1e-9);
    assert_int_equal(rig->counts[EVENT_FAST_FALL], 1);
    rig_run(rig, 0, 1);
    assert_near(rig_velocity(rig).y, 280, 1e-9); // it eases back
    rig_run(rig, 0, 20);
    assert_near(rig_velocity(rig).y, 200, 1e-9);
}

TEST(fast_fall_waits_for_the_apex)
{
    Rig *rig = rig_flat(PLAIN "fall.fast_gravity=4");
    assert_int_equal(rig_run_until(rig, JUMP | DOWN, EVENT_FAST_FALL), 41);
}

TEST(a_constant_fall_has_one_speed_from_its_first_tick)
{
    Rig *rig = rig_falling(PLAIN "fall.constant_speed=300");
    for (int tick = 1; tick <= 50; tick++) {
        rig_run(rig, 0, 1);
        assert_near(rig_feet(rig).y, -10000 + 3 * tick, 1e-9);
    }
}

TEST(a_starting_velocity_throws_the_player)
{
    Rig *rig = rig_flat(PLAIN "player.start_vx=50 player.start_vy=-200 run.air_braking=0");
    assert_near(rig_jump_height(rig, 0, 0, 0), 20, 1e-9);
    assert_near(rig_feet(rig).x, 20, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_default_a_tap_and_a_held_jump_are_the_same_parabola),
        cmocka_unit_test(holding_jump_or_up_jumps_once),
        cmocka_unit_test(release_gravity_shortens_only_the_rest_of_the_rise),
        cmocka_unit_test(release_speed_caps_the_rise_and_never_adds_to_it),
        cmocka_unit_test(hold_time_keeps_the_take_off_speed_while_jump_is_held),
        cmocka_unit_test(pressing_again_does_not_revive_a_released_jump),
        cmocka_unit_test(apex_gravity_stretches_the_top_of_a_held_jump_only),
        cmocka_unit_test(a_stated_height_is_kept_when_the_apex_begins_inside_a_tick),
        cmocka_unit_test(the_run_bonus_grows_with_running_speed),
        cmocka_unit_test(a_windup_delays_the_take_off),
        cmocka_unit_test(an_automatic_jump_is_a_full_one_on_every_landing),
        cmocka_unit_test(the_fall_multiplier_leaves_the_rise_alone),
        cmocka_unit_test(a_fall_speeds_up_to_its_cap_and_by_default_has_none),
        cmocka_unit_test(fast_fall_pulls_harder_and_raises_the_cap_while_down_is_held),
        cmocka_unit_test(fast_fall_waits_for_the_apex),
        cmocka_unit_test(a_constant_fall_has_one_speed_from_its_first_tick),
        cmocka_unit_test(a_starting_velocity_throws_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
