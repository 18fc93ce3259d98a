// The tuner's panel, by real mouse and key events in a real window.
#include "tuner/layout.h"
#include "window.h"

// The window fills the screen, at two pixels to each of the picture's.
static void point_at(SDL_Rect rect, double across)
{
    xdotool(scratch_keep(text_format("mousemove %d %d", 2 * (rect.x + (int)(across * rect.w)),
                                     2 * rect.y + rect.h)));
}

// As it is on the page of keys, which is the same in any level.
static Widget widget_of(int kind, int index)
{
    static Tuner tuner = {PAGE_KEYS};
    static Ui ui;
    ui.tuner = &tuner;
    ui.picture = WHOLE_PICTURE;
    TunerLayout layout;
    tuner_lay_out(&layout, &ui);
    return *widgets_find(&layout.widgets, (WidgetId){kind, index});
}

static Widget slider_of(const char *key)
{
    return widget_of(TUNER_SLIDER, knob_of_key(tuning_find(key)));
}

TEST(a_value_is_dragged_typed_and_nudged_and_saved_while_the_cat_stays_playable)
{
    scratch_write("t.ini", "[world]\r\ngravity = 1000 # g\r\n[jump]\r\nspeed = 400\r\n");
    window_play("--config t.ini");
    xdotool("key Tab u");

    SDL_Rect slider = slider_of("world.gravity").track;
    point_at(slider, 0.1);
    xdotool("mousedown 1");
    point_at(slider, 0.5);
    xdotool("mouseup 1");

    point_at(slider_of("jump.speed").rect, 0.9);
    xdotool("click 1");
    xdotool("type 321");
    point_at(widget_of(TUNER_TOOL, TOOL_SAVE).rect, 0.5);
    xdotool("click 1");
    wait_until(strstr(scratch_read("t.ini"), "speed = 321"));
    assert_string_equal(scratch_read("t.ini"),
                        "[world]\r\ngravity = 3000 # g\r\n[jump]\r\nspeed = 321\r\n");

    xdotool("key space");
    wait_until(strstr(window_trace(), ",-296.000000,0,jump")); // 321, less a tick of 3000

    point_at(slider_of("jump.speed").rect, 0.1);
    xdotool("click 1 key l key ctrl+s");
    wait_until(strstr(scratch_read("t.ini"), "speed = 330"));
    xdotool("key ctrl+q");
    assert_int_equal(window_exit_status(), 0);
}

// By X11's key codes, which are places: 23 is Tab, 30 U, 10 to 13 digits, 39 S and 24 Q.
TEST(a_value_is_typed_and_saved_under_layouts_with_no_latin_letters)
{
    const char *layouts[] = {"ru", "gr", "il"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        scratch_write("t.ini", "[world]\ngravity = 1000\n");
        xdotool("key Shift_L"); // the server's first fake key would undo the layout
        assert_status(shell("setxkbmap %s", layouts[i]), 0);
        window_play("--config t.ini");
        xdotool("key 23 30 10 11 12 13 Return ctrl+39");
        wait_until(strstr(scratch_read("t.ini"), "gravity = 1234\n"));
        xdotool("key ctrl+24");
        assert_int_equal(window_exit_status(), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(a_value_is_dragged_typed_and_nudged_and_saved_while_the_cat_stays_playable),
        window_test(a_value_is_typed_and_saved_under_layouts_with_no_latin_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
