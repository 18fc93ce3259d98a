// Tile objects and templates.
#include "../maps.h"

#include <stdio.h>

#define COINS(attributes, children)                                                                \
    "<tileset firstgid='1' tilewidth='16' tileheight='8' " attributes ">" children                 \
    "<image source='a.png'/><tile id='0' type='coin'/></tileset>"

static Box first_coin(const char *map)
{
    const BoxSet *coins = &load(map)->sets[BOXES_COIN];
    assert_int_equal(coins->count, 1);
    return coins->boxes[0];
}

TEST(a_tile_object_has_the_class_of_its_tile_and_hangs_from_its_alignment)
{
    static const struct {
        const char *name;
        double x, y;
    } ALIGNMENTS[] = {{"unspecified", 20, 12}, {"topleft", 20, 20},    {"top", 12, 20},
                      {"topright", 4, 20},     {"left", 20, 16},       {"center", 12, 16},
                      {"right", 4, 16},        {"bottomleft", 20, 12}, {"bottom", 12, 12},
                      {"bottomright", 4, 12}};
    const char *map =
        MAP(COINS("objectalignment='?'", "") OBJECTS("<object gid='1' x='20' y='20'/>"));
    for (int i = 0; i < COUNT_OF(ALIGNMENTS); i++) {
        Box box = first_coin(scratch_replaced(map, "?", ALIGNMENTS[i].name));
        assert_box(box, ALIGNMENTS[i].x, ALIGNMENTS[i].y, 16, 8);
    }
}

TEST(a_tile_object_acts_where_the_tile_offset_draws_it)
{
    Box box = first_coin(MAP(COINS("", "<tileoffset x='2' y='3'/>")
                                 OBJECTS("<object gid='1' y='20' width='32' height='8'/>")));
    assert_box(box, 4, 15, 32, 8);
}

TEST(a_tile_object_without_a_size_has_that_of_its_own_image)
{
    Box box = first_coin(
        MAP("<tileset firstgid='1' tilewidth='64' tileheight='64'><tile id='0' type='coin'>"
            "<image source='a.png' width='10' height='12'/></tile></tileset>" OBJECTS(
                "<object gid='1' y='20'/>")));
    assert_box(box, 0, 8, 10, 12);
}

TEST(a_template_gives_whatever_its_object_does_not)
{
    scratch_write("parts/lift.tx",
                  "<template><object type='platform'>" PROPERTIES(PROPERTY("speed", "70") PROPERTY(
                      "wait", "2")) "<polyline points='0,0 0,-20'/></object></template>");
    const Track *tracks =
        load(MAP(OBJECTS("<object template='parts/lift.tx' x='5' y='25'/>"
                         "<object template='parts/lift.tx' y='30'>" PROPERTIES(
                             PROPERTY("wait", "1")) "<polyline points='0,0 9,0'/></object>")))
            ->tracks;
    assert_vec(tracks[0].points[1], 5, 5);
    assert_vec(tracks[1].points[1], 9, 30);
    assert_true(tracks[0].wait_seconds == 2 && tracks[1].wait_seconds == 1 &&
                tracks[1].speed == 70);
}

TEST(a_sign_takes_its_words_from_its_template)
{
    scratch_write("a.tx", "<template><object type='sign' name='Named'/></template>");
    scratch_write("b.tx", "<template><object type='sign'><text>Written</text></object></template>");
    load(MAP(OBJECTS("<object template='a.tx'/><object template='b.tx' y='1'/>")));
    assert_string_equal(loaded.signs[0].text, "Named");
    assert_string_equal(loaded.signs[1].text, "Written");
}

TEST(the_tile_of_a_template_is_renumbered_and_brings_its_properties)
{
    scratch_write("b.tsx",
                  "<tileset tilewidth='16' tileheight='16'><image source='a.png'/><tile id='2' "
                  "type='spring'>" PROPERTIES(PROPERTY("speed", "900")) "</tile></tileset>");
    scratch_write(
        "parts/b.tx",
        "<template><tileset firstgid='1' source='../b.tsx'/><object gid='2147483651'/></template>");
    const Level *level = load(MAP(TILESET "<tileset firstgid='9' source='b.tsx'/>" OBJECTS(
        "<object template='parts/b.tx'/>")));
    assert_int_equal(loaded.map.layers[0].objects[0].gid, GID_FLIP_X | 11);
    assert_near(springs_of(level)[0].speed, 900, 0);

    level = load(
        MAP(TILESET OBJECTS("<object template='parts/b.tx'/><object template='parts/b.tx'/>")));
    assert_int_equal(loaded.map.tileset_count, 2);
    assert_near(springs_of(level)[1].speed, 900, 0);
    assert_contains(refusal(MAP(TILESET OBJECTS("<object template='parts/b.tx'/>")
                                    LAYER("", "11,0,0,0,0,0,0,0"))),
                    "tile 11 at column 0");
    remove("b.tsx");
    assert_contains(refusal(MAP(OBJECTS("<object template='parts/b.tx'/>"))),
                    "parts/b.tx:1: the tileset b.tsx is missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_tile_object_has_the_class_of_its_tile_and_hangs_from_its_alignment),
        map_test(a_tile_object_acts_where_the_tile_offset_draws_it),
        map_test(a_tile_object_without_a_size_has_that_of_its_own_image),
        map_test(a_template_gives_whatever_its_object_does_not),
        map_test(a_sign_takes_its_words_from_its_template),
        map_test(the_tile_of_a_template_is_renumbered_and_brings_its_properties),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
