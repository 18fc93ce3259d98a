#include "program.h"

#include <expat.h>

static Ran measure(const char *arguments)
{
    scratch_write("t.ini",
                  "[world]\ngravity=1000\ntick_rate=100\n[jump]\nspeed=400\n[run]\nspeed=200\n");
    return hangtime("measure --config t.ini %s", arguments);
}

TEST(the_figures_are_those_of_the_parabola)
{
    const char *json = measure("--json --set run.acceleration=400 --set run.braking=1000").out;
    assert_near(json_figure(json, "jump_height"), 80, 1e-6);
    assert_near(json_figure(json, "tap_height"), 80, 1e-6);
    assert_near(json_figure(json, "time_to_apex"), 0.4, 1e-9);
    assert_near(json_figure(json, "air_time"), 0.8, 1e-9);
    assert_near(json_figure(json, "jump_distance"), 160, 1e-6);
    assert_near(json_figure(json, "time_to_top_speed"), 0.5, 1e-9);
    assert_near(json_figure(json, "stopping_distance"), 20, 1e-6);
    assert_contains(measure("").out, "80.00 px  (5.00 tiles)");
}

TEST(the_figures_come_from_the_step_and_not_from_a_formula)
{
    assert_near(json_figure(measure("--json --set world.integrator=euler").out, "jump_height"), 82,
                1e-6);
}

TEST(the_last_form_of_the_jump_to_be_set_wins)
{
    const char *json = measure("--json --set jump.height=48 --set jump.time_to_apex=0.35").out;
    assert_near(json_figure(json, "jump_height"), 48, 1e-6);
    assert_near(json_figure(json, "time_to_apex"), 0.35, 1e-9);
    json = measure("--json --set jump.height=48 --set world.gravity=500 --set jump.speed=100").out;
    assert_near(json_figure(json, "jump_height"), 10, 1e-6);
}

TEST(a_jump_that_never_lands_ends_with_a_message)
{
    Ran ran = measure("--set world.gravity=0");
    assert_status(ran, 1);
    assert_contains(ran.err, "never lands");
}

TEST(expectations_decide_the_exit_status)
{
    assert_status(measure("--expect jump_height=80:80 --expect air_time=0.5:"), 0);
    Ran ran = measure("--expect jump_height=60:68 --expect air_time=:1");
    assert_status(ran, 1);
    assert_string_equal(ran.err, "t.ini: jump_height is 80 px; expected 60 to 68\n");
    assert_status(measure("--expect jump_height=68:60"), 2);
    assert_contains(measure("--expect jump_hight=1:2").err, "try 'jump_height'");
}

#ifdef _WIN32 // where a name cannot hold an angle bracket
#define MARKUP "a&b%n"
#define MARKUP_AS_TEXT "a&amp;b%n"
#else
#define MARKUP "<a&b>%n"
#define MARKUP_AS_TEXT "&lt;a&amp;b&gt;%n"
#endif

TEST(compared_tunings_join_the_table_and_the_plot)
{
    scratch_write(MARKUP ".ini", "[jump]\nspeed=300\n");
    Ran ran = measure("--compare smb --compare '" MARKUP ".ini' --plot arc.svg");
    assert_status(ran, 0);
    assert_contains(ran.out, "80.00        66.00        30.00 px");

    const char *svg = scratch_read("arc.svg");
    assert_contains(svg, MARKUP_AS_TEXT ": 30.0 px high");
    assert_contains(svg, "height (tiles of 16 px)");
    XML_Parser parser = XML_ParserCreate(NULL);
    assert_int_equal(XML_Parse(parser, svg, (int)strlen(svg), XML_TRUE), XML_STATUS_OK);
    XML_ParserFree(parser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_figures_are_those_of_the_parabola),
        scratch_test(the_figures_come_from_the_step_and_not_from_a_formula),
        scratch_test(the_last_form_of_the_jump_to_be_set_wins),
        scratch_test(a_jump_that_never_lands_ends_with_a_message),
        scratch_test(expectations_decide_the_exit_status),
        scratch_test(compared_tunings_join_the_table_and_the_plot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
