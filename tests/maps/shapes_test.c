// Terrain that is not a plain box, and spawns that do not quite fit.
#include "maps.h"

#define SLOPE_TILE                                                                                 \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1'><image source='a.png'/>"   \
    "<tile id='0' type='solid'><objectgroup><object x='0' y='16'>"                                 \
    "<polygon points='0,0 16,-16 16,0'/></object></objectgroup></tile></tileset>"

static bool is_solid_at(double x, double y)
{
    Terrain terrain = terrain_of(&loaded.level, NULL);
    return terrain_overlaps(&terrain, box_at(x - 0.1, y - 0.1, 0.2, 0.2));
}

TEST(a_tiles_polygon_is_flipped_and_scaled_with_it)
{
    load(MAP(SLOPE_TILE LAYER("", "1,2147483649,0,0,0,0,0,0")
                 OBJECTS("<object gid='1' x='32' y='32' width='32' height='32'/>")));
    assert_true(is_solid_at(13, 5) && !is_solid_at(3, 5));
    assert_true(is_solid_at(19, 5) && !is_solid_at(29, 5));
    assert_true(is_solid_at(60, 6) && !is_solid_at(40, 20));
}

TEST(an_ellipse_and_a_rotated_rectangle_collide_by_their_outlines)
{
    load(MAP(OBJECTS("<object type='solid' width='20' height='20'><ellipse/></object>"
                     "<object type='solid' x='40' width='10' height='10' rotation='45'/>")));
    assert_true(is_solid_at(3.5, 3.5) && !is_solid_at(2.5, 2.5));
    assert_true(is_solid_at(40, 12) && !is_solid_at(45, 2));
    assert_int_equal(loaded.outline_count, 2);
}

// The capsule is 40 px long and 16 px thick, and lies along x or y from the origin.
static void assert_capsule(Axis along)
{
    static const struct {
        double along, across;
        bool solid;
    } POINTS[] = {{8, 0.3, true}, {32, 15.7, true}, {2.8, 2.8, true}, {39.7, 8, true},
                  {2, 2, false},  {38, 14, false},  {20, 16.3, false}};
    for (int i = 0; i < COUNT_OF(POINTS); i++) {
        Vec point;
        point.on[along] = POINTS[i].along;
        point.on[axis_across(along)] = POINTS[i].across;
        assert_int_equal(is_solid_at(point.x, point.y), POINTS[i].solid);
    }
}

TEST(a_capsule_has_straight_sides_and_round_ends)
{
    load(MAP(OBJECTS("<object type='solid' width='40' height='16'><capsule/></object>")));
    assert_capsule(AXIS_X);

    scratch_write("b.tx",
                  "<template><object width='40' height='16'><capsule/></object></template>");
    load(MAP(OBJECTS("<object template='b.tx' type='solid'/>")));
    assert_capsule(AXIS_X);

    load(MAP("<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0' type='solid'>"
             "<objectgroup><object width='40' height='16'><capsule/></object></objectgroup></tile>"
             "</tileset>" LAYER("", "1,0,0,0,0,0,0,0")));
    assert_capsule(AXIS_X);

    scratch_write("hangtime-legend.ini", "solid = shape:capsule");
    write_json("my.tmj", "{'width':4,'height':4,'tilewidth':16,'tileheight':16,'layers':[{'type':"
                         "'objectgroup','objects':[{'width':16,'height':40,'capsule':true}]}]}");
    load_file("my.tmj", true);
    assert_capsule(AXIS_Y);
}

TEST(a_rectangle_turned_square_is_a_box_and_so_is_a_ladder)
{
    const Level *level =
        load(MAP(OBJECTS("<object type='solid' x='40' width='10' height='4' rotation='90'/>"
                         "<object type='ladder' x='4' width='8' height='30'/>")));
    assert_box(level->sets[BOXES_SOLID].boxes[0], 36, 0, 4, 10);
    assert_box(level->sets[BOXES_LADDER].boxes[0], 4, 0, 8, 30);
    assert_int_equal(loaded.blocks[1].flag, TILE_LADDER);
}

TEST(warnings_are_grouped_and_suggest_only_what_is_close)
{
    assert_string_equal(
        load_text(MAP(OBJECTS("<object type='Player'/><object type='Wall'/><object type='Wall'/>"
                              "<object type='coins'/><object type='solid' width='4'/>")),
                  true),
        "my.tmx:2: warning: unknown object class 'Player' is ignored\n"
        "my.tmx:2: warning: unknown object class 'Wall' is ignored (2 times)\n"
        "my.tmx:2: warning: unknown object class 'coins' is ignored; did you mean 'coin'?\n"
        "my.tmx:2: warning: an empty rectangle is skipped, as it has no size to be solid\n");
}

static const char *start_at_depth(int depth, bool should_start)
{
    load(scratch_keep(text_format(MAP(OBJECTS("<object type='solid' y='16' width='64' height='64'/>"
                                              "<object type='spawn' x='32' y='%d'/>")),
                                  16 + depth)));
    Problems problems = {0};
    Tuning tuning = tuning_defaults();
    assert_int_equal(level_file_playable(&loaded, &tuning, &problems), should_start);
    return scratch_messages(&problems);
}

TEST(a_spawn_slightly_in_the_floor_is_moved_clear_and_one_deep_in_it_is_refused)
{
    assert_string_equal(start_at_depth(0, true), "");
    assert_contains(start_at_depth(3, true), "warning: the spawn at x 32, y 19 is slightly inside");
    assert_vec(loaded.level.spawn, 32, 16);
    assert_contains(start_at_depth(15, false), "my.tmx:2: the spawn at x 32, y 31 puts");
    assert_contains(start_at_depth(200, false), "outside the map");
}

TEST(a_tiles_polyline_that_ends_where_it_began_is_filled)
{
    load(scratch_replaced(MAP(SLOPE_TILE LAYER("", "1,0,0,0,0,0,0,0")), "polygon points='",
                          "polyline points='16,0 "));
    assert_true(is_solid_at(12, 12) && !is_solid_at(3, 5));
}

TEST(a_warning_names_a_missing_image_by_its_shortest_path)
{
    scratch_write("game/maps/my.tmx", scratch_replaced(MAP(SLOPE_TILE LAYER("", "1,0,0,0,0,0,0,0")),
                                                       "a.png", "../art/a.png"));
    assert_contains(load_file("game/maps/my.tmx", true), "the image game/art/a.png is missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_tiles_polygon_is_flipped_and_scaled_with_it),
        map_test(an_ellipse_and_a_rotated_rectangle_collide_by_their_outlines),
        map_test(a_capsule_has_straight_sides_and_round_ends),
        map_test(a_rectangle_turned_square_is_a_box_and_so_is_a_ladder),
        map_test(warnings_are_grouped_and_suggest_only_what_is_close),
        map_test(a_spawn_slightly_in_the_floor_is_moved_clear_and_one_deep_in_it_is_refused),
        map_test(a_tiles_polyline_that_ends_where_it_began_is_filled),
        map_test(a_warning_names_a_missing_image_by_its_shortest_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
