// `hangtime check --baseline`: what a change to the tuning or the map took away.
#include "check_shelf.h"

static Ran compare_edited(const char *map)
{
    scratch_write("shelf.txt", map);
    return check("shelf.txt --baseline base --json");
}

static void assert_no_change(Ran ran)
{
    assert_status(ran, 0);
    assert_string_equal(entry(ran, 0, "lost"), NOTHING);
    assert_string_equal(entry(ran, 0, "gained"), NOTHING);
}

// Each row with `columns` put in before column `at`, or `floor` in the last row.
static const char *widened(const char *map, int at, const char *columns, const char *floor)
{
    char *wider = NULL;
    for (const char *row = map, *end = NULL; (end = strchr(row, '\n')); row = end + 1) {
        text_append(&wider, "%.*s%s%.*s\n", at, row, end[1] ? columns : floor,
                    (int)(end - row) - at, row + at);
    }
    return scratch_keep(wider);
}

TEST(a_lower_jump_loses_a_coin_and_a_ledge_though_the_goal_stays)
{
    record_shelf();
    assert_no_change(check("shelf.txt --baseline base --json"));
    Ran ran = check("shelf.txt --baseline base --json --map maps" LOWER);
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "lost"), "{\"goal\": false, \"coins\": [[4, 8]], "
                                               "\"places\": [[3, 9], [4, 9], [5, 9]]}");
    assert_contains(scratch_read("maps/shelf.svg"), ">lost ledge<");
    assert_contains(check("shelf.txt --baseline base" LOWER).out,
                    "  Lost: 1 coin, at 4,8.\n  Lost: 1 ledge, at 3,9 to 5,9.\n");
    assert_contains(check("shelf.txt --baseline base --format github" LOWER).out,
                    "::error file=shelf.txt,line=10,title=shelf.txt::Lost: 1 ledge");
}

TEST(a_ledge_that_was_barely_reached_is_not_lost)
{
    record_shelf();
    assert_null(strstr(scratch_read("base"), "barely"));
    scratch_write("base", scratch_replaced(scratch_read("base"), "11,2 unreached", "11,2 barely"));
    Ran ran = check("shelf.txt --baseline base");
    assert_status(ran, 0);
    assert_contains(ran.out, "Missed, and barely reached before: 1 ledge, at 9,2 to 11,2.");
}

TEST(a_gain_is_told_and_passes)
{
    record_shelf();
    Ran ran = check("shelf.txt --baseline base --json --set jump.speed=650");
    assert_status(ran, 0);
    assert_string_equal(entry(ran, 0, "gained"), "{\"goal\": false, \"coins\": [[10, 0]], "
                                                 "\"places\": [[9, 2], [10, 2], [11, 2]]}");
}

TEST(a_lost_goal_fails_and_is_explained_and_a_known_one_passes)
{
    scratch_write("step.txt", "......\n.....G\n...###\nS..###\n######\n");
    assert_status(check("step.txt --write-baseline high"), 0);
    Ran ran = check("step.txt --baseline high --explain" LOWER);
    assert_status(ran, 1);
    assert_contains(ran.out, "Lost: the goal.");
    assert_contains(ran.out, "It works with jump.speed");

    assert_status(check("step.txt --write-baseline low" LOWER), 0);
    ran = check("step.txt --baseline low --explain --format github" LOWER);
    assert_status(ran, 0);
    assert_null(strstr(ran.out, "::"));
    assert_contains(entry(check("step.txt --baseline low --json"), 0, "gained"), "\"goal\": true");
}

TEST(a_level_needs_no_goal_but_must_not_lose_the_one_it_had)
{
    record_shelf();
    Ran ran = compare_edited(scratch_replaced(SHELF, "G", "."));
    assert_status(ran, 1);
    assert_contains(entry(ran, 0, "lost"), "\"goal\": true");

    assert_status(check("shelf.txt --write-baseline base --save out --map out"), 0);
    ran = check("shelf.txt --baseline base --json --explain --traps --slack");
    assert_no_change(ran);
    assert_string_equal(entry(ran, 0, "verdict"), "\"no_goal\"");
    assert_status(check("shelf.txt --baseline base" LOWER), 1);
}

TEST(small_changes_to_the_tuning_are_no_change)
{
    static const char *const TWEAKS[] = {"jump.speed=399", "run.speed=151", "player.size=13"};
    record_shelf();
    for (int i = 0; i < COUNT_OF(TWEAKS); i++) {
        assert_no_change(check(
            scratch_keep(text_format("shelf.txt --baseline base --json --set %s", TWEAKS[i]))));
    }
}

TEST(what_is_moved_or_removed_is_not_lost)
{
    record_shelf();
    assert_no_change(compare_edited(scratch_replaced(SHELF, "S.o...", "S....o")));
    assert_no_change(compare_edited(scratch_replaced(SHELF, "...###.", ".###...")));
    assert_no_change(compare_edited(scratch_replaced(SHELF, "S.o...", "S....^")));
    assert_no_change(
        compare_edited(scratch_replaced(SHELF, "....o.......\n...###", "............\n......")));
    assert_contains(check("shelf.txt --baseline base").out,
                    "Edited: 1 coin removed, 3 ledge tiles removed.");
}

TEST(what_is_moved_out_of_reach_is_lost)
{
    record_shelf();
    Ran ran = compare_edited(
        scratch_replaced(SHELF, "....o.......\n...###......\n", "...###......\n....o.......\n"));
    assert_string_equal(entry(ran, 0, "lost"),
                        "{\"goal\": false, \"coins\": [], \"places\": [[3, 8], [4, 8], [5, 8]]}");
    ran = compare_edited(scratch_replaced(scratch_replaced(SHELF, "S.o", "S.."), "..", "o."));
    assert_contains(entry(ran, 0, "lost"), "\"coins\": [[0, 0]]");
}

// Seven more rows put the ledge that is out of reach on the row that the other had.
TEST(a_map_that_grew_is_compared_where_it_now_is)
{
    record_shelf();
    char *taller = NULL;
    for (int i = 0; i < 7; i++) {
        text_append(&taller, "............\n");
    }
    text_append(&taller, "%s", SHELF);
    assert_no_change(compare_edited(widened(scratch_keep(taller), 0, "..", "##")));
    assert_contains(entry(check("shelf.txt --baseline base --json" LOWER), 0, "lost"),
                    "[[5, 16], [6, 16], [7, 16]]");
}

TEST(a_gap_that_is_widened_loses_what_lies_beyond)
{
    record_shelf();
    assert_no_change(compare_edited(widened(SHELF, 3, "......", "######")));
    Ran ran = compare_edited(widened(SHELF, 3, "............", "............"));
    assert_status(ran, 1);
    assert_contains(entry(ran, 0, "lost"),
                    "{\"goal\": true, \"coins\": [[16, 8]], \"places\": [[15, 9], ");
}

TEST(with_coins_only_a_new_one_out_of_reach_fails)
{
    record_shelf();
    assert_status(check("shelf.txt --baseline base --coins"), 0);
    scratch_write("shelf.txt", scratch_replaced(SHELF, "..", "o."));
    Ran ran = check("shelf.txt --baseline base");
    assert_status(ran, 0);
    assert_contains(ran.out, "New, and out of reach: 1 coin, at 0,0.");
    assert_status(check("shelf.txt --baseline base --coins"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_lower_jump_loses_a_coin_and_a_ledge_though_the_goal_stays),
        scratch_test(a_ledge_that_was_barely_reached_is_not_lost),
        scratch_test(a_gain_is_told_and_passes),
        scratch_test(a_lost_goal_fails_and_is_explained_and_a_known_one_passes),
        scratch_test(a_level_needs_no_goal_but_must_not_lose_the_one_it_had),
        scratch_test(small_changes_to_the_tuning_are_no_change),
        scratch_test(what_is_moved_or_removed_is_not_lost),
        scratch_test(what_is_moved_out_of_reach_is_lost),
        scratch_test(a_map_that_grew_is_compared_where_it_now_is),
        scratch_test(a_gap_that_is_widened_loses_what_lies_beyond),
        scratch_test(with_coins_only_a_new_one_out_of_reach_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
