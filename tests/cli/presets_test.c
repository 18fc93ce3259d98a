// The presets, measured by the built program, against figures worked out from each game's
// constants.
#include "program.h"

static void check_preset(const char *name, double full, double tap, double air_time, double rate)
{
    Ran ran = hangtime("measure --json --preset %s", name);
    assert_status(ran, 0);
    assert_near(json_figure(ran.out, "jump_height"), full, 1);
    assert_near(json_figure(ran.out, "tap_height"), tap, 1);
    assert_near(json_figure(ran.out, "air_time"), air_time, 2 / rate);
}

TEST(celeste_jumps_as_in_its_game)
{
    check_preset("celeste", 53.5, 14.0, 0.650, 60);
}

TEST(smb_jumps_as_in_its_game)
{
    check_preset("smb", 66.0, 23.1, 0.883, 60);
}

TEST(sonic_jumps_as_in_its_game)
{
    check_preset("sonic", 99.8, 38.6, 1.017, 60);
}

TEST(supertux_jumps_as_in_its_game)
{
    check_preset("supertux", 65.6, 23.1, 1.035, 66.667);
}

TEST(the_moon_jump_is_its_plain_parabola)
{
    Ran ran = hangtime("measure --json --preset moon");
    assert_status(ran, 0);
    assert_near(json_figure(ran.out, "jump_height"), 210.0 * 210 / (2 * 183), 0.01);
}

TEST(a_users_own_tuning_does_not_leak_into_a_preset)
{
    scratch_write("user/hangtime/tuning.ini", "[jump]\nhold_time = 1\n");
    check_preset("smb", 66.0, 23.1, 0.883, 60);
}

TEST(a_run_has_the_figures_of_its_game)
{
    assert_near(json_figure(hangtime("measure --json --preset smb").out, "running_jump_height"),
                82.5, 0.05);
    assert_near(json_figure(hangtime("measure --json --preset supertux").out, "time_to_top_speed"),
                0.66, 0.005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(celeste_jumps_as_in_its_game),
        scratch_test(smb_jumps_as_in_its_game),
        scratch_test(sonic_jumps_as_in_its_game),
        scratch_test(supertux_jumps_as_in_its_game),
        scratch_test(the_moon_jump_is_its_plain_parabola),
        scratch_test(a_users_own_tuning_does_not_leak_into_a_preset),
        scratch_test(a_run_has_the_figures_of_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
