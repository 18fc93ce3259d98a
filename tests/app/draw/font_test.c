// Text that has to be shortened.
#include "draw/font.h"
#include "driver.h"

TEST(a_line_is_never_shortened_in_the_middle_of_a_number)
{
    const Canvas *canvas = &driver_start("", "")->ui.canvas;
    const char *text = "speed 11000 px/s";
    int without = font_measure(canvas, (Pen){0}, "speed …").x;
    int whole = font_measure(canvas, (Pen){0}, "speed 11000…").x;
    for (int wrap = without + 1; wrap < whole; wrap++) {
        Pen pen = {.wrap = wrap, .most_lines = 1};
        assert_int_equal(font_measure(canvas, pen, text).x, without);
    }
    assert_int_equal(font_measure(canvas, (Pen){.wrap = whole + 1, .most_lines = 1}, text).x,
                     whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(a_line_is_never_shortened_in_the_middle_of_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
