// Which of Tiled's maps have a top for their walls to reach.
#include "../maps.h"

static bool sky_is_barred(const char *attributes, const char *data)
{
    scratch_write("my.tmx", scratch_keep(text_format(
                                "<map width='2' height='2' tilewidth='16' tileheight='16' %s>"
                                "<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                                "<tile id='0'/></tileset>"
                                "<layer name='solid'><data encoding='csv'>%s</data></layer></map>",
                                attributes, data)));
    load_file("my.tmx", true);
    assert_true(loaded.level.bounds.min.y == 0 && drawn_grid()[1] == '#');
    return outside_is_barred(&loaded.level, box_at(20, -100, 8, 8));
}

TEST(a_wall_goes_on_upward_unless_the_map_is_infinite)
{
    assert_true(sky_is_barred("", "0,1,1,1"));
    assert_false(
        sky_is_barred("infinite='1'", "<chunk x='0' y='0' width='2' height='2'>0,1,1,1</chunk>"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_wall_goes_on_upward_unless_the_map_is_infinite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
