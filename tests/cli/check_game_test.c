// The verdicts and the options of `hangtime check --game`.
#include "check_toy.h"

#include "system.h"

TEST(a_game_gets_the_same_row_and_entry_as_a_map)
{
    write_step();
    Ran ran = hangtime("check --game -- " TOY " step.txt");
    assert_status(ran, 0);
    assert_contains(ran.out, " step.txt  beatable       route of ");
    assert_contains(ran.out, " ticks, ");
    assert_contains(ran.out, "A route was found for 1 of 1.");
    assert_string_equal(ran.err, "");

    ran = check_toy("--json --name one --set jump_speed=200", "step.txt");
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "level"), "\"one\"");
    assert_string_equal(entry(ran, 0, "verdict"), "\"not_found\"");
    assert_string_equal(entry(ran, 0, "nodes"), entry(ran, 0, "ticks"));
    assert_contains(entry(ran, 0, "closest_tile"), "[5, ");
    assert_string_equal(entry(ran, 0, "tuning"), "null");
    assert_contains(entry(ran, 0, "assumed"), "--set changes the game's keys: jump_speed=200.");
}

TEST(a_limit_gives_out_of_budget)
{
    write_step();
    Ran ran = check_toy("--json --max-nodes 20", "step.txt");
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "verdict"), "\"out_of_budget\"");
    assert_string_equal(entry(ran, 0, "limit"), "\"nodes\"");
}

TEST(keys_are_the_games_own)
{
    write_step();
    assert_status(check_toy(BRIEFLY "--set JUMP_SPEED=0", "step.txt"), 1);
    static const char *const CASES[][2] = {
        {"--set jump.speed=200", "has no key 'jump.speed'; did you mean 'jump_speed'?"},
        {"--set z=1", "its keys are jump_speed, gravity, run_speed, dash_speed"},
        {"--set gravity=lots", "gravity must be a number, not 'lots'"},
        {"--set gravity", "expected NAME=VALUE, not 'gravity'"},
        {"--margin Gravty", "did you mean 'gravity'?"},
        {"--sweep gravty=1:2:2", "did you mean 'gravity'?"},
        {"--sweep gravity=1:many:2", "both ends must be numbers"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Ran ran = check_toy(CASES[i][0], "step.txt");
        assert_status(ran, 2);
        assert_contains(ran.err, CASES[i][1]);
    }
}

TEST(a_sweep_goes_by_the_games_key)
{
    write_step();
    Ran ran = check_toy("--name step --sweep jump_speed=200:300:2", "step.txt");
    assert_status(ran, 1);
    assert_contains(ran.out, "jump_speed  200  300\nstep         no   ok\n");
}

TEST(the_users_own_tuning_plays_no_part)
{
    write_step();
    scratch_write("user/hangtime/tuning.ini", "[jump]\nspeed = fast\n");
    Ran ran = check_toy("", "step.txt");
    assert_status(ran, 0);
    assert_string_equal(ran.err, "");
    assert_lacks(ran.out, "uning");
}

TEST(what_cannot_be_answered_never_passes)
{
    write_step();
    static const char *const REFUSED[] = {"--config t.ini", "--preset floaty", "--law never",
                                          "--legend l.ini"};
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        Ran ran = check_toy(REFUSED[i], "step.txt");
        assert_status(ran, 2);
        assert_contains(ran.err, "cannot be used for a game that is checked by its own code");
    }
    scratch_write("bare.txt", "S..G\n####\n");
    Ran ran = check_toy("--traps --coins", "bare.txt");
    assert_status(ran, 1);
    assert_contains(ran.out, "--coins cannot be answered for a game that lists no coins.");
    assert_contains(ran.out, "--traps cannot be answered");
    assert_string_equal(entry(check_toy("--traps --coins --json", "bare.txt"), 0, "unanswered"),
                        "[\"coins\", \"traps\"]");
}

TEST(the_command_line_must_name_one_program)
{
    assert_contains(hangtime("check --game").err, "--game takes one program");
    assert_contains(hangtime("check starter --game -- " TOY).err, "and no LEVEL");
    assert_contains(hangtime("check starter --name one").err, "--name goes with --game");
    assert_contains(hangtime("check starter a.tscn --margin x").err, "in separate runs");
}

TEST(an_option_after_the_dashes_is_pointed_out)
{
    write_step();
    Ran ran = check_toy("--max-nodes 20", "step.txt --explain");
    assert_contains(ran.out, "Add --explain before `--` to see");
    assert_contains(ran.out, "The --explain after `--` went to your program");
}

TEST(a_folder_of_scenes_is_answered_with_what_to_type)
{
    scratch_write("project.godot", "config_version=5\n");
    assert_contains(hangtime("check .").err, "has no scene to check");
    scratch_write("player.tscn", "");
    scratch_write("levels/a.tscn", "");
    scratch_write("levels/b c.tscn", "");
    static const char *const FOLDERS[] = {".", "levels", "levels/"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        Ran ran = hangtime("check %s", FOLDERS[i]);
        assert_status(ran, 2);
        assert_contains(ran.err, "`hangtime check levels/a.tscn 'levels/b c.tscn'`\n");
    }
}

TEST(a_game_with_no_goal_is_judged_by_its_coins)
{
    write_hoard();
    Ran ran = check_toy("", "hoard.txt --goal none");
    assert_status(ran, 0);
    assert_contains(ran.out, "no_goal        2 of 2 coins");
    assert_contains(
        ran.out,
        "1 of 1 had no goal, so only coins were checked. Every coin was reached in 1 of 1.");
    assert_contains(ran.out, "Both coins can be reached.");

    ran = check_toy("--set jump_speed=150", "hoard.txt --goal none");
    assert_status(ran, 1);
    assert_contains(ran.out, "The coin at 8,2 is out of reach. It is coin_8_2, at (136, 40) px.");
    assert_contains(check_toy("--slack", "hoard.txt --goal none").out,
                    "--slack cannot be answered for a game that has no goal.");

    scratch_write("empty.txt", "S...\n####\n");
    ran = check_toy("", "empty.txt --goal none");
    assert_status(ran, 2);
    assert_contains(ran.err, "no goal and no coins");
    assert_status(check_toy("--write-baseline b", "empty.txt --goal none"), 0);
}

TEST(a_goal_of_every_coin_names_those_that_were_not_taken)
{
    write_hoard();
    assert_status(check_toy("", "hoard.txt --goal all:coin"), 0);
    Ran ran = check_toy(BRIEFLY "--json --set jump_speed=150", "hoard.txt --goal all:coin");
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "all_coins"),
                        "{\"total\": 2, \"most_taken\": 1, \"unreached\": [[8, 2]], \"left\": []}");
}

TEST(a_game_that_is_not_deterministic_is_told_where_it_parted)
{
    write_step();
    Ran ran = check_toy("", "step.txt --random-from 7");
    assert_status(ran, 2);
    assert_contains(ran.out, "not_deterministic  parted at tick 7");
    assert_contains(ran.out, "in the other.\n  The usual causes are ");
    assert_lacks(ran.out, "--explain");

    ran = check_toy("--json --write-baseline b", "step.txt --random-from 7");
    assert_status(ran, 2);
    assert_string_equal(entry(ran, 0, "verdict"), "\"not_deterministic\"");
    assert_string_equal(entry(ran, 0, "parted_at_tick"), "7");
    assert_false(path_exists("b"));
}

TEST(a_game_that_fails_is_that_levels_error)
{
    write_step();
    static const char *const SWITCHES[] = {"step.txt --crash -1", "step.txt --nonsense 5",
                                           "step.txt --hang 5"};
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
        Ran ran = check_toy(i == 2 ? "--json --answer-seconds 1" : "--json --write-baseline b",
                            SWITCHES[i]);
        assert_status(ran, 2);
        assert_string_equal(entry(ran, 0, "verdict"), "\"error\"");
        assert_contains(entry(ran, 0, "error"), SWITCHES[i]);
    }
}

TEST(an_interrupt_exits_130_with_whole_json_and_no_game_left)
{
    write_step();
    Ran ran = shell("'" HANGTIME_PROGRAM "' check --json --answer-seconds 500 --game -- " TOY
                    " step.txt --hang 5 --pid-file pids &\n"
                    "while [ ! -s pids ]; do sleep 0.05; done; kill -INT $!; wait $!");
    assert_status(ran, 130);
    assert_string_equal(ran.out, "{\n  \"levels\": [],\n  \"interrupted\": true\n}\n");
    assert_false(system_process_exists(strtol(scratch_read("pids"), NULL, 10)));
}

TEST(a_scene_that_fails_leaves_the_maps_to_be_checked)
{
    scratch_write("project.godot", "config_version=5\n");
    scratch_write("level.tscn", "[gd_scene format=3]\n");
    scratch_write_map("flat.tmx", "@..G\n####\n");
    Ran ran = hangtime("check level.tscn flat.tmx --json --godot ./no-godot --set SPEED=1 "
                       "--set jump.speed=300");
    assert_status(ran, 2);
    assert_contains(entry(ran, 0, "error"), "no-godot");
    assert_string_equal(entry(ran, 1, "verdict"), "\"beatable\"");
    assert_contains(entry(ran, 1, "assumed"), "the tuning: jump.speed=300.");

    assert_contains(hangtime("measure level.tscn").err, "`hangtime check` and `hangtime inspect`");
    assert_contains(hangtime("replay level.tscn").err, "--save DIR");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_gets_the_same_row_and_entry_as_a_map),
        scratch_test(a_limit_gives_out_of_budget),
        scratch_test(keys_are_the_games_own),
        scratch_test(a_sweep_goes_by_the_games_key),
        scratch_test(the_users_own_tuning_plays_no_part),
        scratch_test(what_cannot_be_answered_never_passes),
        scratch_test(the_command_line_must_name_one_program),
        scratch_test(an_option_after_the_dashes_is_pointed_out),
        scratch_test(a_folder_of_scenes_is_answered_with_what_to_type),
        scratch_test(a_game_with_no_goal_is_judged_by_its_coins),
        scratch_test(a_goal_of_every_coin_names_those_that_were_not_taken),
        scratch_test(a_game_that_is_not_deterministic_is_told_where_it_parted),
        scratch_test(a_game_that_fails_is_that_levels_error),
        scratch_test(an_interrupt_exits_130_with_whole_json_and_no_game_left),
        scratch_test(a_scene_that_fails_leaves_the_maps_to_be_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
