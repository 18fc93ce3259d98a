// The plain controls, and the arc's handles.
#include "hands.h"

// 80 px high, 0.8 s in the air and 120 px long.
#define TUNING "# mine\n[world]\ngravity = 1000 # g\n[jump]\nspeed = 400\n"

static void open_tuner(void)
{
    app = driver_start("", TUNING);
    key_tap(SDL_SCANCODE_TAB);
    driver_wait(1);
}

static void drag_handle(Knob knob, int right, int down)
{
    SDL_Point from = middle_of(TUNER_HANDLE, knob);
    mouse(ACTION_CLICK, from);
    for (int step = 1; step <= 8; step++) {
        mouse(ACTION_POINT, (SDL_Point){from.x + right * step / 8, from.y + down * step / 8});
    }
    mouse(ACTION_END_CLICK, from);
}

TEST(a_height_is_typed_in_tiles_and_saved_in_the_files_own_form)
{
    open_tuner();
    type("3");
    press(SDLK_s, KMOD_LCTRL);
    assert_contains(scratch_read("tuning.ini"), "# mine\n[world]\ngravity = 600 # g\n");
    assert_status(hangtime("measure --config tuning.ini --expect jump_height=48:48.1 "
                           "--expect air_time=0.79:0.81"),
                  0);
    type("300");
    assert_contains(app->ui.game.toast.text, "Jump height");
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 48, 0.1);
}

TEST(a_typed_value_is_taken_by_a_click_on_save_and_by_closing_the_tuner)
{
    open_tuner();
    begin_to_type("3");
    click_on(TUNER_TOOL, TOOL_SAVE);
    assert_contains(scratch_read("tuning.ini"), "gravity = 600 # g\n");

    click_at(middle_of_rect(driver_find_text("3.00")), 1);
    begin_to_type("2");
    key_tap(SDL_SCANCODE_TAB);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_PLAY);
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 32, 0.1);
}

TEST(a_typed_value_that_will_not_do_stops_the_click_and_stays_to_be_mended)
{
    open_tuner();
    type("2");
    begin_to_type("300");
    click_on(TUNER_TOOL, TOOL_SAVE);
    assert_string_equal(scratch_read("tuning.ini"), TUNING);
    assert_contains(app->ui.game.toast.text, "Jump height");
    press(SDLK_BACKSPACE, 0);
    press(SDLK_BACKSPACE, 0);
    click_on(TUNER_TOOL, TOOL_SAVE);
    assert_status(hangtime("measure --config tuning.ini --expect jump_height=48:48.1"), 0);
}

TEST(a_held_d_pad_repeats_after_a_pause)
{
    open_tuner();
    SDL_Joystick *pad = pad_plug();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_PRESSED);
    driver_wait(0.3);
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 80.8, 0.2);
    driver_wait(0.3);
    assert_true(knob_now(KNOB_JUMP_HEIGHT) > 83);
    press(SDLK_z, KMOD_LCTRL);
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 80, 0.2);
}

TEST(the_keys_are_scrolled_by_the_wheel_and_the_bar_and_the_focus_is_kept_on_closing)
{
    open_tuner();
    press(SDLK_u, 0);
    assert_shown("tick_rate");
    mouse(ACTION_SCROLL, (SDL_Point){0});
    mouse(ACTION_SCROLL, (SDL_Point){0});
    assert_not_shown("tick_rate");

    TunerLayout layout;
    tuner_lay_out(&layout, &app->ui);
    mouse(ACTION_CLICK, middle_of_rect(layout.widgets.scroll.rect));
    mouse(ACTION_POINT, (SDL_Point){0, PICTURE_HEIGHT});
    mouse(ACTION_END_CLICK, (SDL_Point){0});
    Knob last = knob_of_key(&TUNING_KEYS[TUNING_KEY_COUNT - 1]);
    SDL_Rect row = widget_of(TUNER_SLIDER, last).rect;
    click_at((SDL_Point){row.x + 20, row.y + 5}, 1);
    key_tap(SDL_SCANCODE_TAB);
    key_tap(SDL_SCANCODE_TAB);
    assert_int_equal(app->ui.widgets.focus.index, last);
    assert_int_equal(widget_of(TUNER_SLIDER, last).rect.y, row.y);
    key_tap(SDL_SCANCODE_PAGEUP);
    assert_true(key_starts_section(knob_key(app->ui.widgets.focus.index)));
}

TEST(the_top_of_the_arc_follows_the_pointer_and_the_landing_stays)
{
    open_tuner();
    SDL_Point top = middle_of(TUNER_HANDLE, KNOB_JUMP_HEIGHT);
    SDL_Point landing = middle_of(TUNER_HANDLE, KNOB_AIR_TIME);
    drag_handle(KNOB_JUMP_HEIGHT, 5, 32);
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 48, 0.1);
    assert_near(middle_of(TUNER_HANDLE, KNOB_JUMP_HEIGHT).y, top.y + 32, 1);
    assert_near(middle_of(TUNER_HANDLE, KNOB_AIR_TIME).x, landing.x, 1);

    press(SDLK_z, KMOD_LCTRL); // the whole drag is one step
    assert_false(tuning_is_unsaved(tuning_files_active(&app->ui.game.tunings)));
}

TEST(the_landing_follows_the_pointer_whichever_way_the_cat_faces)
{
    for (int way = -1; way <= 1; way += 2) {
        open_tuner();
        key_tap(way < 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
        driver_wait(3);
        SDL_Point landing = middle_of(TUNER_HANDLE, KNOB_AIR_TIME);
        drag_handle(KNOB_AIR_TIME, 30 * way, 0);
        assert_near(knob_now(KNOB_AIR_TIME), 1, 0.01);
        assert_near(knob_now(KNOB_JUMP_HEIGHT), 80, 0.2);
        assert_near(middle_of(TUNER_HANDLE, KNOB_AIR_TIME).x, landing.x + 30 * way, 2);
        press(SDLK_z, KMOD_LCTRL);
    }
}

TEST(the_keyboard_and_a_pad_move_the_arc_too)
{
    open_tuner();
    press(SDLK_g, 0);
    press(SDLK_i, 0);
    press(SDLK_l, KMOD_LSHIFT);
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 80.8, 0.2);
    assert_near(knob_now(KNOB_AIR_TIME), 0.9, 0.01);
    press(SDLK_g, 0);

    SDL_Joystick *pad = pad_plug();
    pad_tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 79.2, 0.2);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_int_equal(app->ui.widgets.focus.index, KNOB_AIR_TIME);
}

TEST(a_nudge_of_time_is_felt_even_when_it_is_less_than_a_tick)
{
    app = driver_start("", TUNING "[world]\ntick_rate = 30\n");
    key_tap(SDL_SCANCODE_TAB);
    press(SDLK_k, 0);
    double before = knob_now(KNOB_AIR_TIME);
    press(SDLK_l, 0);
    assert_near(knob_now(KNOB_AIR_TIME), before + 1 / 30.0, 1e-9);
}

TEST(resetting_the_height_keeps_the_time_and_resetting_both_restores_the_file)
{
    open_tuner();
    type("2");
    press(SDLK_k, 0);
    type("0.5");
    mouse(ACTION_OTHER_CLICK, middle_of(TUNER_SLIDER, KNOB_JUMP_HEIGHT));
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 80, 0.2);
    assert_near(knob_now(KNOB_AIR_TIME), 0.5, 0.005);
    mouse(ACTION_OTHER_CLICK, middle_of(TUNER_SLIDER, KNOB_AIR_TIME));
    assert_false(tuning_is_unsaved(tuning_files_active(&app->ui.game.tunings)));
}

TEST(the_focus_reaches_every_key_and_every_button)
{
    open_tuner();
    click_on(TUNER_PAGE, PAGE_KEYS);
    uint64_t keys = 0;
    unsigned tools = 0;
    for (int row = 0; row < TUNING_KEY_COUNT + 12; row++) {
        WidgetId *focus = &app->ui.widgets.focus;
        assert_false(widget_of(focus->kind, focus->index).hidden);
        keys |= focus->kind == TUNER_SLIDER ? 1ULL << (focus->index - PLAIN_KNOB_COUNT) : 0;
        for (int along = 0; focus->kind == TUNER_TOOL && along < TOOL_COUNT; along++) {
            tools |= 1U << focus->index;
            key_tap(SDL_SCANCODE_L);
        }
        key_tap(SDL_SCANCODE_K);
    }
    assert_int_equal(keys, (1ULL << TUNING_KEY_COUNT) - 1);
    assert_int_equal(tools, (1U << TOOL_COUNT) - 1 - (1U << TOOL_SHARE) - (1U << TOOL_DOWNLOAD));
    click_on(TUNER_CLOSE, 0);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_PLAY);
}

TEST(the_godot_button_exports_the_unsaved_jump)
{
    open_tuner();
    type("3");
    click_on(TUNER_TOOL, TOOL_GODOT);
    assert_contains(scratch_read("user/hangtime/exports/hangtime_body.gd"),
                    "world_gravity: float = 600.0");
    assert_contains(app->ui.game.toast.text, "exports/hangtime_body.gd");
}

TEST(no_run_of_clicks_and_keys_leaves_a_tuning_that_cannot_be_saved)
{
    const SDL_Scancode KEYS[] = {SDL_SCANCODE_I, SDL_SCANCODE_K, SDL_SCANCODE_J,
                                 SDL_SCANCODE_L, SDL_SCANCODE_U, SDL_SCANCODE_BACKSPACE};
    const ActionKind POINTER[] = {ACTION_CLICK, ACTION_POINT, ACTION_END_CLICK, ACTION_SCROLL};
    Dice dice = {16};
    open_tuner();
    int top = widget_of(TUNER_SLIDER, 0).rect.y;
    SDL_Rect last = widget_of(TUNER_SLIDER, PLAIN_KNOB_COUNT - 1).rect;
    for (int i = 0; i < 400; i++) {
        SDL_Point at = {dice_below(&dice, PICTURE_WIDTH),
                        top + dice_below(&dice, last.y + last.h - top)};
        screens_handle(&app->screens, (Action){POINTER[dice_below(&dice, 4)], 1, at});
        key_tap(KEYS[dice_below(&dice, COUNT_OF(KEYS))]);
        assert_null(tuning_key_out_of_range(game_tuning(&app->ui.game)));
        if (i % 20 == 0) {
            check_panel_is_drawn();
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(a_height_is_typed_in_tiles_and_saved_in_the_files_own_form),
        driver_test(a_typed_value_is_taken_by_a_click_on_save_and_by_closing_the_tuner),
        driver_test(a_typed_value_that_will_not_do_stops_the_click_and_stays_to_be_mended),
        driver_test(a_held_d_pad_repeats_after_a_pause),
        driver_test(
            the_keys_are_scrolled_by_the_wheel_and_the_bar_and_the_focus_is_kept_on_closing),
        driver_test(the_top_of_the_arc_follows_the_pointer_and_the_landing_stays),
        driver_test(the_landing_follows_the_pointer_whichever_way_the_cat_faces),
        driver_test(the_keyboard_and_a_pad_move_the_arc_too),
        driver_test(a_nudge_of_time_is_felt_even_when_it_is_less_than_a_tick),
        driver_test(resetting_the_height_keeps_the_time_and_resetting_both_restores_the_file),
        driver_test(the_focus_reaches_every_key_and_every_button),
        driver_test(the_godot_button_exports_the_unsaved_jump),
        driver_test(no_run_of_clicks_and_keys_leaves_a_tuning_that_cannot_be_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
