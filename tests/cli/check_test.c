#include "check_entry.h"

static void write_levels(void)
{
    scratch_write("t.ini", "[jump]\nspeed=400\n"); // 53 px
    scratch_write_map("low.tmx", "......\n"
                                 "......\n"
                                 "...#..\n"
                                 "@..#.G\n"
                                 "######\n");
    scratch_write_map("high.tmx", "......\n"
                                  "...#..\n"
                                  "...#..\n"
                                  "...#..\n"
                                  "@..#.G\n"
                                  "######\n");
}

static Ran check(const char *arguments)
{
    return hangtime("check --config t.ini %s", arguments);
}

TEST(it_names_the_broken_level_and_where_it_broke)
{
    write_levels();
    assert_status(check("low.tmx"), 0);
    Ran ran = check("low.tmx high.tmx");
    assert_status(ran, 1);
    assert_contains(ran.out, "low.tmx   beatable");
    assert_contains(ran.out, "high.tmx  not_found      closest at tile 2, 1");
    assert_contains(ran.out, "not a proof");
    assert_string_equal(ran.err, ""); // no progress when piped
}

TEST(saved_routes_verify_and_spare_the_next_search)
{
    write_levels();
    Ran first = check("low.tmx high.tmx --json --save out/routes");
    assert_string_equal(entry(first, 0, "verdict"), "\"beatable\"");
    assert_string_equal(entry(first, 0, "replay"), "\"out/routes/low.replay\"");
    assert_string_not_equal(entry(first, 0, "nodes"), "0");
    assert_string_equal(entry(first, 1, "replay"), "null");
    assert_contains(hangtime("replay out/routes/low.replay --headless").out, "it reaches the goal");

    assert_string_equal(entry(check("low.tmx --json --save out/routes"), 0, "nodes"), "0");
    assert_string_equal(
        entry(check("low.tmx --json --save out/routes --set jump.speed=200"), 0, "verdict"),
        "\"not_found\"");

    scratch_write("out/routes/low.replay", "hangtime-replay 1\n");
    Ran damaged = check("low.tmx --save out/routes");
    assert_status(damaged, 0);
    assert_contains(damaged.err, "searching afresh");
}

TEST(limits_give_out_of_budget)
{
    write_levels();
    Ran ran = check("high.tmx --json --max-nodes 100");
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "verdict"), "\"out_of_budget\"");
}

// Wide, with air jumps and no way in: a search of it grows large.
static void write_huge_level(void)
{
    const char *row = scratch_keep(text_format("%396s#.#.\n", ""));
    const char *rows = scratch_keep(text_format("%396s###.\n%396s#G#.\n%396s###.\n", "", "", ""));
    for (int i = 0; i < 20; i++) {
        rows = scratch_keep(text_format("%s%s", rows, row));
    }
    scratch_write_map("huge.tmx",
                      scratch_keep(text_format(
                          "%s@%399s\n%s\n", rows, "",
                          (char *)memset((char *)scratch_keep(heap_alloc(401, 1)), '#', 400))));
}

TEST(verdicts_and_replays_are_the_same_at_any_thread_count)
{
    write_levels();
    write_huge_level();
    const char *arguments = "low.tmx huge.tmx starter high.tmx --set jump.air_jumps=3 --json "
                            "--max-memory 8 --max-nodes 3000000";
    Ran one = check(scratch_keep(text_format("%s --threads 1 --save one", arguments)));
    Ran four = check(scratch_keep(text_format("%s --threads 4 --save four", arguments)));
    assert_string_equal(entry(one, 1, "verdict"), "\"out_of_budget\"");
    for (size_t level = 0; level < 4; level++) {
        assert_string_equal(entry(one, level, "verdict"), entry(four, level, "verdict"));
        assert_string_equal(entry(one, level, "nodes"), entry(four, level, "nodes"));
    }
    assert_status(shell("test -f one/starter.replay && diff -r one four"), 0);
}

TEST(ctrl_c_stops_it_cleanly)
{
    write_levels();
    write_huge_level();
    // The folder for the maps appears just before the search begins.
    Ran ran =
        shell("'" HANGTIME_PROGRAM "' check --config t.ini huge.tmx --set jump.air_jumps=50 "
              "--max-nodes 4000000000 --map maps & until [ -d maps ]; do sleep 0.05; done; "
              "while kill -INT $! 2>/dev/null && [ ! -s .err ]; do sleep 0.05; done; wait $!");
    assert_status(ran, 130);
    assert_string_equal(ran.err, "Interrupted.\n");
}

TEST(a_sweep_shows_the_range_in_which_the_levels_work)
{
    write_levels();
    assert_contains(check("low.tmx high.tmx --sweep jump.speed=300:500:5").out,
                    "jump.speed  300  350  400  450  500\n"
                    "low.tmx      no   ok   ok   ok   ok\n"
                    "high.tmx     no   no   no   ok   ok\n"
                    "\nok: beatable   no: not_found   ?: out_of_budget\n"
                    "Every level is beatable at 450 to 500.\n");
    assert_status(check("low.tmx --sweep jump.speed=300:500"), 2);
    assert_status(check("low.tmx --sweep jump.speed=300:99999:3"), 2);
}

TEST(the_map_shows_the_route_or_the_area_reached)
{
    write_levels();
    scratch_write("low.tmx", scratch_replaced(scratch_read("low.tmx"), "<objectgroup>",
                                              "<properties><property name='title' value='&lt;b&gt; "
                                              "&amp; %s'/></properties><objectgroup>"));
    check("low.tmx high.tmx --map maps");
    assert_contains(scratch_read("maps/low.svg"), "<polyline");
    assert_contains(scratch_read("maps/low.svg"), "&lt;b&gt; &amp; %s: beatable");
    assert_null(strstr(scratch_read("maps/high.svg"), "<polyline"));
    assert_contains(scratch_read("maps/high.svg"), "<path fill=\"#bfe8cf\"");
}

TEST(a_level_with_no_goal_is_bad_input)
{
    Ran ran = hangtime("check lessons/ball");
    assert_status(ran, 2);
    assert_contains(ran.err, "no goal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_names_the_broken_level_and_where_it_broke),
        scratch_test(saved_routes_verify_and_spare_the_next_search),
        scratch_test(limits_give_out_of_budget),
        scratch_test(verdicts_and_replays_are_the_same_at_any_thread_count),
        scratch_test(ctrl_c_stops_it_cleanly),
        scratch_test(a_sweep_shows_the_range_in_which_the_levels_work),
        scratch_test(the_map_shows_the_route_or_the_area_reached),
        scratch_test(a_level_with_no_goal_is_bad_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
