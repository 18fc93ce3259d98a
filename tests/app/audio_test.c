#include "driver.h"

static App *start_with_sound(const char *driver, int music_percent)
{
    setenv("SDL_AUDIODRIVER", driver, true);
    setenv("SDL_DISKAUDIOFILE", "sound.raw", true);
    App *app = driver_start("", "");
    app->ui.game.saves.options.music_percent = music_percent;
    app_open_devices(app);
    return app;
}

// The file is read through the shell, because on Windows SDL lets nobody else open it.
static long bytes_written(void)
{
    return strtol(shell("wc -c <sound.raw").out, NULL, 10);
}

// Waits until the mixer has written this much more, and returns the loudest sample in it.
static int loudest_of_next(long samples)
{
    long start = bytes_written();
    for (int waits = 0; bytes_written() < start + 2 * samples; waits++) {
        assert_true(waits < 1200);
        SDL_Delay(50);
    }
    Ran ran = shell("od -An -v -td2 -w2 -j%ld -N%ld sound.raw | tr -d - | sort -n | tail -1", start,
                    2 * samples);
    assert_string_equal(ran.err, "");
    return (int)strtol(ran.out, NULL, 10);
}

static int loudest_so_far(void)
{
    return (int)strtol(shell("od -An -v -td2 -w2 sound.raw | sort -n | tail -1").out, NULL, 10);
}

TEST(a_jump_makes_a_sound_and_standing_makes_none)
{
    start_with_sound("disk", 0);
    driver_wait(0.5);
    assert_int_equal(loudest_of_next(20000), 0);
    key_tap(SDL_SCANCODE_SPACE);
    loudest_of_next(30000);
    assert_true(loudest_so_far() > 1000);
}

TEST(music_plays)
{
    start_with_sound("disk", 100);
    assert_true(loudest_of_next(60000) > 300);
}

TEST(with_no_sound_device_the_game_runs_silent)
{
    App *app = start_with_sound("no-such-driver", 100);
    key_tap(SDL_SCANCODE_SPACE);
    assert_false(app->ui.audio.open);
    assert_false(player_grounded(driver_player()));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(a_jump_makes_a_sound_and_standing_makes_none),
        driver_test(music_plays),
        driver_test(with_no_sound_device_the_game_runs_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
