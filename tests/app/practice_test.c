// What the practice course shows, through the real app loop.
#include "driver.h"

#define TUNING "[run]\nspeed = 120\n[jump]\nspeed = 300\ncoyote_time = 0.1\n"

static int count_of(SDL_Color colour, SDL_Rect area)
{
    const uint32_t *pixels = driver_picture();
    uint32_t wanted = (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            count += pixels[y * PICTURE_WIDTH + x] == wanted;
        }
    }
    return count;
}

static SDL_Rect round_about(const App *app, Vec point)
{
    return view_rect_round(&app->ui.scene.camera.view, point, vec(28, 28));
}

TEST(the_title_opens_it_with_the_tuner)
{
    App *app = driver_start(NULL, TUNING);
    for (int i = 0; i < 3; i++) {
        key_tap(SDL_SCANCODE_DOWN);
    }
    key_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->ui.game.file.name, PRACTICE_LEVEL);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_TUNER);
    assert_true(app->ui.game.tuner_open);
}

TEST(a_ruler_is_drawn_with_its_words)
{
    App *app = driver_start(PRACTICE_LEVEL, TUNING);
    driver_wait(3);
    int with_rulers = count_of(CREAM, WHOLE_PICTURE);
    app->ui.game.file.ruler_count = 0;
    assert_true(with_rulers > count_of(CREAM, WHOLE_PICTURE) + 500);
}

TEST(a_callout_is_shown_and_then_goes)
{
    driver_start(PRACTICE_LEVEL, TUNING);
    driver_wait(3);
    int before = count_of(MINT, WHOLE_PICTURE);
    key_down(SDL_SCANCODE_RIGHT);
    while (player_grounded(driver_player())) {
        driver_wait(TICK);
    }
    key_up(SDL_SCANCODE_RIGHT);
    key_tap(SDL_SCANCODE_SPACE);
    assert_true(count_of(MINT, WHOLE_PICTURE) > before + 300);
    driver_wait(3);
    assert_true(count_of(MINT, WHOLE_PICTURE) < before + 50);
}

TEST(the_saved_tunings_ghost_is_labelled)
{
    App *app = driver_start(PRACTICE_LEVEL, TUNING);
    Game *game = &app->ui.game;
    driver_wait(3);
    tuning_set(&tuning_files_active(&game->tunings)->current, tuning_find("run.speed"), 20);
    key_down(SDL_SCANCODE_RIGHT);
    driver_wait(0.5);
    SDL_Rect area = round_about(app, game->saved_ghost.world.player.body.position);
    int with_ghost = count_of(SKY, area);
    game->saved_ghost.running = false;
    assert_true(with_ghost > count_of(SKY, area) + 30);
}

TEST(beside_the_tuner_the_dial_leaves_the_fish_counter_whole)
{
    driver_start("rooms/1-3-late-float", TUNING);
    key_tap(SDL_SCANCODE_TAB);
    driver_wait(3);
    assert_shown("0/1");
    assert_shown("hold Shift or X");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(the_title_opens_it_with_the_tuner),
        driver_test(a_ruler_is_drawn_with_its_words),
        driver_test(a_callout_is_shown_and_then_goes),
        driver_test(the_saved_tunings_ghost_is_labelled),
        driver_test(beside_the_tuner_the_dial_leaves_the_fish_counter_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
