#include "driver.h"

static double speed_with_stick_at(SDL_Joystick *pad, Sint16 x)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    driver_wait(0.1);
    return driver_player()->body.velocity.x;
}

TEST(a_pad_plugged_and_pulled_three_times_works_each_time)
{
    driver_start("", "");
    for (int time = 0; time < 3; time++) {
        SDL_Joystick *pad = pad_plug();
        pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
        assert_false(player_grounded(driver_player()));
        assert_near(speed_with_stick_at(pad, 30000), 150, 0);
        pad_pull(pad);
        driver_wait(1);
        assert_near(driver_player()->body.velocity.x, 0, 0);
    }
}

TEST(a_stick_resting_at_4000_does_not_drift_and_up_does_not_jump)
{
    driver_start("", "");
    SDL_Joystick *pad = pad_plug();
    assert_near(speed_with_stick_at(pad, 4000), 0, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -30000);
    assert_near(speed_with_stick_at(pad, -25000), -150, 0);
    assert_true(player_grounded(driver_player()));
    assert_near(speed_with_stick_at(pad, -4000), 0, 0);
}

TEST(a_pad_starts_the_game_and_back_pauses_and_then_quits)
{
    App *app = driver_launch((Launch){.folders = small_assets("")});
    SDL_Joystick *pad = pad_plug();
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(app->ui.game.file.name, "campaign/1");
    assert_true(player_grounded(driver_player())); // the press that chose Play is no jump

    pad_tap(pad, SDL_CONTROLLER_BUTTON_BACK);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_PAUSE);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_PLAY);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_BACK);
    assert_false(app->screens.quitting);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_BACK);
    assert_true(app->screens.quitting);
}

TEST(in_the_tuner_the_dpad_tunes_while_the_stick_plays)
{
    App *app = driver_start("", "[world]\ngravity=1000\n");
    SDL_Joystick *pad = pad_plug();
    pad_tap(pad, SDL_CONTROLLER_BUTTON_Y);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_near(game_tuning(&app->ui.game)->jump.height, 116, 0.2); // from 115.2
    assert_near(driver_player()->body.position.x, 0, 0);
    assert_near(speed_with_stick_at(pad, 30000), 150, 0);

    for (int i = 0; i < 5; i++) { // up past the presets and the pages, and round to Save
        pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    }
    pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    assert_status(hangtime("measure --config tuning.ini --expect jump_height=116:116.2"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(a_pad_plugged_and_pulled_three_times_works_each_time),
        driver_test(a_stick_resting_at_4000_does_not_drift_and_up_does_not_jump),
        driver_test(a_pad_starts_the_game_and_back_pauses_and_then_quits),
        driver_test(in_the_tuner_the_dpad_tunes_while_the_stick_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
