// Signs, hints and the dial, whether the bend button is held or toggles.
#include "driver.h"
#include "input/prompts.h"

TEST(a_text_can_have_a_wording_for_each_setting)
{
    // As written, if the button is held, and if it toggles.
    const char *const CASES[][3] = {
        {"{bend:Hold|Press} {key:bend}.", "Hold Shift.", "Press Shift."},
        {"{bend:Let go of {key:bend}|Tap {key:bend} again}", "Let go of Shift", "Tap Shift again"},
        {"a{bend:|b}c{bend:%s|}", "ac%s", "abc"},
        {"{bend:one} or|other}", "{bend:one} or|other}", "{bend:one} or|other}"},
        {"{bend:never|closed", "{bend:never|closed", "{bend:never|closed"}};
    App *app = driver_start("", "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int toggles = 0; toggles < 2; toggles++) {
            app->ui.game.saves.options.bend_toggles = toggles;
            assert_string_equal(prompt_fill(&app->ui.controls, CASES[i][0]).text,
                                CASES[i][1 + toggles]);
        }
    }
}

TEST(a_wording_that_is_too_long_is_cut_short)
{
    App *app = driver_start("", "");
    const char *text = scratch_keep(text_format("{bend:%05000d|}{bend:1|}", 0));
    Prompt prompt = prompt_fill(&app->ui.controls, text);
    assert_in_range(strspn(prompt.text, "0"), 1000, sizeof prompt.text - 1);
    assert_null(strchr(prompt.text, '1'));
}

static void check_fits_a_toggle(const App *app, const char *written)
{
    const char *const WRONG[] = {"old Shift", "et go", "held", "holding both", "{"};
    Prompt shown = prompt_fill(&app->ui.controls, written);
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        if (strstr(shown.text, WRONG[i])) {
            fail_msg("%s says: %s", app->ui.game.file.name, shown.text);
        }
    }
}

TEST(no_room_says_to_hold_or_let_go_of_a_toggle)
{
    App *app = driver_start("rooms/1-1-moon-step", "");
    Game *game = &app->ui.game;
    driver_wait(0.5);
    assert_shown("Hold Shift for half the gravity.");
    game->saves.options.bend_toggles = true;
    assert_shown("Press Shift for half the gravity.");
    assert_shown("Keep holding Space!");
    assert_shown("press Shift or X");
    for (int room = 0; room < game->rooms.count; room++) {
        assert_true(game_start_level(game, game->rooms.items[room]));
        check_fits_a_toggle(app, game->file.hint);
        for (int i = 0; i < game->file.sign_count; i++) {
            check_fits_a_toggle(app, game->file.signs[i].text);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(a_text_can_have_a_wording_for_each_setting),
        driver_test(a_wording_that_is_too_long_is_cut_short),
        driver_test(no_room_says_to_hold_or_let_go_of_a_toggle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
