// What `hangtime check` tells a designer and a CI job, beyond the verdict.
#include "check_entry.h"

#include <jansson.h>

// The jump is 400^2 / (2 x 1500) = 53.33 px high.
static void write_levels(void)
{
    scratch_write("t.ini", "[world]\ngravity=1500\n[jump]\nspeed=400\n[run]\nspeed=150\n");
    scratch_write("flat.txt", "......\nS.o..G\n######\n");
    scratch_write("ledge.txt", "........\n"
                               "........\n"
                               ".......G\n"
                               "....####\n"
                               "....####\n"
                               "....####\n"
                               "S...####\n"
                               "########\n");
    scratch_write("pit.txt", ".o..........\n"
                             "............\n"
                             "............\n"
                             "............\n"
                             "............\n"
                             "............\n"
                             "S.o........G\n"
                             "####...#####\n"
                             "####...#####\n"
                             "####...#####\n"
                             "####...#####\n"
                             "####...#####\n"
                             "############\n");
    scratch_write("bad.txt", "....\n.\t.G\n####\n");
}

static Ran check(const char *arguments)
{
    return hangtime("check --config t.ini %s", arguments);
}

TEST(explain_names_the_ledge_and_a_fix_that_works)
{
    write_levels();
    Ran ran = check("ledge.txt --explain --map maps");
    assert_status(ran, 1);
    assert_contains(ran.out, " to 4,3 is 10.67 px too high.\n  It works with jump.speed 4");
    assert_null(strstr(ran.out, "Add --explain"));
    assert_contains(scratch_read("maps/ledge.svg"), ">10.67 px too high<");

    ran = check("ledge.txt --explain --json");
    assert_contains(entry(ran, 0, "blocked"), "\"to_tile\": [4, 3]");
    json_t *fixes = json_loads(entry(ran, 0, "fixes"), 0, NULL);
    const char *key = NULL;
    double value = 0;
    assert_int_equal(json_unpack(fixes, "[{s:s, s:F}]", "key", &key, "value", &value), 0);
    assert_status(hangtime("check --config t.ini ledge.txt --set %s=%g", key, value), 0);
    json_decref(fixes);
}

TEST(broken_levels_hint_at_explain_once)
{
    write_levels();
    const char *hint = strstr(check("ledge.txt ledge.txt").out, "--explain");
    assert_non_null(hint);
    assert_null(strstr(hint + 1, "--explain"));
    assert_null(strstr(check("flat.txt").out, "--explain"));
}

TEST(an_open_end_of_a_margin_is_null)
{
    write_levels();
    Ran ran = check("flat.txt --margin jump.speed --json");
    assert_status(ran, 0);
    assert_string_equal(entry(ran, 0, "margin"),
                        "{\"key\": \"jump.speed\", \"min\": null, \"max\": null}");
    assert_contains(check("ledge.txt --set jump.speed=500 --margin jump.speed").out,
                    "It works with jump.speed from 4");
}

TEST(too_little_slack_fails_the_check)
{
    write_levels();
    assert_string_equal(entry(check("flat.txt --slack --json"), 0, "slack_ms"), "null");
    assert_status(check("flat.txt --min-slack 5000"), 0);
    assert_status(check("pit.txt --min-slack 20 --map maps"), 0);
    assert_contains(scratch_read("maps/pit.svg"), ">hardest jump: ");
    Ran ran = check("pit.txt --min-slack 5000");
    assert_status(ran, 1);
    assert_contains(ran.out, "which is less than 5000 ms");
}

// The floor's spikes are passed by falling to the ceiling, and there is no jump at all.
TEST(the_hardest_press_is_called_a_bend_if_it_is_one)
{
    write_levels();
    scratch_write("flip.tmx",
                  "<map width='20' height='6' tilewidth='16' tileheight='16'><objectgroup>"
                  "<object type='solid' x='0' y='80' width='320' height='16'/>"
                  "<object type='solid' x='0' y='0' width='320' height='16'/>"
                  "<object type='hazard' x='0' y='16' width='128' height='8'/>"
                  "<object type='hazard' x='128' y='72' width='192' height='8'/>"
                  "<object type='spawn' x='0' y='64' width='16' height='16'/>"
                  "<object type='goal' x='304' y='16' width='16' height='48'/>"
                  "<object type='law' x='0' y='0' width='320' height='96'><properties>"
                  "<property name='direction' value='up'/></properties></object>"
                  "</objectgroup></map>");
    assert_contains(check("flip.tmx --slack --set jump.speed=0 --map maps").out,
                    "The hardest bend, from");
    assert_contains(scratch_read("maps/flip.svg"), ">hardest bend: ");
}

TEST(a_lost_coin_or_a_trap_fails_the_check)
{
    write_levels();
    assert_status(check("flat.txt --coins --traps"), 0);
    Ran coins = check("pit.txt --coins --json");
    assert_status(coins, 1);
    assert_string_equal(entry(coins, 0, "coins"),
                        "{\"total\": 2, \"unreached\": [[1, 0]], \"only_by_dying\": []}");
    Ran traps = check("pit.txt --traps --json --map maps");
    assert_status(traps, 1);
    assert_contains(entry(traps, 0, "traps"), ", 12]]");
    assert_contains(scratch_read("maps/pit.svg"), ">trap<");
}

TEST(a_coin_that_costs_a_life_fails_the_check)
{
    write_levels();
    scratch_write("well.txt",
                  "S.......G\n###...###\n###...###\n###...###\n###...###\n###.o.###\n###^^^###\n");
    Ran ran = check("well.txt --coins --map maps");
    assert_status(ran, 1);
    assert_contains(ran.out, "The coin at 4,5 can be taken only by dying.");
    assert_contains(scratch_read("maps/well.svg"), ">only by dying<");
    assert_string_equal(entry(check("well.txt --coins --json"), 0, "coins"),
                        "{\"total\": 1, \"unreached\": [], \"only_by_dying\": [[4, 5]]}");
}

TEST(a_search_for_traps_that_is_cut_short_fails_the_check)
{
    write_levels();
    scratch_write(
        "long.txt",
        "GS......................................\n########################################\n");
    assert_status(check("long.txt --traps"), 0);
    Ran ran = check("long.txt --traps --max-nodes 100");
    assert_status(ran, 1);
    assert_contains(ran.out, "A limit cut the search for traps short");
    assert_string_equal(entry(check("long.txt --traps --max-nodes 100 --json"), 0, "cut_short"),
                        "[\"traps\"]");
}

TEST(a_high_jump_gets_no_warning_and_does_not_pass_a_wall)
{
    write_levels();
    scratch_write("sky.txt", "S.......G\n###...###\n");
    assert_string_equal(entry(check("sky.txt --json"), 0, "leaves_top"), "true");
    assert_null(strstr(check("sky.txt").out, "the top"));

    scratch_write("wall.txt", "...#..\nSG.#.o\n######\n");
    assert_contains(check("wall.txt --coins").out, "The coin at 5,1 is out of reach.");
}

TEST(a_bad_map_has_its_own_entry_and_the_rest_are_checked)
{
    write_levels();
    Ran ran = check("bad.txt flat.txt ledge.txt --json --save routes");
    assert_status(ran, 2);
    assert_contains(entry(ran, 0, "error"), "bad.txt:2: a tab");
    assert_string_equal(entry(ran, 1, "replay"), "\"routes/flat.replay\"");
    assert_string_equal(entry(ran, 2, "verdict"), "\"not_found\"");
    assert_contains(ran.err, "bad.txt:2: a tab");
}

TEST(bad_options_are_refused_before_any_level)
{
    static const char *const BAD[] = {
        "--margin jump.sped", "--margin world.integrator", "--min-slack -1",   "--max-seconds 0",
        "--format xml",       "--json --format github",    "--set jump.sped=1"};
    write_levels();
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Ran ran = hangtime("check flat.txt pit.txt %s", BAD[i]);
        assert_status(ran, 2);
        assert_string_equal(ran.out, "");
    }
}

// Opening a named pipe that nobody writes to never ends, like a level that takes too long.
TEST(a_killed_run_keeps_what_it_had_finished)
{
    write_levels();
    shell("mkfifo stuck.txt; '" HANGTIME_PROGRAM "' check --config t.ini flat.txt stuck.txt "
          "--save out --map out >log & for i in $(seq 600); do [ -s log ] || sleep 0.05; done; "
          "kill -KILL $!");
    assert_contains(scratch_read("log"), "flat.txt   beatable");
    assert_contains(scratch_read("out/flat.svg"), "</svg>");
    assert_status(hangtime("replay out/flat.replay --headless"), 0);
}

TEST(a_time_limit_says_what_it_cut_short)
{
    Ran ran = hangtime("check campaign/12-the-last-fish --explain --max-seconds 0.001 --json");
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "limit"), "\"seconds\"");
    assert_string_equal(entry(ran, 0, "cut_short"), "[\"explain\"]");
}

TEST(annotations_give_file_and_line)
{
    write_levels();
    Ran ran = check("./ledge.txt bad.txt --coins --explain --format github");
    assert_status(ran, 2);
    assert_contains(ran.out, "::error file=ledge.txt,line=3,title=./ledge.txt::");
    assert_contains(ran.out, "%0AIt works with jump.speed");
    assert_contains(ran.out, "\n::error file=bad.txt,line=2,");
}

TEST(annotations_name_a_file_from_the_top_of_its_repository)
{
    write_levels();
    assert_status(shell("mkdir -p repo/game/levels && mv bad.txt repo/game/levels"), 0);
    const char *in_game = "cd repo/game && GITHUB_WORKSPACE=../.. '" HANGTIME_PROGRAM "' check "
                          "levels/bad.txt --format github";
    assert_contains(shell("%s", in_game).out, "::error file=repo/game/levels/bad.txt,line=2,");
    assert_contains(shell("mkdir repo/.git && %s", in_game).out,
                    "::error file=game/levels/bad.txt,line=2,");
}

TEST(annotations_keep_a_name_as_text)
{
    skip_on_windows("a name there cannot hold a colon or a line break");
    write_levels();
    scratch_write("a,b:%\n::c.txt", scratch_read("pit.txt"));
    Ran ran = check("bad.txt a,b* --coins --explain --format github");
    assert_contains(ran.out, "\n::error file=a%2Cb%3A%25%0A%3A%3Ac.txt,line=1,");
    assert_null(strstr(ran.out, "\n::c"));
}

TEST(the_action_takes_a_pattern_on_each_line)
{
    write_levels();
    scratch_write("my levels/deep/one.txt", scratch_read("flat.txt"));
    Ran ran =
        shell("LEVELS='my levels/**/*.txt\n\nflat.txt' CONFIG=t.ini OPTIONS='--coins --traps' "
              "MAX_SECONDS=600 MAPS=maps '" HANGTIME_SOURCE "/.github/actions/check/check' "
              "'" HANGTIME_PROGRAM "'");
    assert_status(ran, 0);
    assert_contains(ran.out, "Checked my levels/deep/one.txt: beatable");
    assert_contains(ran.out, "A route was found for 2 of 2.");
}

TEST(a_pack_stands_for_its_levels_in_order)
{
    write_levels();
    scratch_write_map("own/levels/pack/10-c.tmx", "@.G\n###\n");
    scratch_write_map("own/levels/pack/2-a/b.tmx", "@.G\n###\n");
    Ran ran = shell("HANGTIME_ASSETS=own '" HANGTIME_PROGRAM "' check pack --config t.ini --json");
    assert_status(ran, 0);
    assert_string_equal(entry(ran, 0, "level"), "\"pack/2-a/b\"");
    assert_string_equal(entry(ran, 1, "level"), "\"pack/10-c\"");
}

TEST(the_map_has_slopes_and_ladders)
{
    hangtime("check hills --max-nodes 1 --map maps");
    assert_contains(scratch_read("maps/hills.svg"), "<polygon");
    assert_contains(scratch_read("maps/hills.svg"), "stroke=\"#8a6d1f\"");
}

TEST(the_map_has_laws_and_balls_and_no_empty_space)
{
    write_levels();
    scratch_write("corner.tmx",
                  "<map width='200' height='100' tilewidth='16' tileheight='16'><objectgroup>"
                  "<object type='solid' x='1600' y='800' width='160' height='16'/>"
                  "<object type='spawn' x='1600' y='784' width='16' height='16'/>"
                  "<object type='goal' x='1632' y='784' width='16' height='16'/>"
                  "<object type='ball' x='1728' y='768' width='16' height='16'/>"
                  "<object type='law' x='0' y='0' width='3200' height='1600'><properties>"
                  "<property name='world.gravity' value='1600'/></properties></object>"
                  "</objectgroup></map>");
    assert_status(check("corner.tmx --map maps --max-nodes 20000"), 0);
    const char *svg = scratch_read("maps/corner.svg");
    assert_contains(svg, "viewBox=\"1584 704 192 128\"");
    assert_contains(svg, "<circle cx=\"1736.0\"");
    assert_contains(svg, ">law<");
}

TEST(a_saved_route_is_rewritten_for_another_legend)
{
    write_levels();
    scratch_write("one.ini", "[legend]\nsolid = char:\"#\"\n");
    assert_status(check("flat.txt --legend one.ini --save out"), 0);
    assert_status(shell("mv one.ini two.ini"), 0);
    assert_status(check("flat.txt --legend two.ini --save out"), 0);
    assert_status(hangtime("replay out/flat.replay --headless"), 0);
}

TEST(a_sweep_places_the_spawn_for_each_size_of_player)
{
    write_levels();
    scratch_write("tight.txt", "#.....\n#.....\n#S...G\n######\n");
    Ran ran = check("tight.txt --sweep player.size=24:8:2");
    assert_status(ran, 0);
    assert_contains(ran.err, "so the player starts at");
}

// Centred on its spawn, a player wider than a tile would start in the wall.
TEST(a_margin_places_the_spawn_for_each_size_of_player)
{
    write_levels();
    scratch_write("roofed.txt", "######\n#.....\n#.....\n#S...G\n######\n");
    assert_contains(check("roofed.txt --margin player.size").out, "player.size up to 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(explain_names_the_ledge_and_a_fix_that_works),
        scratch_test(broken_levels_hint_at_explain_once),
        scratch_test(an_open_end_of_a_margin_is_null),
        scratch_test(too_little_slack_fails_the_check),
        scratch_test(the_hardest_press_is_called_a_bend_if_it_is_one),
        scratch_test(a_lost_coin_or_a_trap_fails_the_check),
        scratch_test(a_coin_that_costs_a_life_fails_the_check),
        scratch_test(a_search_for_traps_that_is_cut_short_fails_the_check),
        scratch_test(a_high_jump_gets_no_warning_and_does_not_pass_a_wall),
        scratch_test(a_bad_map_has_its_own_entry_and_the_rest_are_checked),
        scratch_test(bad_options_are_refused_before_any_level),
        scratch_test(a_killed_run_keeps_what_it_had_finished),
        scratch_test(a_time_limit_says_what_it_cut_short),
        scratch_test(annotations_give_file_and_line),
        scratch_test(annotations_name_a_file_from_the_top_of_its_repository),
        scratch_test(annotations_keep_a_name_as_text),
        scratch_test(the_action_takes_a_pattern_on_each_line),
        scratch_test(a_pack_stands_for_its_levels_in_order),
        scratch_test(the_map_has_slopes_and_ladders),
        scratch_test(the_map_has_laws_and_balls_and_no_empty_space),
        scratch_test(a_saved_route_is_rewritten_for_another_legend),
        scratch_test(a_sweep_places_the_spawn_for_each_size_of_player),
        scratch_test(a_margin_places_the_spawn_for_each_size_of_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
