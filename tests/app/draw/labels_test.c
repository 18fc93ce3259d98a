// Words over the game cover neither each other nor the cat. A text is found only if it is whole.
#include "draw/labels.h"
#include "driver.h"
#include "host.h"
#include "input/prompts.h"
#include "program.h"
#include "tuning/tuning_edit.h"

#define ROOM "rooms/1-1-moon-step"
#define TOAST "A toast that is wide enough to lie over most of the game's part of the picture"

static void assert_clear_of_cat(const App *app, const char *text)
{
    SDL_Rect words = driver_find_text(text);
    SDL_Rect cat = view_rect(&app->ui.scene.camera.view, body_box(&driver_player()->body));
    if (SDL_RectEmpty(&words) || SDL_HasIntersection(&words, &cat)) {
        fail_msg("'%s' is %s", text, words.w ? "over the cat" : "covered");
    }
}

TEST(a_label_takes_the_nearest_free_place_in_an_area_of_any_size)
{
    const Canvas *canvas = &driver_start("", "")->ui.canvas;
    for (int height = 70; height <= 300; height += 115) {
        SDL_Rect area = {10, 20, 100, height};
        SDL_Rect wanted = {500, 500, 40, 20};
        labels_clear(canvas);
        for (int i = 0; i < 3; i++) {
            SDL_Rect placed = labels_place(canvas, wanted, area);
            assert_int_equal(placed.x, 70);
            assert_int_equal(placed.y, height - 22 * i);
        }
        labels_reserve(canvas, area);
        assert_int_equal(labels_place(canvas, wanted, area).y, height);
    }
}

TEST(a_toast_leaves_the_hint_and_a_sign_whole_and_keeps_still_as_the_hint_fades)
{
    App *app = driver_start(ROOM, "");
    driver_wait(0.5);
    toast_show(&app->ui.game.toast, TONE_PLAIN, "Reloaded");
    assert_shown("Hold Shift for half the gravity.");
    assert_shown("Keep holding both!");
    int y = driver_find_text("Reloaded").y;
    key_down(SDL_SCANCODE_LEFT);
    for (int jump = 0; jump < 20; jump++) {
        key_tap(SDL_SCANCODE_SPACE);
        driver_wait(0.1);
    }
    toast_show(&app->ui.game.toast, TONE_PLAIN, "Reloaded");
    assert_not_shown("Hold Shift for half the gravity.");
    assert_true(y > 0 && driver_find_text("Reloaded").y == y);
}

TEST(every_room_opens_with_its_hint_whole_which_later_gives_way_to_a_sign)
{
    App *app = driver_start(ROOM, "");
    Game *game = &app->ui.game;
    for (int room = 0; room < game->rooms.count; room++) {
        screens_obey(&app->screens, PLAY(game->rooms.items[room]));
        driver_wait(0.4);
        for (int toggles = 0; *game->file.hint && toggles < 2; toggles++) {
            game->saves.options.bend_toggles = toggles;
            assert_clear_of_cat(app, prompt_fill(&app->ui.controls, game->file.hint).text);
        }
    }
    screens_obey(&app->screens, PLAY("rooms/1-4-balloon"));
    Vec sign = box_centre(game->file.signs[0].box);
    assert_true(
        attempt_move_player(&game->attempt, &game->file.level, game_tuning(game), sign, sign));
    driver_wait(1);
    int head = view_rect(&app->ui.scene.camera.view, body_box(&driver_player()->body)).y;
    assert_true(driver_find_text("Straight up from here.").y > head);
    assert_shown("above the thorns.");
}

TEST(a_toast_leaves_a_cat_on_the_lowest_row_in_sight)
{
    scratch_write_map("low.tmx", "....@....\n#########\n");
    App *app = driver_start("low.tmx", "");
    driver_wait(0.5);
    toast_show(&app->ui.game.toast, TONE_PLAIN, "One\n" TOAST "\nThree");
    assert_clear_of_cat(app, TOAST);
    assert_clear_of_cat(app, "One");
}

TEST(a_replays_label_leaves_the_dial_whole)
{
    assert_status(hangtime("check " ROOM " --save routes"), 0);
    Names dropped = {0};
    Names routes = path_list("routes", ".replay");
    names_add(&dropped, scratch_keep(text_format("routes/%s.replay", routes.items[0])));
    App *app = driver_start("", "");
    screens_obey(&app->screens, ui_open_dropped(&app->ui, &dropped));
    names_free(&routes);
    names_free(&dropped);
    driver_wait(0.6);
    assert_shown("Replay.   R starts again");
    assert_shown("verified");
    assert_shown("Moon step");
    assert_shown("wall jump speed");
}

TEST(a_banner_leaves_the_counters_the_dial_and_the_title_whole)
{
    driver_start(ROOM, "");
    scratch_write("tuning.ini", "one\ntwo\n");
    driver_wait(1);
    const char *const TEXTS[] = {"was not reloaded", "0/1", "hold Shift or X", "Moon Step"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_shown(TEXTS[i]);
    }
}

TEST(on_the_practice_course_every_label_has_its_own_place)
{
    App *app = driver_start(PRACTICE_LEVEL, "[run]\nspeed = 120\n");
    Game *game = &app->ui.game;
    key_tap(SDL_SCANCODE_TAB);
    edit_set(game, tuning_find("run.speed"), 40);
    key_down(SDL_SCANCODE_RIGHT);
    driver_wait(0.5);
    key_up(SDL_SCANCODE_RIGHT);
    toast_show(&game->toast, TONE_PLAIN, "A toast");
    const char *const CALLOUTS[] = {"The first callout, a long one", "The second callout, as long"};
    for (int above = -100; above <= 100; above += 20) {
        for (int i = 0; i < COUNT_OF(CALLOUTS); i++) {
            Callout *callout = &game->assists.callouts[i];
            *callout = (Callout){"", vec_add(driver_player()->body.position, vec(30, -above)), 2};
            SDL_strlcpy(callout->text, CALLOUTS[i], sizeof callout->text);
        }
        assert_clear_of_cat(app, CALLOUTS[0]);
        assert_clear_of_cat(app, CALLOUTS[1]);
        assert_clear_of_cat(app, "A toast");
        assert_clear_of_cat(app, "tiles high");
        assert_clear_of_cat(app, "tiles in");
        assert_shown("2 tiles, 32 px");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(a_label_takes_the_nearest_free_place_in_an_area_of_any_size),
        driver_test(a_toast_leaves_the_hint_and_a_sign_whole_and_keeps_still_as_the_hint_fades),
        driver_test(every_room_opens_with_its_hint_whole_which_later_gives_way_to_a_sign),
        driver_test(a_toast_leaves_a_cat_on_the_lowest_row_in_sight),
        driver_test(a_replays_label_leaves_the_dial_whole),
        driver_test(a_banner_leaves_the_counters_the_dial_and_the_title_whole),
        driver_test(on_the_practice_course_every_label_has_its_own_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
