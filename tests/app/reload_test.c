// What the window shows of a reload.
#include "driver.h"

static bool banner_shows(void)
{
    const uint32_t *picture = driver_picture();
    for (int y = 0; y < PICTURE_HEIGHT / 2; y++) {
        if (picture[(ptrdiff_t)y * PICTURE_WIDTH] == 0xe84f6b) {
            return true;
        }
    }
    return false;
}

TEST(a_banner_shows_for_as_long_as_the_tuning_or_the_level_is_broken)
{
    scratch_write_map("a.tmx", "@\n#\n");
    driver_start("a.tmx", "[world]\ngravity=100\n");
    const char *files[] = {"tuning.ini", "a.tmx"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *good = scratch_read(files[i]);
        scratch_write(files[i], "<map");
        driver_wait(0.25);
        assert_true(banner_shows());
        scratch_write(files[i], good);
        driver_wait(0.25);
        assert_false(banner_shows());
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(a_banner_shows_for_as_long_as_the_tuning_or_the_level_is_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
