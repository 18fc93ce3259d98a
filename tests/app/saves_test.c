// Progress, best times, ghosts and options, across runs of the game.
#include "game.h"

#include <signal.h>
#include <sys/resource.h>

#define PROGRESS "user/hangtime/progress.ini"

static App *start(const char *tuning)
{
    return game_launch((Launch){.folders = game_small_assets(tuning), .level = "campaign/1"});
}

static void win_after(App *app, double dawdle_seconds)
{
    game_wait(dawdle_seconds);
    key_down(SDL_SCANCODE_RIGHT);
    for (int tick = 0; !play_is_over(&app->play); tick++) {
        assert_true(tick < 1000);
        game_wait(TICK);
    }
    key_up(SDL_SCANCODE_RIGHT);
}

static double best(const App *app)
{
    return progress_best(&app->saves.progress, "campaign/1", tuning_hash(play_tuning(app)));
}

TEST(a_level_is_on_disk_in_the_tick_that_it_is_finished)
{
    win_after(start(""), 0);
    assert_contains(scratch_read(PROGRESS),
                    "[campaign/1]\ncoins = 1\nbest_0000000000000000 = 0.542\n");

    App *app = game_launch((Launch){.folders = game_small_assets("")});
    key_tap(SDL_SCANCODE_SPACE);
    assert_string_equal(app->play.file.name, "campaign/2");
}

TEST(a_best_time_belongs_to_its_tuning)
{
    win_after(start(""), 1);
    win_after(start(""), 2);
    win_after(start("[run]\nspeed=900\n"), 0);
    assert_near(best(start("")), 1.542, 0);
    assert_near(best(start("[run]\nspeed=900\n")), 0.092, 0);
}

TEST(a_run_that_was_retuned_or_slowed_finishes_the_level_but_sets_no_record)
{
    App *app = start("[run]\nspeed=150\n");
    game_wait(0.1);
    scratch_write("assets/tuning.ini", "[run]\nspeed=900\n");
    win_after(app, 0.25);
    assert_null(strstr(scratch_read(PROGRESS), "best"));

    app = start("");
    key_tap(SDL_SCANCODE_TAB);
    key_event(SDL_KEYDOWN, (SDL_Keysym){.sym = SDLK_m}, false);
    win_after(app, 0.1);
    assert_contains(scratch_read(PROGRESS), "[campaign/1]");
    assert_null(strstr(scratch_read(PROGRESS), "best"));
}

TEST(the_best_run_comes_back_as_a_ghost)
{
    win_after(start(""), 0.25);
    win_after(start(""), 1);
    App *app = start("");
    game_wait(0.5);
    assert_near(app->play.ghost.world.player.body.position.x, 8 + 150 * 0.25, 1e-9);
    assert_false(start("[world]\ngravity=100\n")->play.ghost.running);
}

TEST(a_damaged_or_newer_save_is_set_aside_with_a_message)
{
    const char *saves[] = {"[save]\nversion = 1\n[campaign/1]\ncoins = 1\n", "\x01\xFF rubbish",
                           "[save]\nversion = 2\n[campaign/1]\nhats = 3\n[end]\nwhole = yes\n"};
    for (int i = 0; i < COUNT_OF(saves); i++) {
        scratch_write(PROGRESS, saves[i]);
        App *app = start("");
        assert_contains(app->toast.text, i < 2 ? "damaged" : "newer version");
        assert_int_equal(app->saves.progress.count, 0);
        win_after(app, 0);
        assert_string_equal(
            scratch_read(scratch_keep(text_format(PROGRESS ".set-aside-%d", i + 1))), saves[i]);
    }
}

TEST(a_full_disk_gives_a_warning_keeps_the_old_save_and_play_goes_on)
{
    win_after(start(""), 1);
    const char *old = scratch_read(PROGRESS);
    App *app = start("");

    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, limit.rlim_max});
    win_after(app, 0);
    setrlimit(RLIMIT_FSIZE, &limit);

    assert_contains(app->toast.text, "could not be saved");
    assert_string_equal(scratch_read(PROGRESS), old);
    assert_string_equal(shell("ls user/hangtime").out, "ghosts\nprogress.ini\n");
    game_wait(1);
    key_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->play.file.name, "campaign/2");
}

TEST(a_user_folder_that_cannot_be_made_gives_a_warning)
{
    scratch_write("user", "a file in the way");
    App *app = start("");
    win_after(app, 0);
    assert_contains(app->toast.text, "could not be saved");
    assert_near(best(app), 0.542, 0);
}

static void tap_all(const int *keys)
{
    for (; *keys; keys++) {
        key_tap((SDL_Scancode)*keys);
        game_picture();
    }
}

TEST(options_and_rebound_keys_work_and_are_kept)
{
    enum {
        ESC = SDL_SCANCODE_ESCAPE,
        DOWN = SDL_SCANCODE_DOWN,
        LEFT = SDL_SCANCODE_LEFT,
        ENTER = SDL_SCANCODE_RETURN
    };
    start("");
    tap_all((const int[]){ESC, DOWN, DOWN, DOWN, DOWN, ENTER, 0}); // Options
    tap_all((const int[]){LEFT, DOWN, DOWN, DOWN, ENTER, DOWN, DOWN, 0});
    for (int i = 0; i < 9; i++) {
        key_tap(SDL_SCANCODE_LEFT); // the game speed
    }
    tap_all((const int[]){DOWN, ENTER, DOWN, ENTER, SDL_SCANCODE_X, 0}); // Right is X

    App *app = start("");
    assert_int_equal(app->saves.options.music_percent, 60);
    assert_false(app->saves.options.shake);
    key_down(SDL_SCANCODE_RIGHT);
    game_wait(0.5);
    assert_near(game_player()->body.position.x, 8, 0);
    key_down(SDL_SCANCODE_X);
    game_wait(0.5);
    assert_near(game_player()->body.position.x, 8 + 150 * 0.25, 1e-9); // at half speed
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(a_level_is_on_disk_in_the_tick_that_it_is_finished),
        game_test(a_best_time_belongs_to_its_tuning),
        game_test(a_run_that_was_retuned_or_slowed_finishes_the_level_but_sets_no_record),
        game_test(the_best_run_comes_back_as_a_ghost),
        game_test(a_damaged_or_newer_save_is_set_aside_with_a_message),
        game_test(a_full_disk_gives_a_warning_keeps_the_old_save_and_play_goes_on),
        game_test(a_user_folder_that_cannot_be_made_gives_a_warning),
        game_test(options_and_rebound_keys_work_and_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
