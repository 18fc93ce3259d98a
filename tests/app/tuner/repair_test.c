// From a change, to the level that it broke, to the fix.
#include "hands.h"
#include "tuner/findings.h"
#include "tuner/sliders.h"
#include "tuner/values.h"

// The second level's goal is on a ledge 48 px up. This jump is 80 px high.
#define TUNING "[world]\ngravity = 1000\n[jump]\nspeed = 400\n"

static const Findings *findings;

#define play_until(condition)                                                                      \
    for (int waits = 0; !(condition); waits++) {                                                   \
        assert_true(waits < 60000);                                                                \
        SDL_Delay(1);                                                                              \
        driver_wait(TICK);                                                                         \
    }

static void break_the_second_level(void)
{
    static const TuningRequest REQUEST = {0};
    const Folders *folders = small_assets(TUNING);
    scratch_write_map("assets/levels/campaign/2.tmx", "..............................G\n"
                                                      "........................#######\n"
                                                      "........................#######\n"
                                                      "@.......................#######\n"
                                                      "###############################\n");
    app = driver_launch((Launch){.folders = folders, .request = &REQUEST, .level = "campaign/1"});
    findings = &app->tuner.findings;
    key_tap(SDL_SCANCODE_TAB);
    type("2");
    play_until(findings->verdicts[0] == LEVEL_BEATABLE && findings->verdicts[2] == LEVEL_BROKEN);
}

TEST(a_broken_mark_leads_to_the_jump_and_one_press_mends_it)
{
    break_the_second_level();
    assert_contains(mark_title(&app->ui, 2).text, "2. ");
    click_on(TUNER_MARK, 2);
    assert_string_equal(app->ui.game.file.name, "campaign/2");
    play_until(app->ui.scene.looks_away && findings->fixes_done);
    assert_true(findings->cause.blocked.too_high);
    assert_near(findings->cause.blocked.short_by, 16, 0.5);
    assert_near(driver_player()->body.position.x, 24 * 16 - 60, 60);
    assert_true(player_grounded(driver_player()));

    press(SDLK_RETURN, 0);
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 48.4, 0.5);
    play_until(findings->verdicts[0] == LEVEL_BEATABLE);

    press(SDLK_z, KMOD_LCTRL);
    assert_near(knob_now(KNOB_JUMP_HEIGHT), 32, 0.1);
    play_until(findings->fix_count > 0);
    click_on(TUNER_FIX, 0);
    click_on(TUNER_TOOL, TOOL_SAVE);
    assert_status(hangtime("check assets/levels/campaign/2.tmx --config assets/tuning.ini"), 0);
}

TEST(fixed_is_no_longer_said_once_the_fix_is_undone_or_flipped_away)
{
    const SDL_Keycode KEYS[] = {SDLK_z, SDLK_f};
    break_the_second_level();
    click_on(TUNER_MARK, 2);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        play_until(mark_is_broken(&app->ui, 0) && findings->fix_count > 0);
        click_on(TUNER_FIX, 0);
        assert_shown("Fixed:");
        press(KEYS[i], KEYS[i] == SDLK_z ? KMOD_LCTRL : 0);
        assert_not_shown("Fixed:");
    }
}

TEST(a_miss_too_small_to_print_is_not_given_as_zero)
{
    break_the_second_level();
    value_turn(&app->ui, knob_of_key(tuning_find("world.gravity")), 1000);
    value_turn(&app->ui, knob_of_key(tuning_find("jump.speed")), sqrt(2 * 1000 * 47.97));
    click_on(TUNER_MARK, 2);
    play_until(findings->cause.blocked.known);
    assert_near(findings->cause.blocked.short_by, 0.025, 0.025);
    assert_shown("is just too low");
}

static void jump_to_the_goal(void)
{
    key_down(SDL_SCANCODE_RIGHT);
    while (driver_player()->body.position.x < 24 * 16 - 40) {
        driver_wait(TICK);
    }
    key_down(SDL_SCANCODE_SPACE);
    play_until(driver_player()->state == PLAYER_FINISHED);
    key_up(SDL_SCANCODE_SPACE);
    key_up(SDL_SCANCODE_RIGHT);
}

TEST(a_level_is_finished_only_by_a_run_from_its_start)
{
    break_the_second_level();
    const Progress *progress = &app->ui.game.saves.progress;
    click_on(TUNER_MARK, 2);
    play_until(app->ui.scene.looks_away);
    press(SDLK_z, KMOD_LCTRL);
    jump_to_the_goal();
    assert_null(progress_find(progress, "campaign/2"));

    screens_obey(&app->screens, RESTART);
    jump_to_the_goal();
    assert_non_null(progress_find(progress, "campaign/2"));
}

TEST(the_camera_comes_back_from_a_broken_jump_with_a_restart_or_another_level)
{
    break_the_second_level();
    const Request WAYS_OUT[] = {RESTART, PLAY("campaign/1")};
    for (size_t i = 0; i < SDL_arraysize(WAYS_OUT); i++) {
        click_on(TUNER_MARK, 2);
        play_until(app->ui.scene.looks_away);
        screens_obey(&app->screens, WAYS_OUT[i]);
        driver_wait(1);
        Box seen = view_box(&app->ui.scene.camera.view);
        assert_true(box_overlaps(seen, body_box(&driver_player()->body)));
        assert_false(app->ui.scene.looks_away);
    }
}

TEST(a_pad_alone_can_find_the_broken_level_and_mend_it)
{
    break_the_second_level();
    SDL_Joystick *pad = pad_plug();
    while (app->ui.widgets.focus.kind != TUNER_MARK) {
        pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    assert_string_equal(app->ui.game.file.name, "campaign/2");
    play_until(findings->fix_count > 0);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_X);
    assert_true(knob_now(KNOB_JUMP_HEIGHT) >= 48);
}

static uint32_t colour_on_slider(Knob knob, double value)
{
    KnobScale scale = value_scale(&app->ui, knob);
    SDL_Rect slider = widget_of(TUNER_SLIDER, knob).track;
    int x = slider.x + (int)(scale_position(&scale, value) * slider.w);
    return driver_picture()[(slider.y + slider.h / 2) * PICTURE_WIDTH + x];
}

static bool is_settled(void)
{
    bool settled = live_checker_hold(app->ui.game.checker)->settled;
    live_checker_release(app->ui.game.checker);
    return settled;
}

TEST(a_slider_is_green_where_this_level_can_be_beaten_and_names_another_levels_limit)
{
    const uint32_t green = (uint32_t)(MINT.r << 16 | MINT.g << 8 | MINT.b);
    break_the_second_level();
    play_until(is_settled());
    assert_int_equal(colour_on_slider(KNOB_JUMP_HEIGHT, 40), green);

    KnobScale scale = value_scale(&app->ui, KNOB_JUMP_HEIGHT);
    SDL_Rect slider = widget_of(TUNER_SLIDER, KNOB_JUMP_HEIGHT).track;
    mouse(ACTION_POINT, (SDL_Point){slider.x + (int)(scale_position(&scale, 48.4) * slider.w),
                                    slider.y + slider.h - 1});
    double limit = 0;
    bool is_least = false;
    Widget pointed_at = widget_of(TUNER_SLIDER, KNOB_JUMP_HEIGHT);
    assert_int_equal(sliders_limit_pointed_at(&app->ui, &pointed_at, &limit, &is_least), 2);
    assert_true(is_least);
    assert_near(limit, 48.4, 0.5);

    click_on(TUNER_SUMMARY, 0);
    play_until(is_settled());
    assert_int_not_equal(colour_on_slider(KNOB_JUMP_HEIGHT, 40), green);
    assert_int_equal(colour_on_slider(KNOB_JUMP_HEIGHT, 60), green);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(a_broken_mark_leads_to_the_jump_and_one_press_mends_it),
        driver_test(fixed_is_no_longer_said_once_the_fix_is_undone_or_flipped_away),
        driver_test(a_miss_too_small_to_print_is_not_given_as_zero),
        driver_test(a_level_is_finished_only_by_a_run_from_its_start),
        driver_test(the_camera_comes_back_from_a_broken_jump_with_a_restart_or_another_level),
        driver_test(a_pad_alone_can_find_the_broken_level_and_mend_it),
        driver_test(
            a_slider_is_green_where_this_level_can_be_beaten_and_names_another_levels_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
