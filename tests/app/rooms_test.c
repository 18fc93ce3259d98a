// Bending, and the way from room to room, through the real app loop.
#include "driver.h"
#include "play/forecast.h"
#include "play/law_words.h"
#include "tuning/tuning_edit.h"

#define OPTIONS "user/hangtime/options.ini"
#define SAVE(text) "[save]\nversion = 1\n" text "[end]\nwhole = yes\n"

// Running right takes the fish, and then the exit.
static void write_room(const char *name, int fish_needed)
{
    scratch_write(
        scratch_keep(text_format("assets/levels/rooms/%s.tmx", name)),
        scratch_keep(text_format(
            "<map width='10' height='22' tilewidth='16' tileheight='16'><properties>"
            "<property name='chapter' value='Chapter %c'/><property name='par' value='3'/>"
            "<property name='fish_needed' value='%d'/></properties><objectgroup>"
            "<object type='solid' x='0' y='336' width='160' height='16'/>"
            "<object type='spawn' x='0' y='320' width='16' height='16'/>"
            "<object type='coin' x='96' y='320' width='16' height='16'/>"
            "<object type='goal' x='144' y='320' width='16' height='16'/>"
            "<object type='law' name='Moon' x='0' y='0' width='160' height='352'><properties>"
            "<property name='run.speed' value='100'/><property name='world.gravity' value='*0.5'/>"
            "</properties></object></objectgroup></map>",
            name[0], fish_needed)));
}

static App *start(const char *level)
{
    const Folders *folders = small_assets("");
    write_room("1-1-a", 0);
    write_room("1-x-b", 2);
    write_room("2-1-c", 0);
    write_room("5-1-d", 0);
    return driver_launch((Launch){.folders = folders, .level = level});
}

static void run_to_exit(App *app)
{
    key_down(SDL_SCANCODE_RIGHT);
    for (int tick = 0; !game_is_over(&app->ui.game); tick++) {
        assert_true(tick < 1000);
        driver_wait(TICK);
    }
    key_up(SDL_SCANCODE_RIGHT);
}

static void run_out_of_room(App *app)
{
    run_to_exit(app);
    assert_shown("par 0:03.00");
    driver_wait(1);
}

static bool key_bends(SDL_Scancode key)
{
    key_down(key);
    driver_wait(0.05);
    bool bent = driver_player()->bending;
    key_up(key);
    driver_wait(0.05);
    return bent && !driver_player()->bending;
}

TEST(either_shift_x_or_either_trigger_bends_while_held)
{
    start("rooms/1-1-a");
    assert_true(key_bends(SDL_SCANCODE_LSHIFT));
    assert_true(key_bends(SDL_SCANCODE_RSHIFT));
    assert_true(key_bends(SDL_SCANCODE_X));
    SDL_Joystick *pad = pad_plug();
    for (int axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT; axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
         axis++) {
        SDL_JoystickSetVirtualAxis(pad, axis, SDL_JOYSTICK_AXIS_MAX);
        driver_wait(0.05);
        assert_true(driver_player()->bending);
        SDL_JoystickSetVirtualAxis(pad, axis, SDL_JOYSTICK_AXIS_MIN);
        driver_wait(0.05);
        assert_false(driver_player()->bending);
    }
}

TEST(as_a_toggle_one_press_starts_a_bend_and_the_next_or_a_restart_ends_it)
{
    scratch_write(OPTIONS, SAVE("[options]\nbend_toggles = 1\n"));
    start("rooms/1-1-a");
    for (int press = 1; press <= 3; press++) {
        key_tap(SDL_SCANCODE_X);
        driver_wait(0.2);
        assert_int_equal(driver_player()->bending, press % 2);
    }
    key_tap(SDL_SCANCODE_R);
    driver_wait(0.2);
    assert_false(driver_player()->bending);
}

TEST(keys_that_an_old_options_file_binds_keep_their_meaning)
{
    scratch_write(OPTIONS,
                  SAVE("[keys]\njump = 27 0\nright = 225 0\n[pad]\njump = righttrigger\n"));
    App *app = start("rooms/1-1-a");
    assert_true(key_bends(SDL_SCANCODE_C));
    assert_false(key_bends(SDL_SCANCODE_X));
    assert_false(player_grounded(driver_player()));
    assert_false(key_bends(SDL_SCANCODE_LSHIFT));
    assert_true(driver_player()->body.position.x > 8);
    assert_int_equal(app->ui.game.saves.options.pad[BINDING_BEND][0], PAD_LEFT_TRIGGER);
}

TEST(the_dial_gives_the_real_value_of_every_change)
{
    Frame frame = game_frame(&start("rooms/1-1-a")->ui.game);
    LawWords words = law_words_here(&frame);
    assert_string_equal(words.law->name, "Moon");
    assert_string_equal(words.headline, "gravity 1500 → 750");
    assert_string_equal(words.others, "run\u00a0speed\u00a0150\u00a0→\u00a0100");
}

TEST(the_forecast_is_where_the_cat_then_goes)
{
    App *app = start("rooms/1-1-a");
    key_down(SDL_SCANCODE_SPACE);
    driver_wait(0.1);
    Frame frame = game_frame(&app->ui.game);
    Forecast forecast = forecast_law_change(&frame);
    assert_true(forecast.count > 20);
    key_down(SDL_SCANCODE_X);
    for (int i = 0; i < 20; i++) {
        driver_wait(4 * TICK);
        assert_near(driver_player()->body.position.y, forecast.points[i].y, 0);
    }
    key_up(SDL_SCANCODE_X);
    driver_wait(TICK);
    assert_int_equal(forecast_law_change(&frame).count, 0); // the press is used
}

TEST(a_ghost_bends_where_its_run_did_and_rewind_gives_the_press_back)
{
    App *app = start("rooms/1-1-a");
    key_down(SDL_SCANCODE_X);
    run_out_of_room(app);
    key_up(SDL_SCANCODE_X);

    Game *game = &start("rooms/1-1-a")->ui.game;
    key_down(SDL_SCANCODE_SPACE);
    driver_wait(0.2);
    assert_true(game->ghost.world.player.bending);
    assert_true(key_bends(SDL_SCANCODE_X));
    assert_true(driver_player()->bend_used);
    for (int step = 0; step < 4; step++) {
        attempt_rewind(&game->attempt, &game->file.level);
    }
    assert_false(driver_player()->bend_used);
}

TEST(the_clock_starts_at_the_first_input)
{
    App *app = start("rooms/1-1-a");
    driver_wait(2);
    run_out_of_room(app);
    assert_near(game_best_time(&app->ui.game, "rooms/1-1-a"), (144 - 15) / 150.0, 2 * TICK);
}

static void assert_does_not_count(App *app, const char *reason)
{
    run_to_exit(app);
    assert_true(app->ui.game.result.seconds < 3);
    assert_shown("Did not count");
    assert_shown(reason);
    assert_not_shown("par 0:03.00");
    assert_true(isinf(game_best_time(&app->ui.game, "rooms/1-1-a")));
}

TEST(a_run_under_par_that_sets_no_record_says_why_and_gets_no_tick)
{
    App *app = start("rooms/1-1-a");
    key_tap(SDL_SCANCODE_TAB);
    key_event(SDL_KEYDOWN, (SDL_Keysym){SDL_SCANCODE_M, SDLK_m}, false);
    driver_wait(0.1);
    key_tap(SDL_SCANCODE_TAB);
    assert_does_not_count(app, "slowed");

    key_tap(SDL_SCANCODE_R);
    key_tap(SDL_SCANCODE_LEFT);
    edit_set(&app->ui.game, tuning_find("run.speed"), 200);
    assert_does_not_count(app, "the tuning changed");

    key_tap(SDL_SCANCODE_R);
    const char *map = "assets/levels/rooms/1-1-a.tmx";
    scratch_write(map, scratch_replaced(scratch_read(map), "Moon", "Luna"));
    driver_wait(0.5);
    assert_does_not_count(app, "the level changed");

    key_tap(SDL_SCANCODE_R);
    run_to_exit(app);
    assert_shown("✓ par 0:03.00");
}

TEST(rooms_lead_on_with_no_menu_past_the_extra_ones_to_the_ending)
{
    App *app = start(NULL);
    key_tap(SDL_SCANCODE_RETURN);
    const char *const ORDER[] = {"rooms/1-1-a", "rooms/2-1-c", "rooms/5-1-d"};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        assert_int_equal(screens_top_id(&app->screens), SCREEN_PLAY);
        assert_string_equal(app->ui.game.file.name, ORDER[i]);
        run_out_of_room(app);
    }
    key_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_ENDING);
    assert_string_equal(game_level_to_continue(&app->ui.game), "campaign/1");
}

static void choose_second_card(App *app)
{
    screens_obey(&app->screens, OPEN(SCREEN_LEVELS));
    app->ui.widgets.focus.index = 1;
    key_tap(SDL_SCANCODE_RETURN);
}

TEST(fish_open_an_extra_room)
{
    App *app = start("rooms/1-1-a");
    run_out_of_room(app);
    choose_second_card(app);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_LEVELS);

    app = start(NULL);
    key_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->ui.game.file.name, "rooms/2-1-c");
    run_out_of_room(app);
    assert_contains(app->ui.game.toast.text, "extra room");
    choose_second_card(app);
    assert_string_equal(app->ui.game.file.name, "rooms/1-x-b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(either_shift_x_or_either_trigger_bends_while_held),
        driver_test(as_a_toggle_one_press_starts_a_bend_and_the_next_or_a_restart_ends_it),
        driver_test(keys_that_an_old_options_file_binds_keep_their_meaning),
        driver_test(the_dial_gives_the_real_value_of_every_change),
        driver_test(the_forecast_is_where_the_cat_then_goes),
        driver_test(a_ghost_bends_where_its_run_did_and_rewind_gives_the_press_back),
        driver_test(the_clock_starts_at_the_first_input),
        driver_test(a_run_under_par_that_sets_no_record_says_why_and_gets_no_tick),
        driver_test(rooms_lead_on_with_no_menu_past_the_extra_ones_to_the_ending),
        driver_test(fish_open_an_extra_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
