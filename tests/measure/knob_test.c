// The plain controls, held against `measure`.
#include "knob_scale.h"
#include "measure.h"
#include "rig.h"

static Measures measured(const Tuning *tuning)
{
    Measures measures;
    assert_true(measure_tuning(&measures, tuning));
    return measures;
}

static Tuning random_feel(Dice *dice)
{
    static const char *const FEELS[] = {
        "", ASSISTED, ASSISTED "jump.height=60 jump.time_to_apex=0.35",
        "world.tick_rate=60 world.integrator=semi_implicit jump.speed=105 jump.hold_time=0.1",
        "world.integrator=euler fall.gravity_multiplier=3 jump.windup_time=0.05"};
    return tuning_with(FEELS[dice_below(dice, COUNT_OF(FEELS))]);
}

TEST(a_height_is_met_and_keeps_the_time_in_the_air)
{
    Dice dice = {1};
    KnobScale scale = knob_scale(KNOB_JUMP_HEIGHT, TILE);
    for (int i = 0; i < 200; i++) {
        Tuning tuning = random_feel(&dice);
        Tuning before = tuning;
        double height = scale_snap(&scale, dice_between(&dice, 16, 100));
        knob_set(KNOB_JUMP_HEIGHT, &tuning, height);
        const Measures after = measured(&tuning);
        assert_true(after.figures[FIGURE_JUMP_HEIGHT] >= height);
        assert_near(after.figures[FIGURE_JUMP_HEIGHT], height, 0.003 * height);
        assert_near(after.figures[FIGURE_AIR_TIME], measured(&before).figures[FIGURE_AIR_TIME],
                    1e-9);
        assert_int_equal(tuning.form, before.form);
    }
}

TEST(a_time_in_the_air_is_met_to_a_tick_and_keeps_the_height)
{
    Dice dice = {2};
    for (int i = 0; i < 200; i++) {
        Tuning tuning = random_feel(&dice);
        double height = knob_get(KNOB_JUMP_HEIGHT, &tuning);
        double seconds = dice_between(&dice, 0.4, 1.6);
        knob_set(KNOB_AIR_TIME, &tuning, seconds);
        const Measures after = measured(&tuning);
        assert_near(after.figures[FIGURE_AIR_TIME], seconds, 0.51 / tuning.world.tick_rate);
        assert_near(after.figures[FIGURE_JUMP_HEIGHT], height, 0.003 * height);
    }
}

TEST(the_height_wins_when_the_fall_cap_allows_only_one)
{
    Tuning tuning = tuning_with("world.gravity=1500 jump.speed=400 fall.max_speed=100");
    knob_set(KNOB_JUMP_HEIGHT, &tuning, 128);
    assert_near(knob_get(KNOB_JUMP_HEIGHT, &tuning), 128, 0.3);
    assert_true(knob_get(KNOB_AIR_TIME, &tuning) > 1.28);
}

TEST(a_tuning_with_no_jump_is_given_one)
{
    const char *const NO_JUMP[] = {"jump.speed=0", "world.gravity=0"};
    for (int i = 0; i < COUNT_OF(NO_JUMP); i++) {
        Tuning tuning = tuning_with(NO_JUMP[i]);
        knob_set(KNOB_JUMP_HEIGHT, &tuning, 48);
        assert_near(knob_get(KNOB_JUMP_HEIGHT, &tuning), 48, 0.1);
    }
}

TEST(a_short_hop_is_that_share_of_the_full_jump)
{
    for (int percent = 20; percent <= 90; percent += 10) {
        Tuning tuning = tuning_with(ASSISTED);
        knob_set(KNOB_SHORT_HOP, &tuning, percent / 100.0);
        const Measures after = measured(&tuning);
        assert_near(after.figures[FIGURE_TAP_HEIGHT] / after.figures[FIGURE_JUMP_HEIGHT],
                    percent / 100.0, 0.004);
    }
}

TEST(the_time_to_full_speed_moves_every_rate_in_step)
{
    Tuning tuning = tuning_with(ASSISTED);
    knob_set(KNOB_RUN_UP, &tuning, 0.5);
    assert_near(measured(&tuning).figures[FIGURE_TIME_TO_TOP_SPEED], 0.5, 0.01);
    assert_near(tuning.run.air_braking / tuning.run.acceleration, 0.5, 0.001);
    knob_set(KNOB_RUN_UP, &tuning, 0);
    assert_true(isinf(tuning.run.turning));
    knob_set(KNOB_RUN_UP, &tuning, 0.2);
    assert_near(tuning.run.turning, 700, 0);
}

TEST(every_step_of_every_plain_slider_gives_a_tuning_in_range)
{
    Dice dice = {3};
    Tuning tuning = tuning_with(ASSISTED);
    for (int i = 0; i < 400; i++) {
        Knob knob = dice_below(&dice, PLAIN_KNOB_COUNT);
        KnobScale scale = knob_scale(knob, TILE);
        knob_set(knob, &tuning, scale_value(&scale, dice_between(&dice, -0.1, 1.1)));
        assert_null(tuning_key_out_of_range(&tuning));
        assert_true(isfinite(knob_get(knob, &tuning)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_height_is_met_and_keeps_the_time_in_the_air),
        cmocka_unit_test(a_time_in_the_air_is_met_to_a_tick_and_keeps_the_height),
        cmocka_unit_test(the_height_wins_when_the_fall_cap_allows_only_one),
        cmocka_unit_test(a_tuning_with_no_jump_is_given_one),
        cmocka_unit_test(a_short_hop_is_that_share_of_the_full_jump),
        cmocka_unit_test(the_time_to_full_speed_moves_every_rate_in_step),
        cmocka_unit_test(every_step_of_every_plain_slider_gives_a_tuning_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
