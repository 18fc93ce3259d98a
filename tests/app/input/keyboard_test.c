#include "driver.h"

static App *start_traced(const char *tuning)
{
    static const TuningRequest REQUEST = {.config = "tuning.ini"};
    scratch_write("tuning.ini", tuning);
    return driver_launch((Launch){.request = &REQUEST, .level = "", .trace_path = "trace.csv"});
}

static int jumps_so_far(void)
{
    int count = 0;
    int jumps = 0;
    const Row *rows = trace_rows(scratch_read("trace.csv"), &count);
    for (int i = 0; i < count; i++) {
        jumps += text_starts_with(rows[i].events, "jump");
    }
    return jumps;
}

TEST(each_jump_key_jumps_once_however_long_it_is_held_or_repeated)
{
    const SDL_Scancode keys[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_UP, SDL_SCANCODE_W,
                                 SDL_SCANCODE_Z};
    start_traced("");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        key_down(keys[i]);
        for (int repeat = 0; repeat < 20; repeat++) {
            driver_wait(0.1);
            key_event(SDL_KEYDOWN, (SDL_Keysym){.scancode = keys[i]}, true);
        }
        key_up(keys[i]);
        driver_wait(0.1);
        assert_int_equal(jumps_so_far(), i + 1);
    }
}

TEST(a_tap_between_two_ticks_is_exactly_one_jump)
{
    start_traced("[jump]\nair_jumps=5\n");
    key_tap(SDL_SCANCODE_SPACE);
    driver_wait(2);
    assert_int_equal(jumps_so_far(), 1);
}

TEST(a_tap_in_a_frame_that_runs_no_tick_is_exactly_one_jump)
{
    App *app = start_traced("[jump]\nair_jumps=5\n");
    key_down(SDL_SCANCODE_SPACE);
    key_up(SDL_SCANCODE_SPACE);
    app_update(app, TICK / 10);
    app_update(app, TICK / 10);
    assert_int_equal(app->ui.game.attempt.world.tick, 0);
    driver_wait(2);
    assert_int_equal(jumps_so_far(), 1);
}

TEST(a_release_and_press_between_two_ticks_is_a_second_jump)
{
    start_traced("[jump]\nair_jumps=5\n");
    key_down(SDL_SCANCODE_SPACE);
    driver_wait(0.1);
    key_up(SDL_SCANCODE_SPACE);
    key_down(SDL_SCANCODE_SPACE);
    driver_wait(2);
    assert_int_equal(jumps_so_far(), 2);
}

TEST(a_jump_tapped_just_before_landing_is_a_short_hop)
{
    start_traced("[jump]\nbuffer_time=0.1\nrelease_gravity=4\n");
    key_down(SDL_SCANCODE_SPACE);
    driver_wait(0.58); // of 0.64 s in the air
    key_up(SDL_SCANCODE_SPACE);
    driver_wait(TICK);
    key_tap(SDL_SCANCODE_SPACE);
    driver_wait(0.06);
    double top = 0;
    for (int tick = 0; tick < 60; tick++) {
        driver_wait(TICK);
        top = max_of(top, -body_bottom_centre(&driver_player()->body).y);
    }
    assert_int_equal(jumps_so_far(), 2);
    assert_near(top, 76.8 / 4, 0.2);
}

TEST(a_jump_held_through_a_pause_is_as_high_and_the_key_that_resumes_is_no_jump)
{
    const SDL_Scancode keys[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_W};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        start_traced("[jump]\nrelease_gravity=4\nair_jumps=5\n");
        key_down(keys[i]);
        driver_wait(0.1);
        key_tap(SDL_SCANCODE_ESCAPE);
        driver_wait(1);
        key_tap(SDL_SCANCODE_ESCAPE);
        double top = 0;
        for (int tick = 0; tick < 120; tick++) {
            driver_wait(TICK);
            top = max_of(top, -body_bottom_centre(&driver_player()->body).y);
        }
        assert_near(top, 76.8, 0.1);

        key_up(keys[i]);
        driver_wait(0.1);
        key_tap(SDL_SCANCODE_ESCAPE);
        key_down(SDL_SCANCODE_SPACE);
        driver_wait(1);
        assert_int_equal(jumps_so_far(), 1);
    }
}

TEST(losing_focus_pauses_and_leaves_nothing_held)
{
    App *app = start_traced("");
    key_down(SDL_SCANCODE_RIGHT);
    driver_wait(0.5);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    driver_wait(1);
    assert_int_equal(app->ui.game.attempt.world.tick, 60);

    key_tap(SDL_SCANCODE_ESCAPE);
    driver_wait(1);
    assert_true(app->ui.game.attempt.world.tick > 120);
    assert_near(driver_player()->body.position.x, 75, 1e-9);
}

TEST(on_a_french_layout_the_same_physical_keys_work)
{
    start_traced("");
    key_event(SDL_KEYDOWN, (SDL_Keysym){.scancode = SDL_SCANCODE_A, .sym = SDLK_q}, false);
    key_event(SDL_KEYDOWN, (SDL_Keysym){.scancode = SDL_SCANCODE_W, .sym = SDLK_z}, false);
    driver_wait(0.1);
    assert_near(driver_player()->body.position.x, -15, 1e-9);
    assert_int_equal(jumps_so_far(), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(each_jump_key_jumps_once_however_long_it_is_held_or_repeated),
        driver_test(a_tap_between_two_ticks_is_exactly_one_jump),
        driver_test(a_tap_in_a_frame_that_runs_no_tick_is_exactly_one_jump),
        driver_test(a_release_and_press_between_two_ticks_is_a_second_jump),
        driver_test(a_jump_tapped_just_before_landing_is_a_short_hop),
        driver_test(a_jump_held_through_a_pause_is_as_high_and_the_key_that_resumes_is_no_jump),
        driver_test(losing_focus_pauses_and_leaves_nothing_held),
        driver_test(on_a_french_layout_the_same_physical_keys_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
