// The rooms and the campaign through the real app loop, from title to ending, by the inputs that
// `check` finds. It brings the tuning that the campaign was designed for.
#include "driver.h"
#include "play/rooms.h"
#include "replay_file.h"

#define TUNING HANGTIME_SOURCE "/tests/fixtures/v1/tuning.ini"

static void press_changes(Input before, Input after)
{
    static const SDL_Scancode KEYS[BUTTON_COUNT] = {SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT,
                                                    SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,
                                                    SDL_SCANCODE_SPACE, SDL_SCANCODE_X};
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
        &inputs,
        scratch_keep(text_format("routes/%s.replay", path_file_name(app->ui.game.file.name))),
        &problems));
    assert_int_equal(app->ui.game.attempt.world.tick, 0);
    app->ui.game.awaits_input = false; // a route may begin by waiting
    Input held = 0;
    for (int64_t tick = 0; tick <= script_ticks(&inputs.script); tick++) {
        press_changes(held, script_input(&inputs.script, tick));
        held = script_input(&inputs.script, tick);
        app_update(app, TICK);
        if (tick % 120 == 0) {
            app_draw(app);
        }
    }
    press_changes(held, 0);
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

TEST(the_rooms_play_from_title_to_ending)
{
    assert_status(hangtime("check rooms --config '" TUNING "' --save routes"), 0);
    App *app = driver_launch((Launch){.request = &(TuningRequest){.config = TUNING}});
    const Names *rooms = &app->ui.game.rooms;
    confirm(app);
    for (int i = rooms_next(rooms, -1); i < rooms->count; i = rooms_next(rooms, i)) {
        assert_int_equal(screens_top_id(&app->screens), SCREEN_PLAY);
        assert_string_equal(app->ui.game.file.name, rooms->items[i]);
        play_route(app);
        assert_true(app->ui.game.result.counts && game_is_over(&app->ui.game));
        driver_wait(1);
    }
    assert_int_equal(screens_top_id(&app->screens), SCREEN_ENDING);
    assert_true(app->ui.game.saves.progress.count >= 24);
}

TEST(the_campaign_plays_from_its_first_level_to_the_ending)
{
    assert_status(hangtime("check --config '" TUNING "' --save routes"), 0);
    App *app = driver_launch((Launch){.request = &(TuningRequest){.config = TUNING}});
    screens_obey(&app->screens, PLAY(app->ui.game.campaign.items[0]));
    assert_true(app->ui.game.campaign.count >= 12);
    for (int i = 0; i < app->ui.game.campaign.count; i++) {
        assert_string_equal(app->ui.game.file.name, app->ui.game.campaign.items[i]);
        play_route(app);
        driver_wait(1);
        assert_int_equal(screens_top_id(&app->screens), SCREEN_RESULTS);
        assert_true(app->ui.game.result.counts);
        confirm(app);
    }
    driver_wait(4);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_ENDING);
    assert_int_equal(app->ui.game.saves.progress.count, app->ui.game.campaign.count);
    confirm(app);
    assert_int_equal(screens_top_id(&app->screens), SCREEN_LEVELS);
    app_draw(app);
}

TEST(no_level_is_won_by_holding_right)
{
    scratch_write("right.txt", "12000 right\n");
    Names levels = folders_levels(scratch_folders(), "campaign");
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
        driver_test(the_rooms_play_from_title_to_ending),
        driver_test(the_campaign_plays_from_its_first_level_to_the_ending),
        driver_test(no_level_is_won_by_holding_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
