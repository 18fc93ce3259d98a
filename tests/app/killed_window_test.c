// The real game is killed half-way through each kind of save. What was stored before is whole, and
// the next game opens it and saves again.
#include "small_assets.h"
#include "window.h"

#include <signal.h>

#define USER "user/hangtime/"
#define LEVEL "campaign/1 --config t.ini"

static void prepare(void)
{
    setenv("HANGTIME_ASSETS", small_assets("")->assets, true);
    scratch_write("t.ini", "[world]\ngravity = 1000 # mine\n");
}

// The game may be waiting at an offer, so there may be no ticks to wait for.
static void play_until_saving(const char *file, const char *arguments)
{
    window_open(scratch_keep(text_format("KILL_WHILE_SAVING=%s LD_PRELOAD=\"%s $LD_PRELOAD\" "
                                         "ASAN_OPTIONS=verify_asan_link_order=0",
                                         file, HANGTIME_KILL_IN_SAVE)),
                arguments);
    wait_until(strstr(window_trace(), "\n0,"));
}

static void assert_killed(void)
{
    assert_int_equal(window_exit_status(), -SIGKILL);
}

static void quit(void)
{
    xdotool("key ctrl+q");
    assert_int_equal(window_exit_status(), 0);
    assert_string_equal(shell("find . -name '*set-aside*'").out, "");
}

static void win(const char *arguments)
{
    window_play(arguments);
    xdotool("keydown Right");
    wait_until(strstr(window_trace(), "goal"));
    xdotool("keyup Right");
    quit();
}

static void win_and_be_killed(const char *file, const char *arguments)
{
    play_until_saving(file, arguments);
    xdotool("keydown Right");
    assert_killed();
    xdotool("keyup Right");
}

// Any run beats this time.
static void spoil_best_time(void)
{
    assert_status(shell("sed -i 's/^\\(best_.*\\) = .*/\\1 = 9999/' " USER "progress.ini"), 0);
}

TEST(progress_survives)
{
    prepare();
    win(LEVEL);
    spoil_best_time();
    const char *before = scratch_read(USER "progress.ini");
    win_and_be_killed("progress.ini", LEVEL);
    assert_string_equal(scratch_read(USER "progress.ini"), before);
    win(LEVEL);
    assert_null(strstr(scratch_read(USER "progress.ini"), "= 9999"));
}

TEST(the_old_ghost_and_the_new_time_survive)
{
    prepare();
    win(LEVEL);
    spoil_best_time();
    const char *before = shell("cat " USER "ghosts/*.replay").out;
    win_and_be_killed("/ghosts/", LEVEL);
    assert_string_equal(shell("cat " USER "ghosts/*.replay").out, before);
    assert_null(strstr(scratch_read(USER "progress.ini"), "= 9999"));
    assert_status(hangtime("replay " USER "ghosts/*.replay --headless"), 0);
}

TEST(a_recording_survives)
{
    prepare();
    win(LEVEL " --record run.replay");
    const char *before = scratch_read("run.replay");
    win_and_be_killed("run.replay", LEVEL " --record run.replay");
    assert_string_equal(scratch_read("run.replay"), before);
    assert_status(hangtime("replay run.replay --headless"), 0);
}

TEST(options_survive)
{
    const char *before = "[save]\nversion = 1\n[options]\nmusic = 20\n[end]\nwhole = yes\n";
    prepare();
    scratch_write(USER "options.ini", before);
    play_until_saving("options.ini", LEVEL);
    xdotool("key F11");
    assert_killed();
    assert_string_equal(scratch_read(USER "options.ini"), before);

    window_play(LEVEL);
    xdotool("key Escape Down Down Down Down Return Down Left");
    wait_until(strstr(scratch_read(USER "options.ini"), "music = 20\neffects = 70"));
    quit();
}

static void wait_for_draft(const char *part)
{
    wait_until(strstr(shell("cat " USER "drafts/*.ini").out, part));
}

static void restore_and_save(void)
{
    window_open("", LEVEL);
    wait_until(strstr(window_trace(), "\n0,"));
    xdotool("key Return");
    wait_until(strstr(window_trace(), "\n10,"));
    xdotool("key ctrl+s");
    quit();
    assert_string_equal(shell("cat " USER "drafts/*.ini").out, "");
}

TEST(a_tuning_and_the_changes_that_were_being_saved_survive)
{
    prepare();
    play_until_saving("/t.ini", LEVEL);
    xdotool("key Tab u l ctrl+s");
    assert_killed();
    assert_string_equal(scratch_read("t.ini"), "[world]\ngravity = 1000 # mine\n");
    restore_and_save();
    assert_string_equal(scratch_read("t.ini"), "[world]\ngravity = 1050 # mine\n");
}

TEST(a_draft_from_closing_twice_survives_a_kill_while_it_is_restored)
{
    prepare();
    window_play(LEVEL);
    xdotool("key Tab u l");
    wait_for_draft("world.gravity = 1050");
    wait_until(window_ask_to_close());

    play_until_saving("/drafts/", LEVEL);
    xdotool("key Return");
    assert_killed();
    restore_and_save();
    assert_string_equal(scratch_read("t.ini"), "[world]\ngravity = 1050 # mine\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(progress_survives),
        window_test(the_old_ghost_and_the_new_time_survive),
        window_test(a_recording_survives),
        window_test(options_survive),
        window_test(a_tuning_and_the_changes_that_were_being_saved_survive),
        window_test(a_draft_from_closing_twice_survives_a_kill_while_it_is_restored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
