// Unsaved tuning, from one game to the next.
#include "driver.h"
#include "system.h"
#include "tuning/tuning_edit.h"

#define FILE_NAME                                                                                  \
    "a " HOST_QUOTE "long" HOST_QUOTE " name; with #, %41, é and more than fifty bytes to it.ini"

static App *start(void)
{
    static const TuningRequest REQUEST = {.config = FILE_NAME};
    return driver_launch((Launch){.request = &REQUEST, .level = ""});
}

static App *change_and_close(int times)
{
    scratch_write(FILE_NAME, "[run]\nspeed = 100\n");
    App *app = start();
    edit_set(&app->ui.game, tuning_find("jump.height"), 48);
    for (int i = 0; i < times; i++) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        driver_wait(1);
    }
    return app;
}

static bool offers(const App *app)
{
    return screens_top_id(&app->screens) == SCREEN_DRAFTS;
}

TEST(changes_left_by_closing_twice_are_offered_until_taken_and_go_on_top_of_later_edits)
{
    assert_true(change_and_close(2)->screens.quitting);
    assert_true(offers(start()));
    key_tap(SDL_SCANCODE_ESCAPE);
    scratch_write(FILE_NAME, "[run]\nspeed = 222\n");
    App *app = start();
    assert_shown("jump.height = 48");
    key_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_TUNER);
    assert_string_equal(app->ui.game.toast.text, "");
    assert_near(game_tuning(&app->ui.game)->jump.height, 48, 0);
    assert_near(game_tuning(&app->ui.game)->run.speed, 222, 0);
    assert_string_equal(scratch_read(FILE_NAME), "[run]\nspeed = 222\n");
    assert_int_equal(start()->ui.game.offered_count, 1);
}

TEST(changes_that_were_saved_given_up_or_discarded_are_not_offered)
{
    for (int downs = 0; downs < 2; downs++) {
        App *app = change_and_close(1);
        app->ui.widgets.focus.index = downs;
        key_tap(SDL_SCANCODE_RETURN);
        assert_true(app->screens.quitting);
        assert_false(offers(start()));
    }
    change_and_close(2);
    start();
    key_tap(SDL_SCANCODE_DOWN);
    key_tap(SDL_SCANCODE_RETURN);
    assert_false(offers(start()));
}

TEST(changes_to_a_file_that_is_gone_go_on_the_one_in_use)
{
    change_and_close(2);
    driver_stop();
    system_remove(FILE_NAME);
    App *app = driver_start("", "");
    key_tap(SDL_SCANCODE_RETURN);
    assert_contains(app->ui.game.toast.text, "put on tuning.ini");
    assert_near(game_tuning(&app->ui.game)->jump.height, 48, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(
            changes_left_by_closing_twice_are_offered_until_taken_and_go_on_top_of_later_edits),
        driver_test(changes_that_were_saved_given_up_or_discarded_are_not_offered),
        driver_test(changes_to_a_file_that_is_gone_go_on_the_one_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
