#include "game.h"

static double speed_with_stick_at(SDL_Joystick *pad, Sint16 x)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    game_wait(0.1);
    return game_player()->body.velocity.x;
}

TEST(a_pad_plugged_and_pulled_three_times_works_each_time)
{
    game_start("", "");
    for (int time = 0; time < 3; time++) {
        SDL_Joystick *pad = pad_plug();
        pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
        assert_false(game_player()->grounded);
        assert_near(speed_with_stick_at(pad, 30000), 150, 0);
        pad_pull(pad);
        game_wait(1);
        assert_near(game_player()->body.velocity.x, 0, 0);
    }
}

TEST(a_stick_resting_at_4000_does_not_drift_and_up_does_not_jump)
{
    game_start("", "");
    SDL_Joystick *pad = pad_plug();
    assert_near(speed_with_stick_at(pad, 4000), 0, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -30000);
    assert_near(speed_with_stick_at(pad, -25000), -150, 0);
    assert_true(game_player()->grounded);
    assert_near(speed_with_stick_at(pad, -4000), 0, 0);
}

TEST(a_pad_starts_the_game_and_back_pauses_and_then_quits)
{
    App *app = game_launch((Launch){.folders = game_small_assets("")});
    SDL_Joystick *pad = pad_plug();
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(app->play.file.name, "campaign/1");
    assert_true(game_player()->grounded); // the press that chose Play is no jump

    pad_tap(pad, SDL_CONTROLLER_BUTTON_BACK);
    assert_ptr_equal(menus_top(&app->menus), &PAUSE_SCREEN);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_START);
    assert_null(menus_top(&app->menus));
    pad_tap(pad, SDL_CONTROLLER_BUTTON_BACK);
    assert_false(app->quitting);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_BACK);
    assert_true(app->quitting);
}

TEST(in_the_tuner_the_dpad_tunes_while_the_stick_plays)
{
    App *app = game_start("", "[world]\ngravity=1000\n");
    SDL_Joystick *pad = pad_plug();
    pad_tap(pad, SDL_CONTROLLER_BUTTON_Y);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_near(play_tuning(app)->world.gravity, 1050, 0);
    assert_near(game_player()->body.position.x, 0, 0);
    assert_near(speed_with_stick_at(pad, 30000), 150, 0);

    for (int i = 0; i < 11; i++) { // up past the presets, and round to the first button
        pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    }
    pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    assert_string_equal(scratch_read("tuning.ini"), "[world]\ngravity=1050\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(a_pad_plugged_and_pulled_three_times_works_each_time),
        game_test(a_stick_resting_at_4000_does_not_drift_and_up_does_not_jump),
        game_test(a_pad_starts_the_game_and_back_pauses_and_then_quits),
        game_test(in_the_tuner_the_dpad_tunes_while_the_stick_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
