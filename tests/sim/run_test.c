// Running, against closed-form answers.
#include "rig.h"

#define GROUND                                                                                     \
    "world.tick_rate=100 run.speed=200 run.acceleration=400 run.braking=1000 run.turning=2000 "
#define AIR                                                                                        \
    "world.tick_rate=100 world.gravity=0 run.speed=200 run.air_acceleration=400 "                  \
    "run.air_braking=1000 run.air_turning=2000 "

// With no gravity, one jump keeps the player in the air for good.
static Rig *rig_with_rates(bool airborne)
{
    Rig *rig = rig_flat(airborne ? AIR : GROUND);
    rig_run(rig, airborne ? JUMP : 0, 1);
    assert_int_equal(player_grounded(&rig->world.player), !airborne);
    return rig;
}

TEST(by_default_running_starts_turns_and_stops_at_once)
{
    Rig *rig = rig_flat("run.speed=120 world.tick_rate=120");
    const Input inputs[] = {RIGHT, LEFT, 0, RIGHT | JUMP, LEFT, LEFT | RIGHT};
    double x = 0;
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        rig_run(rig, inputs[i], 1);
        x += input_along(inputs[i], AXIS_X);
        assert_near(rig_velocity(rig).x, 120 * input_along(inputs[i], AXIS_X), 0);
        assert_near(rig_feet(rig).x, x, 1e-9);
    }
}

TEST(acceleration_reaches_top_speed_in_v_over_a_and_stays_there)
{
    for (int airborne = 0; airborne < 2; airborne++) {
        Rig *rig = rig_with_rates(airborne);
        rig_run(rig, RIGHT, 49);
        assert_near(rig_velocity(rig).x, 196, 1e-9);
        rig_run(rig, RIGHT, 51);
        assert_near(rig_velocity(rig).x, 200, 1e-9);
        assert_near(rig_feet(rig).x, 50 + 100, 1e-9);
    }
}

TEST(braking_stops_in_v_squared_over_2a)
{
    for (int airborne = 0; airborne < 2; airborne++) {
        Rig *rig = rig_with_rates(airborne);
        rig_run(rig, RIGHT, 50);
        rig_run(rig, 0, 100);
        assert_near(rig_velocity(rig).x, 0, 0);
        assert_near(rig_feet(rig).x, 50 + 20, 1e-9);
    }
}

TEST(turning_has_its_own_rate_until_the_player_has_stopped)
{
    for (int airborne = 0; airborne < 2; airborne++) {
        Rig *rig = rig_with_rates(airborne);
        rig_run(rig, RIGHT, 50);
        rig_run(rig, LEFT, 10);
        assert_near(rig_feet(rig).x, 50 + 10, 1e-9);
        rig_run(rig, LEFT, 10);
        assert_near(rig_velocity(rig).x, -40, 1e-9);
        assert_int_equal(rig->world.player.facing, -1);
    }
}

TEST(an_instant_turn_still_has_to_speed_up)
{
    Rig *rig = rig_flat("world.tick_rate=100 run.acceleration=400");
    rig_run(rig, RIGHT, 100);
    rig_run(rig, LEFT, 1);
    assert_near(rig_velocity(rig).x, -4, 1e-9);
}

TEST(speed_above_the_top_is_braked_away)
{
    Rig *rig = rig_flat(GROUND "player.start_vx=500");
    rig_run(rig, RIGHT, 10);
    assert_near(rig_velocity(rig).x, 400, 1e-9);
    rig_run(rig, RIGHT, 100);
    assert_near(rig_velocity(rig).x, 200, 1e-9);
}

TEST(thrust_accelerates_along_each_arrow_and_then_coasts)
{
    Rig *rig =
        rig_flat("world.tick_rate=100 world.gravity=0 player.control=thrust player.thrust=80");
    rig_run(rig, UP | LEFT, 100);
    rig_run(rig, JUMP, 100);
    assert_near(rig_feet(rig).x, -40 - 80, 1e-9);
    assert_near(rig_feet(rig).y, -40 - 80, 1e-9);
    assert_int_equal(rig->counts[EVENT_JUMP], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_default_running_starts_turns_and_stops_at_once),
        cmocka_unit_test(acceleration_reaches_top_speed_in_v_over_a_and_stays_there),
        cmocka_unit_test(braking_stops_in_v_squared_over_2a),
        cmocka_unit_test(turning_has_its_own_rate_until_the_player_has_stopped),
        cmocka_unit_test(an_instant_turn_still_has_to_speed_up),
        cmocka_unit_test(speed_above_the_top_is_braked_away),
        cmocka_unit_test(thrust_accelerates_along_each_arrow_and_then_coasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
