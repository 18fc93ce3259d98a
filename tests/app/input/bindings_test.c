// Rebinding, Ctrl as a key, and the prompts that name what is bound.
#include "driver.h"
#include "input/prompts.h"
#include "screens/menu.h"

static void await_binding(App *app, Binding binding)
{
    screens_obey(&app->screens, OPEN(SCREEN_KEYS));
    menu_select(&app->ui, 4 * (int)binding); // the first cell of its row
    key_tap(SDL_SCANCODE_RETURN);
    assert_shown("keeps the old one");
}

static void down_with_ctrl(SDL_Scancode key, SDL_Keycode letter)
{
    key_event(SDL_KEYDOWN, (SDL_Keysym){key, letter, KMOD_LCTRL}, false);
    driver_wait(0.05);
}

#define assert_prompt(app, written, shown)                                                         \
    assert_string_equal(prompt_fill(&(app)->ui.controls, written).text, shown)

TEST(holding_ctrl_stops_no_movement_with_or_without_the_tuner)
{
    for (int tuner = 0; tuner < 2; tuner++) {
        App *app = driver_start("", "");
        key_tap(tuner ? SDL_SCANCODE_TAB : SDL_SCANCODE_F1);
        down_with_ctrl(SDL_SCANCODE_LCTRL, SDLK_LCTRL);
        down_with_ctrl(SDL_SCANCODE_D, SDLK_d);
        down_with_ctrl(SDL_SCANCODE_SPACE, SDLK_SPACE);
        assert_near(driver_player()->body.velocity.x, 150, 0);
        assert_false(player_grounded(driver_player()));
        down_with_ctrl(SDL_SCANCODE_Q, SDLK_q);
        assert_true(app->screens.quitting);
    }
}

TEST(ctrl_can_be_the_jump_key_and_its_shortcuts_still_work)
{
    App *app = driver_start("", "[world]\ngravity=1000\n");
    await_binding(app, BINDING_JUMP);
    down_with_ctrl(SDL_SCANCODE_LCTRL, SDLK_LCTRL);
    key_up(SDL_SCANCODE_LCTRL);
    key_tap(SDL_SCANCODE_ESCAPE);
    assert_prompt(app, "{key:jump}", "Left Ctrl");
    down_with_ctrl(SDL_SCANCODE_LCTRL, SDLK_LCTRL);
    assert_false(player_grounded(driver_player()));
    down_with_ctrl(SDL_SCANCODE_A, SDLK_q); // left, on a French keyboard
    assert_false(app->screens.quitting);

    key_tap(SDL_SCANCODE_TAB);
    key_tap(SDL_SCANCODE_U);
    key_tap(SDL_SCANCODE_L);
    down_with_ctrl(SDL_SCANCODE_S, SDLK_s);
    assert_string_equal(scratch_read("tuning.ini"), "[world]\ngravity=1050\n");
    down_with_ctrl(SDL_SCANCODE_Q, SDLK_q);
    assert_true(app->screens.quitting);
}

TEST(pad_buttons_and_triggers_are_rebound_and_kept)
{
    App *app = driver_start("", "");
    SDL_Joystick *pad = pad_plug();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    await_binding(app, BINDING_RESTART);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    driver_wait(TICK);
    await_binding(app, BINDING_JUMP);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    assert_prompt(app, "{key:jump} {key:restart}", "X RT");
    pad_pull(pad);

    app = driver_start("", "[world]\ngravity=1000\n");
    pad = pad_plug();
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(player_grounded(driver_player()));
    pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    assert_false(player_grounded(driver_player()));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    driver_wait(TICK);
    assert_true(player_grounded(driver_player()));

    pad_tap(pad, SDL_CONTROLLER_BUTTON_Y);
    key_tap(SDL_SCANCODE_U);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    assert_near(game_tuning(&app->ui.game)->world.gravity, 1050, 0);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A); // it has the job that X gave up
    assert_near(game_tuning(&app->ui.game)->world.gravity, 1000, 0);
}

TEST(prompts_follow_the_last_device_and_leave_other_text_alone)
{
    App *app = driver_start("", "");
    SDL_Joystick *pad = pad_plug();
    assert_prompt(app, "{key:jump}, {keys:left}, {key:tuner}", "Space, ← or A, Tab");
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_prompt(app, "{key:jump}, {keys:left}, {key:tuner}", "A, ←, Y");
    key_tap(SDL_SCANCODE_D);
    assert_prompt(app, "{key:pause}", "Esc");
    assert_prompt(app, "Space {jump} %s {key:hat} {key:jump",
                  "Space {jump} %s {key:hat} {key:jump");
}

TEST(no_shipped_sign_names_a_key_outright)
{
    assert_string_equal(shell("grep -rhE --include=*.tmx 'name=\"(text|hint)\".*(\"|;| "
                              ")(Space|Tab|Esc|R)[ ,.]' '" HANGTIME_SOURCE "/assets/levels'")
                            .out,
                        "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(holding_ctrl_stops_no_movement_with_or_without_the_tuner),
        driver_test(ctrl_can_be_the_jump_key_and_its_shortcuts_still_work),
        driver_test(pad_buttons_and_triggers_are_rebound_and_kept),
        driver_test(prompts_follow_the_last_device_and_leave_other_text_alone),
        driver_test(no_shipped_sign_names_a_key_outright),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
