// Arguments, `simulate`, `config` and `list`, through the built program.
#include "program.h"

TEST(every_command_has_help_with_an_example)
{
    const char *commands[] = {"",       "play",   "simulate", "measure", "check",
                              "replay", "render", "config",   "list"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Ran ran = hangtime("%s --help", commands[i]);
        assert_status(ran, 0);
        assert_contains(ran.out, "Example:");
        assert_contains(ran.out, "--set");
    }
    assert_contains(hangtime("--version").out, "hangtime 1.");
}

TEST(bad_arguments_exit_2_and_say_why)
{
    const char *cases[][2] = {
        {"simulat", "try `hangtime simulate`"},
        {"frobnicate", "try `hangtime --help`"},
#ifdef HANGTIME_APP
        {"my.tmx", "my.tmx: no such file or shipped level"},
        {"lesson/bal", "did you mean 'lessons/ball'?"},
#else
        {"my.tmx", "this build has no graphics"},
#endif
        {"starter --ticks 3", "see `hangtime play --help`"},
        {"--preset moon lessons/ball a", "unexpected argument 'a'; see `hangtime play --help`"},
        {"simulate --tocks 3", "unknown option '--tocks'"},
        {"simulate --ticks", "a value must follow '--ticks'"},
        {"simulate --ticks -3", "--ticks must be a whole number"},
        {"simulate a b", "unexpected argument 'b'"},
        {"simulate lesson/bal", "did you mean 'lessons/ball'?"},
        {"measure --preset celest", "did you mean 'celeste'?"},
        {"measure --preset moon --config a.ini", "not both"},
        {"measure --set gravity", "expected section.key=value"},
        {"measure --set gravity=3", "did you mean 'world.gravity'?"},
        {"replay", "missing"},
        {"play --record my.tmx", "will not write over a .tmx file"},
        {"measure --plot tuning.ini", "will not write over a .ini file"},
        {"measure tuning.ini", "put --config before it"},
        {"measure --set player.bogus=3", "`hangtime config` lists them all"},
        {"simulate >/dev/full", "cannot write"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = hangtime("%s", cases[i][0]);
        assert_status(ran, 2);
        assert_contains(ran.err, cases[i][1]);
        assert_string_equal(ran.out, "");
    }
}

TEST(simulate_prints_the_start_and_then_a_row_a_tick)
{
    scratch_write("t.ini", "[world]\ngravity=1000\ntick_rate=10\n[jump]\nspeed=200\n");
    scratch_write("in.txt", "1 right\n1 jump\n");
    Ran ran = hangtime("simulate --config t.ini --input - --ticks 6 <in.txt");
    assert_status(ran, 0);
    assert_string_equal(ran.out, "tick,time,x,y,vx,vy,grounded,events\n"
                                 "0,0.000000,0.000000,0.000000,0.000000,0.000000,1,\n"
                                 "1,0.100000,15.000000,0.000000,150.000000,0.000000,1,\n"
                                 "2,0.200000,15.000000,-15.000000,0.000000,-100.000000,0,jump\n"
                                 "3,0.300000,15.000000,-20.000000,0.000000,0.000000,0,\n"
                                 "4,0.400000,15.000000,-15.000000,0.000000,100.000000,0,\n"
                                 "5,0.500000,15.000000,0.000000,0.000000,0.000000,1,land\n"
                                 "6,0.600000,15.000000,0.000000,0.000000,0.000000,1,\n");
}

TEST(a_run_ends_at_the_goal)
{
    scratch_write("t.ini", "");
    scratch_write("in.txt", "9999 right\n");
    scratch_write_map("a.tmx", "@.o.G\n"
                               "#####\n");
    int count = 0;
    Ran ran = hangtime("simulate a.tmx --config t.ini --input in.txt");
    const Row *rows = trace_rows(ran.out, &count);
    assert_contains(ran.out, ",coin\n");
    assert_string_equal(rows[count - 1].events, "goal");
    assert_int_equal(count, 41); // 49 px at 1.25 px a tick, and row 0
}

TEST(the_tuning_comes_from_the_first_place_that_has_one)
{
    assert_contains(hangtime("config").out, "assets/tuning.ini\n");
    scratch_write("user/hangtime/tuning.ini", "[world]\ngravity=11\n");
    assert_contains(hangtime("config").out, "\ngravity = 11\n");
    assert_contains(hangtime("config lessons/ball").out, "lessons/ball.ini\n");
    assert_contains(hangtime("config lessons/ball --preset moon").out, "presets/moon.ini\n");
    scratch_write("t.ini", "[world]\ngravity=22\n");
    assert_contains(hangtime("--config t.ini config lessons/ball").out, "\ngravity = 22\n");
    assert_contains(
        hangtime("config --config t.ini --set world.gravity=1 --set World.Gravity=33").out,
        "\ngravity = 33\n");
}

TEST(list_shows_lessons_and_presets_with_the_users_own)
{
    scratch_write("user/hangtime/presets/mine.ini", "# Rather floaty\n[world]\ngravity=11\n");
    Ran ran = hangtime("list");
    assert_status(ran, 0);
    assert_contains(ran.out, "lessons/constant-fall");
    assert_contains(ran.out, "supertux");
    assert_contains(ran.out, "Rather floaty");
    assert_contains(hangtime("config --preset mine").out, "\ngravity = 11\n");
}

TEST(missing_assets_are_a_clear_error)
{
    Ran ran = shell("cp '" HANGTIME_EXECUTABLE "' alone.exe && " HOST_RUNNER "./alone.exe list");
    assert_status(ran, 2);
    assert_contains(ran.err, "cannot find the game's assets");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_command_has_help_with_an_example),
        scratch_test(bad_arguments_exit_2_and_say_why),
        scratch_test(simulate_prints_the_start_and_then_a_row_a_tick),
        scratch_test(a_run_ends_at_the_goal),
        scratch_test(the_tuning_comes_from_the_first_place_that_has_one),
        scratch_test(list_shows_lessons_and_presets_with_the_users_own),
        scratch_test(missing_assets_are_a_clear_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
