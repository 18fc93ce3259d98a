// A sample of every format that has been released must open, whole, in every later release.
#include "baseline_file.h"
#include "game_replay.h"
#include "options.h"
#include "program.h"
#include "progress.h"
#include "tuning_file.h"

static void copy_version_1(void)
{
    assert_status(shell("cp -r '" HANGTIME_SOURCE "'/tests/fixtures/v1/* ."), 0);
}

TEST(a_version_1_replay_verifies_on_its_level)
{
    copy_version_1();
    Ran ran = hangtime("replay level.replay --headless");
    assert_status(ran, 0);
    assert_contains(ran.out, "it reaches the goal");
}

// It has a legend, slopes, a ladder, laws and an oblong player.
TEST(a_version_2_replay_verifies_on_its_level)
{
    assert_status(
        hangtime("replay '" HANGTIME_SOURCE "/tests/fixtures/v2/level.replay' --headless"), 0);
}

TEST(a_version_3_replay_verifies_on_its_level)
{
    Ran ran = hangtime("replay '" HANGTIME_SOURCE "/tests/fixtures/v3/level.replay' --headless");
    assert_status(ran, 0);
    assert_contains(ran.out, "it reaches the goal");
}

TEST(a_version_3_baseline_opens_whole_and_finds_its_level)
{
    assert_status(shell("cp '" HANGTIME_SOURCE "'/tests/fixtures/v3/level.* ."), 0);
    Problems problems = {0};
    Baseline baseline;
    assert_true(baseline_load(&baseline, "level.baseline", &problems));
    assert_string_equal(scratch_keep(baseline_text(&baseline)), scratch_read("level.baseline"));
    baseline_free(&baseline);
    assert_contains(hangtime("check level.txt --baseline level.baseline --set jump.speed=1").out,
                    "Lost: the goal.");
}

TEST(a_version_3_route_and_baseline_of_another_game_open_whole)
{
    assert_status(shell("cp '" HANGTIME_SOURCE "'/tests/fixtures/v3/game.* ."), 0);
    Problems problems = {0};
    GameReplay replay;
    assert_true(game_replay_load(&replay, "game.replay", &problems));
    assert_true(game_replay_save(&replay, "again.replay", &problems));
    assert_string_equal(scratch_read("again.replay"), scratch_read("game.replay"));
    game_replay_free(&replay);
    Ran ran = hangtime("check --name game --save . --baseline game.baseline --set gravity=880.5 "
                       "--game -- '" HANGTIME_TOY_GAME "' game.txt --no-save");
    assert_contains(ran.out, "(saved replay)");
    assert_contains(ran.out, "Nothing was lost.");
    assert_string_equal(ran.err, "");
}

TEST(a_version_1_script_level_and_tuning_give_the_same_run)
{
    copy_version_1();
    Ran ran = hangtime("simulate level.tmx --input script.txt");
    assert_string_equal(ran.err, "");
    assert_contains(ran.out, "\n110,0.916667,60.541667,80.000000,0.000000,0.000000,1,\n");
}

TEST(version_1_progress_still_finds_its_best_time_by_its_tuning)
{
    copy_version_1();
    Problems problems = {0};
    Progress progress = {0};
    Tuning tuning;
    assert_true(tuning_file_load(&tuning, "tuning.ini", &problems));
    progress_load(&progress, &(SaveFile){"progress.ini"}, &problems);
    assert_near(progress_best(&progress, "campaign/01-morning-stretch", tuning_hash(&tuning)),
                41.258, 0);
    assert_int_equal(progress_find(&progress, "campaign/01-morning-stretch")->coins, 7);

    assert_true(progress_save(&progress, &(SaveFile){"again.ini"}, &problems));
    assert_string_equal(scratch_read("again.ini"), scratch_read("progress.ini"));
    progress_free(&progress);
}

TEST(version_1_options_open_whole)
{
    copy_version_1();
    Problems problems = {0};
    Options options;
    options_load(&options, &(SaveFile){"options.ini"}, &problems);
    assert_int_equal(options.speed_percent, 80);
    assert_int_equal(options.keys[BINDING_JUMP][0], 27);
    assert_true(options_save(&options, &options, &(SaveFile){"again.ini"}, &problems));
    Options again;
    options_load(&again, &(SaveFile){"again.ini"}, &problems);
    assert_memory_equal(&again, &options, sizeof options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_version_1_replay_verifies_on_its_level),
        scratch_test(a_version_2_replay_verifies_on_its_level),
        scratch_test(a_version_3_replay_verifies_on_its_level),
        scratch_test(a_version_3_baseline_opens_whole_and_finds_its_level),
        scratch_test(a_version_3_route_and_baseline_of_another_game_open_whole),
        scratch_test(a_version_1_script_level_and_tuning_give_the_same_run),
        scratch_test(version_1_progress_still_finds_its_best_time_by_its_tuning),
        scratch_test(version_1_options_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
