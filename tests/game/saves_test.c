// Progress, best times and ghosts, across runs of the game.
#include "headless.h"

#define PROGRESS "user/hangtime/progress.ini"

static Game *start(const char *tuning)
{
    return headless_launch((Launch){.folders = small_assets(tuning), .level = "campaign/1"});
}

static void win_after(Game *game, double dawdle_seconds)
{
    headless_hold(BUTTON_DOWN); // which starts the clock
    headless_wait(dawdle_seconds);
    headless_hold(BUTTON_RIGHT);
    for (int tick = 0; !game_is_over(game); tick++) {
        assert_true(tick < 1000);
        headless_wait(TICK);
    }
    headless_hold(0);
}

static double best(const Game *game)
{
    return progress_best(&game->saves.progress, "campaign/1", tuning_hash(game_tuning(game)));
}

TEST(a_level_is_on_disk_in_the_tick_that_it_is_finished)
{
    win_after(start(""), 0);
    assert_contains(scratch_read(PROGRESS),
                    "[campaign/1]\ncoins = 1\nbest_0000000000000000 = 0.542\n");
    assert_int_equal(game_first_unfinished(start("")), 1);
}

TEST(a_best_time_belongs_to_its_tuning)
{
    win_after(start(""), 1);
    win_after(start(""), 2);
    win_after(start("[run]\nspeed=900\n"), 0);
    assert_near(best(start("")), 1.542, 0);
    assert_near(best(start("[run]\nspeed=900\n")), 0.092, 0);
}

TEST(a_run_is_compared_with_the_best_that_another_game_has_set_meanwhile)
{
    win_after(start(""), 0);
    const char *better = scratch_read(PROGRESS);
    scratch_write(PROGRESS, scratch_replaced(scratch_replaced(better, "0.542", "9"), "coins = 1",
                                             "coins = 0"));
    Game *game = start("");
    scratch_write(PROGRESS, better);
    win_after(game, 1);
    assert_near(game->result.best_before, 0.542, 0);
    assert_int_equal(game->result.new_coins, 0);
}

TEST(a_run_that_was_retuned_or_slowed_finishes_the_level_but_sets_no_record)
{
    Game *game = start("[run]\nspeed=150\n");
    headless_wait(0.1);
    scratch_write("assets/tuning.ini", "[run]\nspeed=900\n");
    win_after(game, 0.25);
    assert_null(strstr(scratch_read(PROGRESS), "best"));

    game = start("");
    game->time.slow = true;
    win_after(game, 0.1);
    assert_contains(scratch_read(PROGRESS), "[campaign/1]");
    assert_null(strstr(scratch_read(PROGRESS), "best"));
}

TEST(a_ghost_and_a_best_time_from_version_1_are_still_shown)
{
    assert_status(shell("v1='" HANGTIME_SOURCE
                        "/tests/fixtures/v1' && mkdir -p user/hangtime/ghosts && "
                        "cp \"$v1/tuning.ini\" \"$v1/progress.ini\" user/hangtime && "
                        "cp \"$v1\"/pinned/campaign/05-* "
                        "user/hangtime/ghosts/05-the-old-lifts-a5962447f873bda6.replay"),
                  0);
    Game *game = headless_launch(
        (Launch){.folders = scratch_folders(), .level = "campaign/05-the-old-lifts"});
    assert_near(game_best_time(game, "campaign/01-morning-stretch"), 41.258, 0);
    headless_hold(BUTTON_DOWN);
    headless_wait(35);
    assert_int_equal(game->ghost.world.player.state, PLAYER_FINISHED);
}

// Today's rules would bounce it differently.
TEST(a_ghost_from_version_2_still_runs_by_its_own_rules)
{
    assert_status(
        shell("old='" HANGTIME_SOURCE "/tests/fixtures' && "
              "mkdir -p user/hangtime/ghosts && cp \"$old/v1/tuning.ini\" user/hangtime && "
              "cp \"$old\"/v2/pinned/rooms/3-4-* "
              "user/hangtime/ghosts/3-4-rubber-a5962447f873bda6.replay"),
        0);
    Game *game = headless_launch((Launch){.level = "rooms/3-4-rubber"});
    headless_hold(BUTTON_DOWN);
    headless_wait(5);
    assert_int_equal(game->ghost.world.player.state, PLAYER_FINISHED);
}

TEST(the_best_run_comes_back_as_a_ghost)
{
    win_after(start(""), 0.25);
    win_after(start(""), 1);
    Game *game = start("");
    headless_hold(BUTTON_DOWN);
    headless_wait(0.5);
    assert_near(game->ghost.world.player.body.position.x, 8 + 150 * 0.25, 1e-9);
    assert_false(start("[world]\ngravity=100\n")->ghost.running);
}

TEST(a_damaged_or_newer_save_is_set_aside_with_a_message)
{
    const char *saves[] = {"[save]\nversion = 1\n[campaign/1]\ncoins = 1\n", "\x01\xFF rubbish",
                           "[save]\nversion = 2\n[campaign/1]\nhats = 3\n[end]\nwhole = yes\n"};
    for (int i = 0; i < COUNT_OF(saves); i++) {
        scratch_write(PROGRESS, saves[i]);
        Game *game = start("");
        assert_contains(game->toast.text, i < 2 ? "damaged" : "newer version");
        assert_int_equal(game->saves.progress.count, 0);
        win_after(game, 0);
        assert_string_equal(
            scratch_read(scratch_keep(text_format(PROGRESS ".set-aside-%d", i + 1))), saves[i]);
    }
}

TEST(a_full_disk_gives_a_warning_keeps_the_old_save_and_play_goes_on)
{
    win_after(start(""), 1);
    const char *old = scratch_read(PROGRESS);
    Game *game = start("");

    host_fill_disk(true);
    win_after(game, 0);
    host_fill_disk(false);

    assert_contains(game->toast.text, "could not be saved");
    assert_string_equal(scratch_read(PROGRESS), old);
    assert_string_equal(shell("ls user/hangtime").out, "ghosts\nprogress.ini\n");
    assert_true(game_start_level(game, "campaign/2"));
    assert_string_equal(game->file.name, "campaign/2");
}

TEST(a_user_folder_that_cannot_be_made_gives_a_warning)
{
    scratch_write("user", "a file in the way");
    Game *game = start("");
    win_after(game, 0);
    assert_contains(game->toast.text, "could not be saved");
    assert_near(best(game), 0.542, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(a_level_is_on_disk_in_the_tick_that_it_is_finished),
        headless_test(a_best_time_belongs_to_its_tuning),
        headless_test(a_run_is_compared_with_the_best_that_another_game_has_set_meanwhile),
        headless_test(a_run_that_was_retuned_or_slowed_finishes_the_level_but_sets_no_record),
        headless_test(a_ghost_and_a_best_time_from_version_1_are_still_shown),
        headless_test(a_ghost_from_version_2_still_runs_by_its_own_rules),
        headless_test(the_best_run_comes_back_as_a_ghost),
        headless_test(a_damaged_or_newer_save_is_set_aside_with_a_message),
        headless_test(a_full_disk_gives_a_warning_keeps_the_old_save_and_play_goes_on),
        headless_test(a_user_folder_that_cannot_be_made_gives_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
