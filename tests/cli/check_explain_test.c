// The words, the JSON and the map that `check --explain` gives for each cause.
#include "check_entry.h"

static Ran explain(const char *rows, const char *options)
{
    scratch_write("t.ini", "[world]\ngravity=1600\n[jump]\nspeed=400\n[run]\nspeed=150\n");
    scratch_write("level.txt", rows);
    Ran ran = hangtime("check --config t.ini level.txt --explain --map maps %s", options);
    assert_status(ran, 1);
    return ran;
}

TEST(a_wall_to_the_top_of_the_map_is_said_to_go_on_upward)
{
    const char *rows = "....#...\n....#...\nS...#..G\n########\n";
    const char *text = explain(rows, "--max-nodes 2000").out;
    assert_contains(text, "  The way is shut: no opening joins the start to the goal.\n"
                          "  The wall at 4,0 reaches the top of the map, so it goes on upward");
    assert_null(strstr(text, "may work as it is"));
    assert_contains(scratch_read("maps/level.svg"), ">goes on upward<");
    Ran ran = explain(rows, "--max-nodes 2000 --json");
    assert_string_equal(entry(ran, 0, "shut"), "true");
    assert_string_equal(entry(ran, 0, "top_wall"), "[4, 0]");
    assert_string_equal(entry(ran, 0, "blocked"), "null");
    assert_string_equal(entry(ran, 0, "opening"), "null");
    assert_string_equal(entry(ran, 0, "fixes"), "[]");
}

TEST(a_low_tunnel_is_named_with_the_size_that_fits)
{
    const char *rows = "########\n....#...\n.S.....G\n########\n";
    assert_contains(explain(rows, "--max-nodes 2000 --set player.height=20").out,
                    "  The opening at 4,2 is 4.00 px too low for the 14 x 20 px player.\n"
                    "  It works with player.height 16.\n");
    assert_contains(scratch_read("maps/level.svg"), ">4.00 px too low<");
    Ran ran = explain(rows, "--max-nodes 2000 --set player.height=20 --json");
    assert_string_equal(entry(ran, 0, "shut"), "true");
    assert_string_equal(entry(ran, 0, "blocked"), "null");
    assert_string_equal(entry(ran, 0, "opening"),
                        "{\"tile\": [4, 2], \"short_by\": 4.0, \"too\": \"low\"}");
}

TEST(with_no_single_cause_it_says_so)
{
    assert_contains(explain("#######\nS..^..G\n#######\n", "").out,
                    "  No single cause could be shown.\n  No change to one key");
}

TEST(a_level_that_is_too_tight_is_given_fixes_and_no_cause)
{
    const char *text = explain("\n\n\nS.........G\n###.....###\n", "--min-slack 120").out;
    assert_contains(text, "which is less than 120 ms.\n  It would have 120 ms of slack with ");
    assert_null(strstr(text, "cause"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_wall_to_the_top_of_the_map_is_said_to_go_on_upward),
        scratch_test(a_low_tunnel_is_named_with_the_size_that_fits),
        scratch_test(with_no_single_cause_it_says_so),
        scratch_test(a_level_that_is_too_tight_is_given_fixes_and_no_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
