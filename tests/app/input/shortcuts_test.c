// Shortcuts and typing, under other layouts and with an input method.
#include "../tuner/hands.h"

#define TUNING "[world]\ngravity = 1000\n[jump]\nspeed = 400\n"

// The Russian letters in the places of Q, R, S, Z, P and B.
enum { SHORT_I = 0x439, KA = 0x43A, YERU = 0x44B, YA = 0x44F, ZE = 0x437, CYRILLIC_I = 0x438 };

static void open_tuner(void)
{
    app = driver_start("", TUNING);
    key_tap(SDL_SCANCODE_TAB);
    key_tap(SDL_SCANCODE_U);
}

static double gravity(void)
{
    return game_tuning(&app->ui.game)->world.gravity;
}

static void queue(SDL_Keysym key)
{
    key_event(SDL_KEYDOWN, key, false);
    key_event(SDL_KEYUP, key, false);
}

static void tap(SDL_Scancode place, SDL_Keycode letter, Uint16 modifiers)
{
    queue((SDL_Keysym){place, letter, modifiers});
    driver_wait(TICK);
}

TEST(under_a_russian_layout_shortcuts_go_by_their_places)
{
    open_tuner();
    key_tap(SDL_SCANCODE_L);
    tap(SDL_SCANCODE_S, YERU, KMOD_LCTRL);
    assert_contains(scratch_read("tuning.ini"), "gravity = 1050");
    key_tap(SDL_SCANCODE_L);
    tap(SDL_SCANCODE_Z, YA, KMOD_LGUI);
    assert_near(gravity(), 1050, 0);
    key_tap(SDL_SCANCODE_L);
    tap(SDL_SCANCODE_R, KA, KMOD_RCTRL);
    assert_near(gravity(), 1050, 0);

    driver_wait(1);
    key_event(SDL_KEYDOWN, (SDL_Keysym){SDL_SCANCODE_B, CYRILLIC_I}, false);
    driver_wait(TICK);
    assert_true(app->ui.game.time.rewinding);
    key_event(SDL_KEYUP, (SDL_Keysym){SDL_SCANCODE_B, CYRILLIC_I}, false);
    tap(SDL_SCANCODE_P, ZE, 0);
    assert_false(app->ui.game.time.rewinding);
    assert_true(app->ui.game.time.paused);

    tap(SDL_SCANCODE_Q, SHORT_I, KMOD_LCTRL);
    assert_true(app->screens.quitting);
}

TEST(under_dvorak_they_go_by_their_letters)
{
    open_tuner();
    key_tap(SDL_SCANCODE_L);
    tap(SDL_SCANCODE_S, SDLK_o, KMOD_LCTRL);
    tap(SDL_SCANCODE_Z, SDLK_SEMICOLON, KMOD_LCTRL);
    assert_string_equal(scratch_read("tuning.ini"), TUNING);
    tap(SDL_SCANCODE_SEMICOLON, SDLK_s, KMOD_LCTRL);
    assert_contains(scratch_read("tuning.ini"), "gravity = 1050");
}

TEST(text_input_is_on_only_while_something_is_typed)
{
    app = driver_start(NULL, TUNING);
    driver_wait(TICK);
    assert_false(SDL_IsTextInputActive());
    open_tuner();
    assert_false(SDL_IsTextInputActive());

    const SDL_Keycode ways_out[] = {SDLK_ESCAPE, SDLK_RETURN, SDLK_TAB};
    for (int i = 0; i < COUNT_OF(ways_out); i++) {
        press(SDLK_RETURN, 0);
        assert_true(SDL_IsTextInputActive());
        press(ways_out[i], 0);
        assert_false(SDL_IsTextInputActive());
    }
}

TEST(a_digit_begins_a_value_and_no_key_is_lost_or_doubled_while_text_input_comes_on)
{
    open_tuner();
    queue((SDL_Keysym){SDL_SCANCODE_7, 0xE8}); // where a French keyboard has è
    queue((SDL_Keysym){SDL_SCANCODE_KP_0, SDLK_KP_0});
    queue((SDL_Keysym){SDL_SCANCODE_PERIOD, SDLK_PERIOD});
    driver_wait(TICK);
    queue((SDL_Keysym){SDL_SCANCODE_5, SDLK_5});
    type("5");
    assert_near(gravity(), 70.5, 0);
}

TEST(a_second_ctrl_s_takes_the_name_that_the_first_asked_for)
{
    app = driver_launch((Launch){.request = &(TuningRequest){.preset = "moon"}, .level = ""});
    key_tap(SDL_SCANCODE_TAB);
    key_tap(SDL_SCANCODE_L);
    press(SDLK_s, KMOD_LGUI);
    assert_int_equal(screens_input_mode(&app->screens), INPUT_NAME);
    press(SDLK_s, KMOD_LGUI);
    assert_int_equal(screens_input_mode(&app->screens), INPUT_TUNER);
    assert_contains(shell("ls user/hangtime/presets").out, ".ini");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(under_a_russian_layout_shortcuts_go_by_their_places),
        driver_test(under_dvorak_they_go_by_their_letters),
        driver_test(text_input_is_on_only_while_something_is_typed),
        driver_test(a_digit_begins_a_value_and_no_key_is_lost_or_doubled_while_text_input_comes_on),
        driver_test(a_second_ctrl_s_takes_the_name_that_the_first_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
