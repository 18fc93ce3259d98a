// Which run `--record` keeps.
#include "headless.h"
#include "replay_file.h"

static void launch(const char *level, Input held, double seconds)
{
    scratch_write("t.ini", "");
    headless_launch((Launch){.request = &(TuningRequest){.config = "t.ini"},
                             .level = level,
                             .record_path = "run.replay"});
    headless_hold(held);
    headless_wait(seconds);
}

// Offers the file an unfinished run of another launch, and returns the warnings.
static const char *offer_idle_run(void)
{
    Level level = level_flat();
    Tuning tuning = tuning_defaults();
    Replay idle;
    replay_from_script(&idle, (NamedLevel){&level, ""}, &tuning, &(Script){0});
    Recorder recorder;
    Problems problems = {0};
    assert_true(recorder_open(&recorder, NULL, "run.replay", scratch_folders(), &problems));
    recorder_keep(&recorder, &idle, &problems);
    recorder_close(&recorder, &problems);
    replay_free(&idle);
    level_free(&level);
    return scratch_messages(&problems);
}

static void check_kept(bool kept)
{
    const char *before = scratch_read("run.replay");
    assert_int_equal(strstr(offer_idle_run(), "run.replay: warning: ") != NULL, kept);
    assert_int_equal(strcmp(scratch_read("run.replay"), before) == 0, kept);
}

TEST(a_finished_run_gives_way_only_to_another_in_any_launch)
{
    scratch_write("a.txt", "S..G\n####\n");
    launch("a.txt", BUTTON_RIGHT, 1);
    headless_stop();
    check_kept(true);

    const char *first = scratch_read("run.replay");
    launch("a.txt", 0, 0.5);
    headless_hold(BUTTON_RIGHT);
    headless_wait(1);
    headless_stop();
    assert_string_not_equal(scratch_read("run.replay"), first);
    assert_contains(hangtime("replay run.replay --headless").out, "it reaches the goal");
}

TEST(a_restart_after_the_goal_loses_nothing_and_needs_no_warning)
{
    scratch_write("a.txt", "S..G\n####\n");
    scratch_write("t.ini", "");
    Game *game = headless_launch((Launch){.request = &(TuningRequest){.config = "t.ini"},
                                          .level = "a.txt",
                                          .record_path = "run.replay"});
    headless_hold(BUTTON_RIGHT);
    headless_wait(1);
    game_restart(game);
    headless_stop();
    assert_contains(hangtime("replay run.replay --headless").out, "it reaches the goal");
}

TEST(an_edit_of_the_map_does_not_change_which_run_is_kept)
{
    for (int finishes = 0; finishes < 2; finishes++) {
        scratch_write("a.txt", "S..G\n####\n");
        launch("a.txt", finishes ? BUTTON_RIGHT : 0, 1);
        headless_stop();
        scratch_write("a.txt", "S...G\n#####\n");
        check_kept(finishes);
    }
}

TEST(a_run_of_an_earlier_version_is_played_to_see_whether_it_finishes)
{
    shell("cp -r '" HANGTIME_SOURCE "/tests/fixtures/v2/namesakes/.' .");
    const char *route = scratch_replaced(scratch_read("out/level.replay"), "../hill", "hill");
    scratch_write("run.replay", route);
    check_kept(true);

    scratch_write("run.replay", scratch_read("unfinished.replay"));
    check_kept(false);

    scratch_write("run.replay", route);
    shell("rm -r hill");
    check_kept(true);
}

TEST(an_empty_file_is_replaced_and_a_run_of_a_later_version_is_not)
{
    scratch_write("run.replay", "");
    check_kept(false);
    scratch_write("run.replay", "hangtime-replay 999\nend\n");
    check_kept(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(a_finished_run_gives_way_only_to_another_in_any_launch),
        headless_test(a_restart_after_the_goal_loses_nothing_and_needs_no_warning),
        headless_test(an_edit_of_the_map_does_not_change_which_run_is_kept),
        headless_test(a_run_of_an_earlier_version_is_played_to_see_whether_it_finishes),
        headless_test(an_empty_file_is_replaced_and_a_run_of_a_later_version_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
