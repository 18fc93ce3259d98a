// The questions that `hangtime check --game` answers, and the files that it keeps.
#include "check_toy.h"

#include "system.h"

static double number_after(const char *text, const char *lead)
{
    assert_contains(text, lead);
    return strtod(strstr(text, lead) + strlen(lead), NULL);
}

TEST(a_saved_route_is_tried_first_and_left_alone)
{
    write_step();
    Ran ran = check_toy("--json --save r --coins", "step.txt");
    assert_string_equal(entry(ran, 0, "replay"), "\"r/toy_game-step-no-save.replay\"");
    uint64_t stamp = system_file_stamp("r/toy_game-step-no-save.replay");

    assert_contains(check_toy("--save r", "./step.txt").out, "(saved replay)");
    assert_string_equal(entry(check_toy("--json --save r --coins", "step.txt"), 0, "nodes"), "0");
    ran = check_toy("--json --save r --set jump_speed=200 --max-nodes 1000", "step.txt");
    assert_string_equal(entry(ran, 0, "replay"), "null");
    assert_true(system_file_stamp("r/toy_game-step-no-save.replay") == stamp);

    scratch_write("r/toy_game-step-no-save.replay", "hangtime-game-replay 1\n");
    ran = check_toy("--save r", "step.txt");
    assert_status(ran, 0);
    assert_contains(ran.err, "searching afresh");
}

TEST(commands_that_differ_never_share_a_file)
{
    write_step();
    scratch_write("other/step.txt", "S.G\n###\n");
    for (int run = 0; run < 2; run++) {
        assert_string_equal(entry(check_toy("--json --save r --map r", "step.txt"), 0, "replay"),
                            "\"r/toy_game-step-no-save.replay\"");
        assert_string_equal(entry(check_toy("--json --save r", "other/step.txt"), 0, "replay"),
                            "\"r/toy_game-step-no-save-2.replay\"");
    }
    assert_string_equal(entry(check_toy("--json --save r", "step.txt --no-dash"), 0, "replay"),
                        "\"r/toy_game-step-no-dash-no-save.replay\"");
}

TEST(a_saved_route_goes_by_the_names_of_buttons)
{
    write_step();
    check_toy("--name step --save r", "step.txt --no-dash");
    scratch_write("r/step.replay",
                  scratch_replaced(scratch_read("r/step.replay"), "buttons left right jump",
                                   "buttons crouch jump left right"));
    Ran ran = check_toy("--name step --save r", "step.txt");
    assert_contains(ran.out, "(saved replay)");
    assert_string_equal(ran.err, "");
}

TEST(no_command_is_run_from_a_replay)
{
    write_step();
    check_toy("--name step --save r", "step.txt");
    scratch_write("r/step.replay",
                  scratch_replaced(scratch_read("r/step.replay"), "game step", "game touch ran"));
    Ran ran = hangtime("replay r/step.replay --headless");
    assert_status(ran, 2);
    assert_contains(ran.err, "the game `touch ran`");
    assert_contains(ran.err, "hangtime check --save r --game");
    assert_false(path_exists("ran"));
    assert_contains(hangtime("simulate --input r/step.replay").err, "a route through another game");
}

TEST(one_command_tells_what_changed_where_it_broke_and_what_mends_it)
{
    write_step();
    check_toy("--name step --save r", "step.txt");
    Ran ran = check_toy(BRIEFLY "--name step --save r --explain", "step.txt --key jump_speed=230");
    assert_status(ran, 1);
    assert_contains(ran.out, "Since the route was saved, jump_speed has changed from 300 to 230.");
    assert_contains(ran.out, "The saved route now fails at tick ");
    assert_contains(ran.out, " too high");
    assert_contains(ran.out, "In pixels, that is from (");
    double fix = number_after(ran.out, "It works with jump_speed ");
    assert_near(fix, 250, 10);
    assert_status(check_toy(word_format("--set jump_speed=%.10g", fix).text, "step.txt"), 0);

    ran =
        check_toy(BRIEFLY "--name step --save r --explain --json", "step.txt --key jump_speed=230");
    assert_contains(entry(ran, 0, "saved_route"), "\"meant_tile\": [");
    assert_string_equal(entry(ran, 0, "changed"),
                        "[{\"key\": \"jump_speed\", \"from\": 300.0, \"to\": 230.0}]");
    assert_contains(entry(ran, 0, "blocked"), "\"too\": \"high\"");
    assert_string_equal(entry(ran, 0, "shut"), "null");
}

TEST(the_routes_to_a_lost_coin_are_kept_to_explain_it)
{
    write_hoard();
    assert_status(check_toy("--name hoard --save r", "hoard.txt --goal none"), 0);
    const char *saved = scratch_read("r/hoard.replay");
    Ran ran = check_toy(BRIEFLY "--name hoard --save r --explain",
                        "hoard.txt --goal none --key jump_speed=150");
    assert_status(ran, 1);
    assert_contains(ran.out, "jump_speed has changed from 300 to 150.");
    assert_contains(ran.out, "The coin can be reached with jump_speed ");
    assert_string_equal(scratch_read("r/hoard.replay"), saved);
}

TEST(annotations_point_to_the_level_and_to_the_line_of_a_key)
{
    skip_on_windows("the game cannot be a shell script");
    write_step();
    scratch_write("player.gd", "\n");
    scratch_write("game.sh", TOY " \"$@\" --no-save | { read -r first; echo \"$first\" | sed "
                                 "'s/\"jump_speed\": 300/\"jump_speed\": "
                                 "{\"value\": 300, \"whole\": true, \"file\": \"player.gd\", "
                                 "\"line\": 5}/'; cat; }\n");
    Ran ran = hangtime("check " BRIEFLY
                       "--format github --explain --set jump_speed=230 --game -- sh game.sh "
                       "step.txt");
    assert_status(ran, 1);
    assert_contains(ran.out, "::error file=step.txt,title=sh game.sh step.txt::");
    assert_contains(ran.out, "::notice file=player.gd,line=5,");
    assert_contains(ran.out, "(now 230, in player.gd:5)");
    assert_contains(hangtime("check --set jump_speed=1.5 --game -- sh game.sh step.txt").err,
                    "must be a whole number");
}

TEST(margin_and_slack_have_their_usual_fields)
{
    scratch_write("step.txt", ".....\n.....\n....G\n...##\nS..##\n#####\n");
    Ran ran =
        check_toy("--max-nodes 1500 --json --margin jump_speed --slack", "step.txt --no-dash");
    assert_status(ran, 0);
    assert_near(number_after(entry(ran, 0, "margin"), "\"key\": \"jump_speed\", \"min\": "), 250,
                10);
    assert_string_not_equal(entry(ran, 0, "slack_ms"), "0.0");

    scratch_write("gap.txt", "..........\n..........\n..........\nS........G\n###....###\n");
    ran = check_toy("--min-slack 900", "gap.txt --no-dash");
    assert_status(ran, 1);
    assert_contains(ran.out, "ms of slack, which is less than 900 ms.");
}

TEST(a_baseline_tells_what_was_lost_from_what_was_edited_away)
{
    write_step();
    assert_status(check_toy("--write-baseline b", "step.txt"), 0);
    assert_contains(scratch_read("b"),
                    " ./step.txt --no-save\nverdict beatable\nstart 0,4\ngoal 11,2\n");
    assert_contains(check_toy("--baseline b", "step.txt").out, "Nothing was lost.");

    Ran ran = check_toy("--baseline b --json", "step.txt --key jump_speed=150");
    assert_status(ran, 1);
    assert_contains(entry(ran, 0, "lost"), "{\"goal\": true, \"coins\": [[8, 2]], \"places\": [[");
    assert_contains(entry(ran, 0, "lost"), "[9, 3]");

    ran = check_toy("--baseline b", "step.txt --key jump_speed=301");
    assert_status(ran, 0);
    assert_contains(ran.out, "The baseline has it as ");

    scratch_write("step.txt", "............\n"
                              "............\n"
                              "...........G\n"
                              "............\n"
                              "S.o.........\n"
                              "############\n");
    ran = check_toy("--baseline b", "step.txt");
    assert_status(ran, 0);
    assert_contains(ran.out, "1 coin removed");
}

TEST(with_no_shapes_a_baseline_has_the_places_that_were_stood_on)
{
    write_hoard();
    const char *game = "hoard.txt --goal none --no-shapes";
    assert_status(check_toy("--write-baseline b", game), 0);
    assert_status(check_toy("--baseline b --set run_speed=130", game), 0);
    Ran ran = check_toy("--baseline b --write-baseline low --set jump_speed=150", game);
    assert_status(ran, 1);
    assert_contains(ran.out, "Lost: 1 ledge, at ");
    assert_contains(ran.out, "The game gives no shapes");
    assert_lacks(scratch_read("low"), ",3 ");

    ran = check_toy("--baseline low", game);
    assert_status(ran, 0);
    assert_contains(ran.out, "Gained: 1 ledge, at ");
}

TEST(a_map_draws_the_shapes_or_else_the_floors_that_were_stood_on)
{
    write_step();
    check_toy(BRIEFLY "--name 'a&b' --map m --explain --set jump_speed=230", "step.txt");
    const char *svg = scratch_read("m/a-b.svg");
    assert_contains(svg, "a&amp;b: out_of_budget");
    assert_contains(svg, "<polygon");
    assert_contains(svg, "too high</text>");
    assert_contains(svg, ">best try<");

    check_toy("--name bare --map m", "step.txt --no-shapes");
    svg = scratch_read("m/bare.svg");
    assert_contains(svg, ">stood on<");
    assert_contains(svg, "<polyline");
    assert_lacks(svg, "<polygon");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_saved_route_is_tried_first_and_left_alone),
        scratch_test(commands_that_differ_never_share_a_file),
        scratch_test(a_saved_route_goes_by_the_names_of_buttons),
        scratch_test(no_command_is_run_from_a_replay),
        scratch_test(one_command_tells_what_changed_where_it_broke_and_what_mends_it),
        scratch_test(the_routes_to_a_lost_coin_are_kept_to_explain_it),
        scratch_test(annotations_point_to_the_level_and_to_the_line_of_a_key),
        scratch_test(margin_and_slack_have_their_usual_fields),
        scratch_test(a_baseline_tells_what_was_lost_from_what_was_edited_away),
        scratch_test(with_no_shapes_a_baseline_has_the_places_that_were_stood_on),
        scratch_test(a_map_draws_the_shapes_or_else_the_floors_that_were_stood_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
