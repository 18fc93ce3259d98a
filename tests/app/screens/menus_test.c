// The menus by mouse, aimed at the words and arrows that are on the screen.
#include "driver.h"
#include "input/prompts.h"
#include "screens/menu.h"

static App *app;
static const Options *options;

static void open_menu(const char *level, ScreenId id)
{
    app = driver_launch((Launch){.level = level});
    options = &app->ui.game.saves.options;
    screens_obey(&app->screens, OPEN(id));
}

static ScreenId top(void)
{
    return screens_top_id(&app->screens);
}

static SDL_Point click_text(const char *text)
{
    SDL_Point at = middle_of_rect(driver_find_text(text));
    click_at(at, 1);
    return at;
}

TEST(the_arrows_of_a_value_step_it_their_own_way_and_stop_at_its_ends)
{
    open_menu(NULL, SCREEN_OPTIONS);
    int music = options->music_percent;
    SDL_Point less = click_text("←"); // the first is the music's
    assert_int_equal(options->music_percent, music - 10);
    click_at(less, 2);
    assert_int_equal(options->music_percent, music - 20);
    for (int i = 0; i < 11; i++) {
        click_text("→");
    }
    assert_int_equal(options->music_percent, 100);

    SDL_Point speed = click_text("Game speed");
    assert_int_equal(options->speed_percent, 100);
    click_at((SDL_Point){less.x, speed.y}, 1);
    assert_int_equal(options->speed_percent, 90);
    click_text("Screen shake");
    assert_false(options->shake);
}

TEST(the_second_click_of_a_double_one_does_nothing_on_the_next_screen)
{
    open_menu("starter", SCREEN_PAUSE);
    Options before = *options;
    SDL_Point at = click_text("Options");
    for (int y = -30; y <= 30; y += 10) { // whichever row it lands on
        click_at((SDL_Point){at.x + 40, at.y + y}, 2);
    }
    assert_int_equal(top(), SCREEN_OPTIONS);
    assert_memory_equal(options, &before, sizeof before);

    at = click_text("Back");
    for (int y = -100; y <= 0; y += 10) {
        click_at((SDL_Point){at.x, at.y + y}, 2);
    }
    assert_int_equal(top(), SCREEN_PAUSE);
    assert_false(app->screens.quitting);
    click_text("Resume");
    assert_int_equal(top(), SCREEN_PLAY);
}

TEST(the_mouse_turns_the_pages_of_levels_and_goes_back)
{
    open_menu(NULL, SCREEN_LEVELS);
    click_text("Chapter 2");
    assert_int_equal(app->ui.levels.levels[menu_selected(&app->ui)].page, 1);
    screens_handle(&app->screens, (Action){ACTION_SCROLL, 1});
    assert_int_equal(app->ui.levels.levels[menu_selected(&app->ui)].page, 2);
    click_text("← Back");
    assert_int_equal(top(), SCREEN_TITLE);
}

TEST(the_arrows_go_through_the_levels_by_cards_and_by_columns)
{
    open_menu(NULL, SCREEN_LEVELS);
    const CatalogueLevel *levels = app->ui.levels.levels;
    key_tap(SDL_SCANCODE_RIGHT);
    key_tap(SDL_SCANCODE_DOWN);
    assert_int_equal(menu_selected(&app->ui), 5);
    key_tap(SDL_SCANCODE_DOWN);
    assert_int_equal(levels[menu_selected(&app->ui)].page, 1);
    assert_int_equal(levels[menu_selected(&app->ui)].slot, 1);
    key_tap(SDL_SCANCODE_LEFT);
    key_tap(SDL_SCANCODE_LEFT);
    assert_int_equal(levels[menu_selected(&app->ui)].page, 0);
}

#define assert_keys(written, shown)                                                                \
    assert_string_equal(prompt_fill(&app->ui.controls, written).text, shown)

TEST(a_second_key_is_changed_and_cleared_and_stays_so)
{
    open_menu(NULL, SCREEN_KEYS);
    key_tap(SDL_SCANCODE_RIGHT);
    key_tap(SDL_SCANCODE_RETURN);
    key_tap(SDL_SCANCODE_Q);
    assert_keys("{keys:left}", "← or Q");
    int clear_x = middle_of_rect(driver_find_text("✗")).x;
    click_at((SDL_Point){clear_x, middle_of_rect(driver_find_text("Jump")).y}, 1);
    click_at((SDL_Point){clear_x, middle_of_rect(driver_find_text("Bend the law")).y}, 1);

    open_menu(NULL, SCREEN_KEYS);
    assert_keys("{keys:left}, {keys:jump}, {keys:bend}", "← or Q, Space, Shift");
}

TEST(a_second_key_leaves_no_action_without_a_key)
{
    open_menu(NULL, SCREEN_KEYS);
    click_text("none"); // Restart's second key
    key_tap(SDL_SCANCODE_Z);
    assert_keys("{keys:restart}, {keys:jump}", "R or Z, Space");
    key_tap(SDL_SCANCODE_UP);
    key_tap(SDL_SCANCODE_RETURN);
    key_tap(SDL_SCANCODE_SPACE);
    assert_keys("{keys:jump}", "Space");
    assert_contains(app->ui.game.toast.text, "Space is the only key for Jump");
}

TEST(a_click_stops_the_wait_for_a_key)
{
    open_menu(NULL, SCREEN_KEYS);
    SDL_Point at = click_text("Jump");
    click_at(at, 2);
    assert_int_equal(screens_input_mode(&app->screens), INPUT_BINDING);
    click_at(at, 1);
    assert_int_equal(screens_input_mode(&app->screens), INPUT_MENU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(the_arrows_of_a_value_step_it_their_own_way_and_stop_at_its_ends),
        driver_test(the_second_click_of_a_double_one_does_nothing_on_the_next_screen),
        driver_test(the_mouse_turns_the_pages_of_levels_and_goes_back),
        driver_test(the_arrows_go_through_the_levels_by_cards_and_by_columns),
        driver_test(a_second_key_is_changed_and_cleared_and_stays_so),
        driver_test(a_second_key_leaves_no_action_without_a_key),
        driver_test(a_click_stops_the_wait_for_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
