// What the menus do with progress and options, across runs of the game.
#include "driver.h"

static App *start(const char *tuning)
{
    return driver_launch((Launch){.folders = small_assets(tuning), .level = "campaign/1"});
}

static void win_after(App *app, double dawdle_seconds)
{
    driver_wait(dawdle_seconds);
    key_down(SDL_SCANCODE_RIGHT);
    for (int tick = 0; !game_is_over(&app->ui.game); tick++) {
        assert_true(tick < 1000);
        driver_wait(TICK);
    }
    key_up(SDL_SCANCODE_RIGHT);
}

TEST(the_title_continues_from_the_first_unfinished_level)
{
    win_after(start(""), 0);
    App *app = driver_launch((Launch){.folders = small_assets("")});
    key_tap(SDL_SCANCODE_SPACE);
    assert_string_equal(app->ui.game.file.name, "campaign/2");
}

TEST(the_results_lead_on_even_if_progress_could_not_be_saved)
{
    scratch_write("user", "a file in the way");
    App *app = start("");
    win_after(app, 0);
    driver_wait(1);
    key_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->ui.game.file.name, "campaign/2");
}

TEST(the_results_of_a_slowed_run_say_that_it_did_not_count)
{
    App *app = start("");
    app->ui.game.time.slow = true;
    driver_wait(TICK);
    app->ui.game.time.slow = false;
    win_after(app, 0);
    driver_wait(1);
    SDL_Rect words = driver_find_text("Did not count: paused, slowed or rewound");
    assert_in_range(words.w, 1, 220); // the panel's width, less its border
}

static void tap_all(const int *keys)
{
    for (; *keys; keys++) {
        key_tap((SDL_Scancode)*keys);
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
    assert_shown("70 %");
    tap_all((const int[]){LEFT, DOWN, DOWN, DOWN, ENTER, DOWN, DOWN, 0});
    for (int i = 0; i < 9; i++) {
        key_tap(SDL_SCANCODE_LEFT); // the game speed
    }
    assert_shown("60 %");
    assert_shown("50 %");
    tap_all((const int[]){DOWN, ENTER, DOWN, ENTER, SDL_SCANCODE_X, 0}); // Right is X
    assert_shown("Second key");

    App *app = start("");
    assert_int_equal(app->ui.game.saves.options.music_percent, 60);
    assert_false(app->ui.game.saves.options.shake);
    key_down(SDL_SCANCODE_RIGHT);
    driver_wait(0.5);
    assert_near(driver_player()->body.position.x, 8, 0);
    key_down(SDL_SCANCODE_X);
    driver_wait(0.5);
    assert_near(driver_player()->body.position.x, 8 + 150 * 0.25, 1e-9); // at half speed
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(the_title_continues_from_the_first_unfinished_level),
        driver_test(the_results_lead_on_even_if_progress_could_not_be_saved),
        driver_test(the_results_of_a_slowed_run_say_that_it_did_not_count),
        driver_test(options_and_rebound_keys_work_and_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
