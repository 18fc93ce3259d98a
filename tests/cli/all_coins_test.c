// `goal = all:coin` through the commands.
#include "check_entry.h"

#define FEEL "[world]\ngravity = 1100\n[jump]\nspeed = 340\n[run]\nspeed = 140\n"

static void write_level(const char *rows)
{
    scratch_write("a.txt", rows);
    scratch_write("feel.ini", FEEL);
    scratch_write("hangtime-legend.ini", "goal = all:coin\n[map]\ntuning = feel.ini\n");
}

TEST(a_run_ends_at_the_last_coin_and_not_at_the_maps_own_goal)
{
    write_level("S o G o   \n##########\n");
    scratch_write("right.txt", "500 right\n");
    int count = 0;
    const Row *rows = trace_rows(hangtime("simulate a.txt --input right.txt").out, &count);
    assert_contains(rows[count - 1].events, "coin");
    assert_contains(rows[count - 1].events, "goal");
    assert_true(rows[count - 1].x > 5 * 16 && rows[count - 1].x < 7 * 16);
    assert_contains(hangtime("inspect a.txt").out, "all:coin  every coin     goal\n");

    scratch_write_map("b.tmx", "@.G.o\n#####\n");
    scratch_write("other.ini", "goal = edge:left\ngoal = all:coin\n");
    Ran ran = hangtime("simulate b.tmx --legend other.ini --config feel.ini --input right.txt");
    rows = trace_rows(ran.out, &count);
    assert_contains(rows[count - 1].events, "coin");
    assert_contains(ran.err, "other.ini:1: warning: 'edge:left' has no effect, because line 2");
}

TEST(a_saved_route_replays_and_serves_the_next_check)
{
    write_level("o   S   o\n#########\n");
    assert_status(hangtime("check a.txt --save routes"), 0);
    assert_contains(hangtime("replay routes/a.replay --headless").out, "it reaches the goal");
    assert_contains(hangtime("check a.txt --save routes").out, "(saved replay)");
}

TEST(the_coins_that_no_route_reached_are_named)
{
    write_level("       o\n\n\n\n\no S     \n########\n");
    Ran ran = hangtime("check a.txt");
    assert_status(ran, 1);
    assert_contains(
        ran.out,
        "No route reached the coin at 7,0. The most that one route took, and lived, is 1 of 2.");
    assert_string_equal(entry(hangtime("check a.txt --json"), 0, "all_coins"),
                        "{\"total\": 2, \"most_taken\": 1, \"unreached\": [[7, 0]], \"left\": []}");
}

TEST(a_drop_that_can_be_taken_too_soon_is_a_trap)
{
    write_level("o    S  \n######  \n######  \n######  \n######  \n###### o\n########\n");
    Ran ran = hangtime("check a.txt --coins --traps");
    assert_status(ran, 1);
    assert_contains(ran.out, "  beatable  ");
    assert_contains(ran.out, "All 2 coins can be reached.");
    assert_contains(ran.out, ",6 is a trap");
}

TEST(a_level_with_no_coins_is_an_error)
{
    write_level("S G\n###\n");
    Ran ran = hangtime("check a.txt");
    assert_status(ran, 2);
    assert_contains(ran.err, "hangtime-legend.ini:1: the goal is all:coin, but a.txt has no coins");
    static const char *const FAULTY[][2] = {{"goal = all:gem", "all: takes only coin"},
                                            {"coin = all:coin", "stands alone"},
                                            {"goal = all:coin + char:G", "stands alone"}};
    for (int i = 0; i < COUNT_OF(FAULTY); i++) {
        scratch_write("hangtime-legend.ini", FAULTY[i][0]);
        assert_contains(hangtime("check a.txt").err, FAULTY[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_ends_at_the_last_coin_and_not_at_the_maps_own_goal),
        scratch_test(a_saved_route_replays_and_serves_the_next_check),
        scratch_test(the_coins_that_no_route_reached_are_named),
        scratch_test(a_drop_that_can_be_taken_too_soon_is_a_trap),
        scratch_test(a_level_with_no_coins_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
