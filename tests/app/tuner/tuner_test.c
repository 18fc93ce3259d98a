// The tuner's page of every key, and its buttons.
#include "hands.h"
#include "replay_file.h"

#define TUNING "# mine\n[world]\ngravity = 1000 # g\n[jump]\nspeed = 400\n"

static void open_tuner(const char *level, TuningRequest request)
{
    app = driver_launch((Launch){.folders = small_assets(TUNING),
                                 .request = &request,
                                 .level = level,
                                 .record_path = "run.replay"});
    key_tap(SDL_SCANCODE_TAB);
    key_tap(SDL_SCANCODE_U);
}

static double gravity(void)
{
    return game_tuning(&app->ui.game)->world.gravity;
}

TEST(values_are_nudged_typed_undone_and_reset)
{
    open_tuner("", (TuningRequest){0});
    press(SDLK_l, 0);
    assert_near(gravity(), 1050, 0);
    type("777.5");
    assert_near(gravity(), 777.5, 0);
    type("1,5");
    assert_contains(app->ui.game.toast.text, "ambiguous");
    press(SDLK_ESCAPE, 0);
    press(SDLK_BACKSPACE, 0);
    assert_near(gravity(), 1000, 0);
    press(SDLK_z, KMOD_LCTRL);
    assert_near(gravity(), 777.5, 0);
    press(SDLK_z, KMOD_LCTRL);
    assert_near(gravity(), 1050, 0);
    press(SDLK_r, KMOD_LCTRL);
    assert_near(gravity(), 1000, 0);
    assert_true(player_grounded(driver_player())); // Ctrl+Z is no jump
}

TEST(the_arcs_hit_real_walls_and_the_one_before_a_change_stays)
{
    scratch_write_map("low.tmx", "########\n"
                                 "........\n"
                                 "@.......\n"
                                 "########\n");
    open_tuner("low.tmx", (TuningRequest){0});
    assert_near(app->tuner.overlay.full.height, 32 - 14, 1e-9);

    open_tuner("", (TuningRequest){0});
    type("2000");
    assert_near(app->tuner.overlay.full.height, 40, 1e-6);
    assert_near(app->tuner.overlay.earlier.height, 80, 1e-6);
}

TEST(one_key_flips_between_two_tunings)
{
    open_tuner("", (TuningRequest){0});
    type("500");
    press(SDLK_f, 0);
    assert_near(gravity(), 1000, 0);
    press(SDLK_f, 0);
    assert_near(gravity(), 500, 0);

    press(SDLK_o, 0);
    press(SDLK_o, 0); // past celeste to moon
    assert_near(gravity(), 183, 0);
    press(SDLK_f, 0);
    assert_near(gravity(), 500, 0);
    press(SDLK_f, 0);
    assert_near(gravity(), 183, 0);
}

TEST(time_can_be_paused_stepped_slowed_and_rewound_ten_seconds)
{
    open_tuner("", (TuningRequest){0});
    const World *world = &app->ui.game.attempt.world;
    key_down(SDL_SCANCODE_RIGHT);
    driver_wait(15);
    press(SDLK_p, 0);
    int64_t tick = world->tick;
    press(SDLK_n, 0);
    driver_wait(1);
    assert_int_equal(world->tick, tick + 1);

    press(SDLK_p, 0);
    press(SDLK_m, 0);
    tick = world->tick;
    driver_wait(1);
    assert_int_equal(world->tick, tick + 30);
    press(SDLK_m, 0);

    double x = world->player.body.position.x;
    key_event(SDL_KEYDOWN, (SDL_Keysym){.sym = SDLK_b}, false);
    driver_wait(11);
    assert_near(world->player.body.position.x, x - 11 * 150, 10);
    key_event(SDL_KEYUP, (SDL_Keysym){.sym = SDLK_b}, false);
    type("300");
    key_tap(SDL_SCANCODE_SPACE);
    driver_wait(1);

    // The recording is of the run as it stands after the rewind.
    driver_stop();
    assert_contains(hangtime("replay run.replay --headless").out, "verified, 6");
}

TEST(losing_focus_stops_the_game_but_keeps_the_panel)
{
    open_tuner("", (TuningRequest){0});
    int64_t tick = app->ui.game.attempt.world.tick;
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    scratch_write("assets/tuning.ini", scratch_replaced(TUNING, "1000", "2000"));
    driver_wait(0.25);
    assert_int_equal(app->ui.game.attempt.world.tick, tick);
    assert_near(app->tuner.overlay.full.height, 40, 1e-6);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    driver_wait(0.25);
    assert_int_equal(app->ui.game.attempt.world.tick, tick + 30);
}

TEST(focus_that_comes_back_under_a_menu_lets_the_game_go_on)
{
    open_tuner("", (TuningRequest){0});
    key_tap(SDL_SCANCODE_ESCAPE);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    key_tap(SDL_SCANCODE_ESCAPE);
    int64_t tick = app->ui.game.attempt.world.tick;
    driver_wait(0.25);
    assert_int_equal(app->ui.game.attempt.world.tick, tick + 30);
}

TEST(changes_to_a_shipped_preset_become_a_preset_of_the_users_own)
{
    open_tuner("", (TuningRequest){.preset = "moon"});
    const char *shipped = scratch_read("assets/presets/moon.ini");
    type("99");
    press(SDLK_s, KMOD_LCTRL);
    type("smb");
    assert_contains(app->ui.game.toast.text, "already");
    press(SDLK_ESCAPE, 0);
    press(SDLK_s, KMOD_LCTRL);
    type("pluto");
    assert_contains(tuning_files_active(&app->ui.game.tunings)->path,
                    "user/hangtime/presets/pluto.ini");
    assert_string_equal(scratch_read("assets/presets/moon.ini"), shipped);
    assert_contains(hangtime("config --preset pluto").out, "\ngravity = 99\n");
    assert_contains(hangtime("list").out, "Your own, made from moon.ini");
}

TEST(changes_to_a_lesson_never_alter_the_campaigns_tuning)
{
    scratch_write("user/hangtime/tuning.ini", TUNING);
    app = driver_launch((Launch){.level = "lessons/hop"});
    key_tap(SDL_SCANCODE_TAB);
    key_tap(SDL_SCANCODE_U);
    type("99");
    press(SDLK_s, KMOD_LCTRL);
    press(SDLK_RETURN, 0);
    assert_contains(scratch_read("user/hangtime/presets/my-hop.ini"), "gravity = 99 ");
    assert_near(gravity(), 99, 0);
    screens_obey(&app->screens, PLAY("starter"));
    assert_near(gravity(), 1000, 0);
}

// Whether there are words in the line above the legend.
static bool explains_height(const char *tuning)
{
    app = driver_start("", tuning);
    key_tap(SDL_SCANCODE_TAB);
    key_tap(SDL_SCANCODE_U);
    driver_wait(1);
    const uint32_t *pixels = driver_picture();
    uint32_t ink = (uint32_t)(MIST.r << 16 | MIST.g << 8 | MIST.b);
    int inked = 0;
    TunerLayout layout;
    tuner_lay_out(&layout, &app->ui);
    for (int y = 1; y <= 12; y++) {
        for (int x = 0; x < layout.stage.w; x++) {
            inked += pixels[(layout.stage.h - y) * PICTURE_WIDTH + x] == ink;
        }
    }
    return inked > 200;
}

TEST(a_height_that_differs_from_the_stepped_one_is_explained)
{
    assert_true(explains_height("[world]\nintegrator=semi_implicit\ntick_rate=60\n"));
    assert_false(explains_height("[world]\nintegrator=exact\n"));
}

TEST(quitting_with_unsaved_changes_asks_first)
{
    open_tuner("", (TuningRequest){0});
    type("99");
    press(SDLK_q, KMOD_LCTRL);
    press(SDLK_q, KMOD_LCTRL);
    assert_false(app->screens.quitting);
    press(SDLK_ESCAPE, 0);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_TUNER);
    press(SDLK_q, KMOD_LCTRL);
    press(SDLK_RETURN, 0);
    assert_true(app->screens.quitting);
    assert_contains(scratch_read("assets/tuning.ini"), "gravity = 99 ");
}

TEST(a_change_is_checked_and_its_finding_is_drawn)
{
    open_tuner("campaign/2", (TuningRequest){0});
    press(SDLK_v, 0);
    press(SDLK_h, 0);
    type("5000");
    LiveChecker *checker = app->ui.game.checker;
    LevelVerdict verdict = LEVEL_WAITING;
    for (int waits = 0; verdict == LEVEL_WAITING && waits < 30000; waits++) {
        SDL_Delay(2);
        verdict = live_checker_hold(checker)->verdicts[0];
        live_checker_release(checker);
    }
    assert_int_equal(verdict, LEVEL_BROKEN);
    driver_wait(TICK);
    assert_shown("This tuning breaks");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(values_are_nudged_typed_undone_and_reset),
        driver_test(the_arcs_hit_real_walls_and_the_one_before_a_change_stays),
        driver_test(one_key_flips_between_two_tunings),
        driver_test(time_can_be_paused_stepped_slowed_and_rewound_ten_seconds),
        driver_test(losing_focus_stops_the_game_but_keeps_the_panel),
        driver_test(focus_that_comes_back_under_a_menu_lets_the_game_go_on),
        driver_test(changes_to_a_shipped_preset_become_a_preset_of_the_users_own),
        driver_test(changes_to_a_lesson_never_alter_the_campaigns_tuning),
        driver_test(a_height_that_differs_from_the_stepped_one_is_explained),
        driver_test(quitting_with_unsaved_changes_asks_first),
        driver_test(a_change_is_checked_and_its_finding_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
