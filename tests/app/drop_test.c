// Files dropped on the game.
#include "host.h"
#include "tuner/hands.h"

#define OWN "[jump]\nspeed = 400\n"
#define MAP "@....G\n######\n"

// The paths are separated by spaces.
static void drop(const char *paths)
{
    Names names = {0};
    char *rest = (char *)scratch_keep(heap_string(paths));
    for (const char *path; (path = text_next_word(&rest));) {
        names_add(&names, path);
    }
    screens_obey(&app->screens, ui_open_dropped(&app->ui, &names));
    names_free(&names);
    driver_wait(TICK);
}

static const char *toast(void)
{
    return app->ui.game.toast.text;
}

TEST(a_map_is_played_and_checked_with_its_legend_and_tuning_whatever_they_are_called)
{
    scratch_write("in/level.txt", "P....E\nXXXXXX\n");
    scratch_write("in/README.txt", "Thanks for playing!\n");
    scratch_write("in/roles.ini", "[legend]\nsolid=char:X\nspawn=char:P\ngoal=char:E\n");
    scratch_write("in/feel.ini", "[run]\nspeed = 77\n");
    app = driver_start(NULL, OWN);
    drop("in/README.txt in/feel.ini in/level.txt in/roles.ini");
    assert_string_equal(app->ui.game.file.name, "in/level.txt");
    assert_near(game_tuning(&app->ui.game)->run.speed, 77, 0);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_TUNER);
    for (int waits = 0; app->tuner.findings.verdicts[0] == LEVEL_WAITING; waits++) {
        assert_true(waits < 60000);
        SDL_Delay(1);
        driver_wait(TICK);
    }
    assert_int_equal(app->tuner.findings.verdicts[0], LEVEL_BEATABLE);
}

static const char *downloaded;

static void download(const char *name, const char *text)
{
    downloaded = scratch_keep(text_format("%s:%s", name, text));
}

TEST(a_dropped_tuning_is_downloaded_with_its_comments_and_saved_as_a_preset)
{
    scratch_write("in/feel.ini", "[run]\nspeed = 77 # slow\n");
    app = driver_start("", OWN);
    app->ui.host.download = download;
    drop("in/feel.ini");
    click_on(TUNER_SLIDER, KNOB_RUN_SPEED);
    type("10");
    click_on(TUNER_TOOL, TOOL_DOWNLOAD);
    assert_string_equal(downloaded, "feel.ini:[run]\nspeed = 160 # slow\n");
    click_on(TUNER_TOOL, TOOL_SAVE);
    click_on(TUNER_TOOL, TOOL_SAVE);
    assert_contains(scratch_read("user/hangtime/presets/my-feel.ini"), "speed = 160");
    assert_string_equal(scratch_read("tuning.ini"), OWN);
}

TEST(several_maps_are_offered_by_name)
{
    char *paths = heap_string("");
    for (int i = 10; i < 23; i++) {
        scratch_write_map(scratch_keep(text_format("in/%d.tmx", i)), MAP);
        paths = text_format("in/%d.tmx %s", i, scratch_keep(paths));
    }
    app = driver_start("", OWN);
    drop(scratch_keep(paths));
    assert_shown("10.tmx");
    assert_not_shown("21.tmx");
    key_tap(SDL_SCANCODE_UP);
    key_tap(SDL_SCANCODE_UP);
    key_tap(SDL_SCANCODE_RETURN);
    key_tap(SDL_SCANCODE_DOWN);
    key_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->ui.game.file.name, "in/21.tmx");
}

TEST(a_replay_finds_its_map_by_name_and_is_verified)
{
    scratch_write_map("far/away/m.tmx", MAP);
    assert_status(hangtime("check far/away/m.tmx --save far"), 0);
    scratch_write("one/r.replay", scratch_read("far/m.replay"));
    scratch_write_map("two/m.tmx", MAP);
    scratch_write_map("three/m.tmx", "@...G.\n######\n");
    app = driver_start("", OWN);

    drop("one/r.replay");
    assert_contains(toast(), "Drop it with its map");
    drop("two/m.tmx");
    drop("one/r.replay");
    assert_shown("r.replay: verified");
    assert_contains(toast(), "reaches the goal");
    driver_wait(3);
    assert_int_equal(driver_player()->state, PLAYER_FINISHED);

    drop("one/r.replay three/m.tmx");
    assert_contains(toast(), "has changed");
    scratch_write("one/r.replay",
                  scratch_replaced(scratch_read("far/m.replay"), " right", " left"));
    drop("one/r.replay two/m.tmx");
    assert_contains(toast(), "differs from the recording");
}

TEST(what_cannot_be_played_is_named_and_the_game_goes_on)
{
    const char *const CASES[][3] = {{"in/%s.tmx", "<map>\n<oops", "%s.tmx:2"},
                                    {"in/t.ini", "[jump]\nspeed = <b>\n", "t.ini:2"},
                                    {"in/r.replay", "hangtime-replay 99\n", "r.replay:1"},
                                    {"in/l.ini", "[legend]\nsolid = char:X\n", "needs its map"},
                                    {"in/cat.png", "PNG", "Nothing here"}};
    app = driver_start("starter", OWN);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write(CASES[i][0], CASES[i][1]);
        drop(CASES[i][0]);
        assert_shown(CASES[i][2]);
        assert_string_equal(app->ui.game.file.name, "starter");
        assert_int_equal(screens_top_id(&app->screens), SCREEN_PLAY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(
            a_map_is_played_and_checked_with_its_legend_and_tuning_whatever_they_are_called),
        driver_test(a_dropped_tuning_is_downloaded_with_its_comments_and_saved_as_a_preset),
        driver_test(several_maps_are_offered_by_name),
        driver_test(a_replay_finds_its_map_by_name_and_is_verified),
        driver_test(what_cannot_be_played_is_named_and_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
