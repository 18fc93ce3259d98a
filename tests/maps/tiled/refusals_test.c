// What would play wrongly is refused, with its file, its line and the remedy.
#include "../maps.h"

static const char *start_messages(const char *map, bool should_start)
{
    load(map);
    Problems problems = {0};
    Tuning tuning = tuning_defaults();
    assert_int_equal(level_file_playable(&loaded, &tuning, &problems), should_start);
    return scratch_messages(&problems);
}

TEST(other_orientations_are_refused_by_name)
{
    static const char *const NAMES[] = {"isometric", "staggered", "hexagonal", "oblique"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *map = scratch_keep(text_format("\n<map orientation='%s'/>", NAMES[i]));
        assert_string_equal(
            refusal(map),
            scratch_keep(text_format("my.tmx:2: %s maps are not supported; set Orientation to "
                                     "Orthogonal in Tiled's Map Properties\n",
                                     NAMES[i])));
    }
}

TEST(a_missing_file_is_reported_where_it_is_named)
{
    assert_string_equal(
        refusal(MAP("<tileset source='sets/gone.tsx'/>" LAYER("", "1,1,1,1,1,1,1,1"))),
        "my.tmx:2: the tileset sets/gone.tsx is missing; put it there, or open the map in Tiled "
        "and locate it\n");
    scratch_write("sets/b.tsx",
                  "<tileset tilewidth='8' tileheight='8'>\n\n<image source='a.png'/></tileset>");
    assert_contains(
        load_text(MAP("<tileset source='sets/b.tsx'/>" OBJECTS("<object gid='1'/>")), true),
        "sets/b.tsx:3: warning: the image sets/a.png is missing");
    assert_contains(load_text(MAP("<imagelayer><image source='sky.png'/></imagelayer>"), true),
                    "my.tmx:2: warning: the image sky.png is missing");
    assert_contains(refusal(MAP(OBJECTS("<object template='gone.tx'/>"))),
                    "my.tmx:2: the template gone.tx is missing");
}

TEST(an_image_inside_the_map_is_refused)
{
    assert_contains(
        refusal(MAP("<imagelayer><image><data>AAAA</data></image></imagelayer>")),
        "my.tmx:2: an image stored inside the map is not supported; save it as a PNG file");
}

TEST(a_tile_of_no_tileset_is_refused_with_its_cell)
{
    assert_string_equal(refusal(MAP(TILESET LAYER("", "0,0,0,0,0,0,9,0"))),
                        "my.tmx:2: tile 9 at column 2, row 1 is in none of the map's tilesets; "
                        "erase it, or save its tileset again in Tiled\n");
    assert_contains(refusal(MAP(OBJECTS("<object gid='3'/>"))), "my.tmx:2: tile 3 is in none");
}

TEST(a_file_that_is_not_a_whole_map_is_refused)
{
    assert_contains(refusal(""), "my.tmx:1: not valid XML");
    assert_contains(refusal("<map>\n<layer>\n<da"), "my.tmx:3: not valid XML");
    assert_contains(refusal("<map name='caf\xE9'/>"), "my.tmx:1: not valid XML");
    assert_contains(refusal("<tileset/>"), "my.tmx:1: expected a Tiled <map>, not <tileset>");
    assert_contains(refusal(MAP("<tileset source='my.tmx'/>")), "expected a Tiled <tileset>");
    assert_contains(refusal("<map/>"),
                    "my.tmx:1: the map needs a width, height, tilewidth and tileheight");
    assert_contains(refusal(MAP("<tileset><image source='a.png'/></tileset>")),
                    "my.tmx:2: the tileset needs a tilewidth");
}

TEST(a_bad_attribute_is_quoted)
{
    assert_contains(refusal(MAP("<layer opacity='nan'/>")),
                    "my.tmx:2: <layer> opacity must be a number from 0 to 1, not 'nan'");
    assert_contains(refusal(MAP("<layer tintcolor='red'/>")),
                    "my.tmx:2: tintcolor must be #RRGGBB or #AARRGGBB, not 'red'");
    assert_contains(refusal(MAP(OBJECTS("<object><polyline points='0,0 5'/></object>"))),
                    "my.tmx:2: points must be");
}

TEST(a_map_needs_exactly_one_spawn_to_be_played)
{
    assert_contains(start_messages(MAP(""), false),
                    "my.tmx:1: the map has no spawn; add a point object");
    assert_string_equal(refusal(MAP(OBJECTS("<object type='spawn'/>\n<object type='spawn'/>"))),
                        "my.tmx:3: there is another spawn on line 2; delete one of them\n");
}

TEST(a_walker_in_a_wall_is_a_warning)
{
    const char *map = MAP(TILESET LAYER("", "0,0,0,0,2,2,2,2") OBJECTS(
        "<object type='spawn' x='24' y='16'/><object type='walker' x='40' y='30'/>"));
    assert_contains(start_messages(map, true),
                    "warning: the walker at x 40, y 30 starts inside a wall");
}

#define GAPPY                                                                                      \
    "<tileset tilewidth='8' tileheight='8'><tile id='0'><image source='a.png'/></tile><tile "      \
    "id='1'><image source='gone.png'/></tile>"                                                     \
    "<tile id='2'><image source='a.png'/><animation><frame tileid='1' "                            \
    "duration='9'/></animation></tile></tileset>"

TEST(a_missing_image_of_a_tile_matters_only_if_the_tile_or_its_animation_is_used)
{
    load(MAP(GAPPY LAYER("", "1,0,0,0,0,0,0,0")));
    assert_contains(load_text(MAP(GAPPY LAYER("", "1,0,0,2,0,0,0,0")), true),
                    "gone.png is missing");
    assert_contains(load_text(MAP(GAPPY OBJECTS("<object gid='3'/>")), true),
                    "gone.png is missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(other_orientations_are_refused_by_name),
        map_test(a_missing_file_is_reported_where_it_is_named),
        map_test(an_image_inside_the_map_is_refused),
        map_test(a_tile_of_no_tileset_is_refused_with_its_cell),
        map_test(a_file_that_is_not_a_whole_map_is_refused),
        map_test(a_bad_attribute_is_quoted),
        map_test(a_map_needs_exactly_one_spawn_to_be_played),
        map_test(a_walker_in_a_wall_is_a_warning),
        map_test(a_missing_image_of_a_tile_matters_only_if_the_tile_or_its_animation_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
