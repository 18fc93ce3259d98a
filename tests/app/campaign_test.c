// The whole campaign through the real app loop, from title to ending, by the inputs that `check`
// finds. It brings the tuning that the campaign was designed for.
#include "game.h"
#include "replay_file.h"

#define TUNING HANGTIME_SOURCE "/tests/fixtures/v1/tuning.ini"

static void press_changes(Input before, Input after)
{
    static const SDL_Scancode KEYS[BUTTON_COUNT] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
                                                    SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                                                    SDL_SCANCODE_SPACE};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if ((before ^ after) & (1 << button)) {
            (after & (1 << button) ? key_down : key_up)(KEYS[button]);
        }
    }
}

static void play_route(App *app)
{
    Problems problems = {0};
    Replay inputs;
    assert_true(inputs_load(
        &inputs, scratch_keep(text_format("routes/%s.replay", path_file_name(app->play.file.name))),
        &problems));
    assert_int_equal(app->play.attempt.world.tick, 0);
    Input held = 0;
    for (int64_t tick = 0; tick <= script_ticks(&inputs.script); tick++) {
        press_changes(held, script_input(&inputs.script, tick));
        held = script_input(&inputs.script, tick);
        app_update(app, TICK);
        if (tick % 120 == 0) {
            app_draw(app);
        }
    }
    replay_free(&inputs);
}

// With no time passing, so that the level that it starts is still at its first tick.
static void confirm(App *app)
{
    app_draw(app);
    key_down(SDL_SCANCODE_RETURN);
    key_up(SDL_SCANCODE_RETURN);
    app_update(app, 0);
}

TEST(the_campaign_plays_from_title_to_ending)
{
    assert_status(hangtime("check --config '" TUNING "' --save routes"), 0);
    App *app = game_launch((Launch){.request = &(TuningRequest){.config = TUNING}});
    assert_ptr_equal(menus_top(&app->menus), &TITLE_SCREEN);
    assert_true(app->campaign.count >= 12);
    for (int i = 0; i < app->campaign.count; i++) {
        confirm(app);
        assert_string_equal(app->play.file.name, app->campaign.items[i]);
        play_route(app);
        game_wait(1);
        assert_ptr_equal(menus_top(&app->menus), &RESULTS_SCREEN);
        assert_true(app->play.result.counts);
    }
    confirm(app);
    assert_ptr_equal(menus_top(&app->menus), &ENDING_SCREEN);
    assert_int_equal(app->saves.progress.count, app->campaign.count);
    confirm(app);
    assert_ptr_equal(menus_top(&app->menus), &LEVELS_SCREEN);
    app_draw(app);
}

TEST(no_level_is_won_by_holding_right)
{
    scratch_write("right.txt", "12000 right\n");
    Names levels = folders_levels(scratch_places(), "campaign");
    for (int i = 0; i < levels.count; i++) {
        Ran ran = hangtime("simulate %s --config '" TUNING "' --input right.txt", levels.items[i]);
        assert_contains(ran.out, "\n12000,");
        assert_string_equal(ran.err, "");
    }
    names_free(&levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(the_campaign_plays_from_title_to_ending),
        game_test(no_level_is_won_by_holding_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
