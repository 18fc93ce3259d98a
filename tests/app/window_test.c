// Real keys to a real window.
#include "window.h"

TEST(a_person_runs_jumps_retunes_and_quits)
{
    scratch_write("t.ini", "[run]\nspeed=100\n");
    window_play("--config t.ini --record run.replay");
    assert_contains(shell("xdotool search --name Hangtime getwindowgeometry").out, "1280x720");

    xdotool("keydown Right key space");
    wait_until(strstr(window_trace(), ",land\n"));
    assert_near(window_last_row().vx, 100, 0);

    scratch_write("t.ini", "[run]\nspeed=250\n");
    wait_until(window_last_row().vx == 250);
    xdotool("keyup Right key ctrl+q");
    assert_int_equal(window_exit_status(), 0);

    // The recording holds the live change, and repeats the run exactly.
    assert_contains(scratch_read("run.replay"), "\nset run.speed=250\n");
    assert_status(hangtime("replay run.replay --headless"), 0);
}

TEST(a_title_bar_that_would_push_the_window_off_the_desktop_shrinks_it)
{
    assert_status(shell("openbox >/dev/null 2>&1 &"), 0); // it ends with the X server
    wait_until(shell("xdotool get_num_desktops").status == 0);
    window_play("--config /dev/null");
    wait_until(strstr(shell("xdotool search --name Hangtime getwindowgeometry").out, "640x360"));
}

TEST(a_french_keyboard_moves_by_the_same_physical_keys)
{
    assert_status(shell("setxkbmap fr"), 0);
    window_play("--config /dev/null");
    xdotool("keydown 38"); // the X key code of the key to the right of Caps Lock
    wait_until(window_last_row().vx < 0);
}

TEST(with_no_display_it_says_so_and_a_bad_file_is_reported_first)
{
    Ran ran = hangtime("play");
    assert_status(ran, 2);
    assert_contains(ran.err, "no display");

    scratch_write("t.ini", "[world]\ngravity=heavy\n");
    ran = hangtime("play --config t.ini");
    assert_status(ran, 2);
    assert_contains(ran.err, "t.ini:2: world.gravity");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(a_person_runs_jumps_retunes_and_quits),
        window_test(a_title_bar_that_would_push_the_window_off_the_desktop_shrinks_it),
        window_test(a_french_keyboard_moves_by_the_same_physical_keys),
        window_test(with_no_display_it_says_so_and_a_bad_file_is_reported_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
