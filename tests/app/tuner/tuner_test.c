#include "game.h"
#include "replay_file.h"

#define TUNING "# mine\n[world]\ngravity = 1000 # g\n[jump]\nspeed = 400\n"

static App *app;

static void open_tuner(const char *level, TuningRequest request)
{
    app = game_launch((Launch){.folders = game_small_assets(TUNING),
                               .request = &request,
                               .level = level,
                               .record_path = "run.replay"});
    key_tap(SDL_SCANCODE_TAB);
}

static void press(SDL_Keycode letter, Uint16 modifiers)
{
    SDL_Keysym key = {SDL_GetScancodeFromKey(letter), letter, modifiers};
    key_event(SDL_KEYDOWN, key, false);
    key_event(SDL_KEYUP, key, false);
    game_wait(TICK);
    game_picture();
}

static void type(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    press(SDLK_RETURN, 0);
}

static double gravity(void)
{
    return play_tuning(app)->world.gravity;
}

TEST(values_are_nudged_typed_undone_and_reset)
{
    open_tuner("", (TuningRequest){0});
    press(SDLK_l, 0);
    assert_near(gravity(), 1050, 0);
    type("777.5");
    assert_near(gravity(), 777.5, 0);
    type("1,5");
    assert_contains(app->toast.text, "ambiguous");
    press(SDLK_ESCAPE, 0);
    press(SDLK_BACKSPACE, 0);
    assert_near(gravity(), 1000, 0);
    press(SDLK_z, KMOD_LCTRL);
    assert_near(gravity(), 777.5, 0);
    press(SDLK_z, KMOD_LCTRL);
    assert_near(gravity(), 1050, 0);
    press(SDLK_r, KMOD_LCTRL);
    assert_near(gravity(), 1000, 0);
    assert_true(game_player()->grounded); // Ctrl+Z is no jump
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
    const World *world = &app->play.attempt.world;
    key_down(SDL_SCANCODE_RIGHT);
    game_wait(15);
    press(SDLK_p, 0);
    int64_t tick = world->tick;
    press(SDLK_n, 0);
    game_wait(1);
    assert_int_equal(world->tick, tick + 1);

    press(SDLK_p, 0);
    press(SDLK_m, 0);
    tick = world->tick;
    game_wait(1);
    assert_int_equal(world->tick, tick + 30);
    press(SDLK_m, 0);

    double x = world->player.body.position.x;
    key_event(SDL_KEYDOWN, (SDL_Keysym){.sym = SDLK_b}, false);
    game_wait(11);
    assert_near(world->player.body.position.x, x - 11 * 150, 10);
    key_event(SDL_KEYUP, (SDL_Keysym){.sym = SDLK_b}, false);
    type("300");
    key_tap(SDL_SCANCODE_SPACE);
    game_wait(1);

    // The recording is of the run as it stands after the rewind.
    game_stop();
    assert_contains(hangtime("replay run.replay --headless").out, "verified, 6");
}

TEST(saving_keeps_an_edit_made_meanwhile_and_overrules_set)
{
    char *assignments[] = {"world.gravity=5", "run.speed=9"};
    open_tuner("", (TuningRequest){.assignments = {assignments, 2}});
    type("800");
    scratch_write("assets/tuning.ini", TUNING "coyote_time = 0.2\n");
    game_wait(0.25);
    assert_near(gravity(), 800, 0);
    assert_near(play_tuning(app)->jump.coyote_time, 0.2, 0);

    scratch_write("assets/tuning.ini", TUNING "coyote_time = 0.3\n");
    press(SDLK_s, KMOD_LCTRL);
    game_wait(0.25);
    assert_string_equal(
        scratch_read("assets/tuning.ini"),
        "# mine\n[world]\ngravity = 800 # g\n[jump]\nspeed = 400\ncoyote_time = 0.3\n");
    assert_near(gravity(), 800, 0);
    assert_near(play_tuning(app)->run.speed, 9, 0);
    assert_int_equal(desk_unsaved(&app->desk), -1);
}

TEST(undo_leaves_an_edit_made_meanwhile_alone)
{
    open_tuner("", (TuningRequest){0});
    type("700");
    scratch_write("assets/tuning.ini", TUNING "coyote_time = 0.3\n");
    game_wait(0.25);
    press(SDLK_z, KMOD_LCTRL);
    assert_near(gravity(), 1000, 0);
    assert_near(play_tuning(app)->jump.coyote_time, 0.3, 0);
}

TEST(losing_focus_stops_the_game_but_keeps_the_panel)
{
    open_tuner("", (TuningRequest){0});
    int64_t tick = app->play.attempt.world.tick;
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    scratch_write("assets/tuning.ini", scratch_replaced(TUNING, "1000", "2000"));
    game_wait(0.25);
    assert_int_equal(app->play.attempt.world.tick, tick);
    assert_near(app->tuner.overlay.full.height, 40, 1e-6);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    game_wait(0.25);
    assert_int_equal(app->play.attempt.world.tick, tick + 30);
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
    int64_t tick = app->play.attempt.world.tick;
    game_wait(0.25);
    assert_int_equal(app->play.attempt.world.tick, tick + 30);
}

TEST(changes_to_a_shipped_preset_become_a_preset_of_the_users_own)
{
    open_tuner("", (TuningRequest){.preset = "moon"});
    const char *shipped = scratch_read("assets/presets/moon.ini");
    type("99");
    press(SDLK_s, KMOD_LCTRL);
    type("smb");
    assert_contains(app->toast.text, "already");
    press(SDLK_ESCAPE, 0);
    press(SDLK_s, KMOD_LCTRL);
    type("pluto");
    assert_contains(desk_active(&app->desk)->path, "user/hangtime/presets/pluto.ini");
    assert_string_equal(scratch_read("assets/presets/moon.ini"), shipped);
    assert_contains(hangtime("config --preset pluto").out, "\ngravity = 99\n");
    assert_contains(hangtime("list").out, "Your own, made from moon.ini");
}

TEST(changes_to_a_lesson_never_alter_the_campaigns_tuning)
{
    scratch_write("user/hangtime/tuning.ini", TUNING);
    app = game_launch((Launch){.level = "lessons/hop"});
    key_tap(SDL_SCANCODE_TAB);
    type("99");
    press(SDLK_s, KMOD_LCTRL);
    press(SDLK_RETURN, 0);
    assert_contains(scratch_read("user/hangtime/presets/my-hop.ini"), "gravity = 99 ");
    assert_near(gravity(), 99, 0);
    menus_start_level(app, "starter");
    assert_near(gravity(), 1000, 0);
}

TEST(a_read_only_shipped_tuning_is_saved_in_the_users_folder)
{
    open_tuner("", (TuningRequest){0});
    assert_status(shell("chmod a-w assets/tuning.ini"), 0);
    type("99");
    press(SDLK_s, KMOD_LCTRL);
    assert_string_equal(scratch_read("assets/tuning.ini"), TUNING);
    assert_string_equal(scratch_read("user/hangtime/tuning.ini"),
                        scratch_replaced(TUNING, "1000", "99"));
    assert_contains(desk_active(&app->desk)->path, "user/hangtime/tuning.ini");
}

TEST(quitting_with_unsaved_changes_asks_first)
{
    open_tuner("", (TuningRequest){0});
    type("99");
    press(SDLK_q, KMOD_LCTRL);
    press(SDLK_q, KMOD_LCTRL);
    assert_false(app->quitting);
    press(SDLK_ESCAPE, 0);
    assert_null(menus_top(&app->menus));
    press(SDLK_q, KMOD_LCTRL);
    press(SDLK_RETURN, 0);
    assert_true(app->quitting);
    assert_contains(scratch_read("assets/tuning.ini"), "gravity = 99 ");
}

// The current level's mark and then the campaign's, as one letter each, once all are known.
static const char *settled_marks(void)
{
    static char letters[MOST_MARKS + 1];
    for (int waits = 0; waits == 0 || strchr(letters, '.'); waits++) {
        assert_true(waits < 30000);
        SDL_Delay(2);
        const Checked *checked = checker_hold(app->tuner.checker);
        for (int i = 0; i < checked->mark_count; i++) {
            letters[i] = ".yn?-"[checked->marks[i]];
        }
        checker_release(app->tuner.checker);
    }
    return letters;
}

TEST(the_marks_show_which_levels_a_change_broke)
{
    open_tuner("campaign/2", (TuningRequest){0});
    press(SDLK_v, 0);
    press(SDLK_h, 0);
    assert_string_equal(settled_marks(), "yyy");
    type("5000");
    assert_string_equal(settled_marks(), "nyn");
    game_picture();
    type("9000");
    type("1200"); // before the search for 9000 has been waited for
    assert_string_equal(settled_marks(), "yyy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(values_are_nudged_typed_undone_and_reset),
        game_test(the_arcs_hit_real_walls_and_the_one_before_a_change_stays),
        game_test(one_key_flips_between_two_tunings),
        game_test(time_can_be_paused_stepped_slowed_and_rewound_ten_seconds),
        game_test(saving_keeps_an_edit_made_meanwhile_and_overrules_set),
        game_test(undo_leaves_an_edit_made_meanwhile_alone),
        game_test(losing_focus_stops_the_game_but_keeps_the_panel),
        game_test(focus_that_comes_back_under_a_menu_lets_the_game_go_on),
        game_test(changes_to_a_shipped_preset_become_a_preset_of_the_users_own),
        game_test(changes_to_a_lesson_never_alter_the_campaigns_tuning),
        game_test(a_read_only_shipped_tuning_is_saved_in_the_users_folder),
        game_test(quitting_with_unsaved_changes_asks_first),
        game_test(the_marks_show_which_levels_a_change_broke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
