// Tilesets, and how their tiles come to collide.
#include "../maps.h"

#define SPIKES "<objectgroup><object x='2' y='10' width='4' height='6'/></objectgroup>"
#define SPIKE_TILESET(attributes, children)                                                        \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' " attributes ">" children                \
    "<image source='a.png'/><tile id='0' type='hazard'>" SPIKES "</tile></tileset>"

TEST(each_path_is_relative_to_the_file_that_names_it)
{
    scratch_write("art/sheet.png", "");
    scratch_write("sets/deep/set.tsx",
                  "<tileset tilewidth='16' tileheight='16'><image source='../../art/sheet.png'/>"
                  "<tile id='0' type='solid'/></tileset>");
    scratch_write("maps/my.tmx",
                  MAP(PROPERTIES("<property name='tuning' type='file' "
                                 "value='moon.ini'/>") "<tileset firstgid='1' "
                                                       "source='../sets/deep/"
                                                       "set.tsx'/>" LAYER("", "1,0,0,0,0,0,0,1")));
    assert_string_equal(load_file("maps/my.tmx", true), "");
    assert_string_equal(drawn_grid(), "#...\n...#\n");
    assert_string_equal(loaded.map.images[0].path, "art/sheet.png");
    assert_string_equal(loaded.tuning_path, "maps/moon.ini");
}

TEST(several_tilesets_each_count_from_their_own_first_id)
{
    scratch_write("b.tsx",
                  "<tileset tilewidth='16' tileheight='16' tilecount='2'><image source='a.png'/>"
                  "<tile id='0' type='hazard'/></tileset>");
    load(MAP("<tileset firstgid='20' source='b.tsx'/>" TILESET
             "<tileset firstgid='9'><tile id='7' type='solid'><image source='a.png'/></tile>"
             "<tile id='2' type='one_way'><image source='a.png'/></tile></tileset>" LAYER(
                 "", "2,8,11,16,20,21,0,0")));
    assert_string_equal(drawn_grid(), "#.=#\n^...\n");
}

TEST(all_four_flag_bits_are_cleared_from_the_id)
{
    for (uint32_t flags = 0; flags < 16; flags++) {
        load(scratch_keep(text_format(
            MAP(TILESET LAYER("", "%u,%u,0,0,0,0,0,0") OBJECTS("<object gid='%u' y='16'/>")),
            flags << 28 | 2, flags << 28, flags << 28 | 4)));
        assert_string_equal(drawn_grid(), "#...\n....\n");
        assert_int_equal(loaded.level.sets[BOXES_HAZARD].count, 1);
    }
}

TEST(tiles_may_be_of_any_size_and_an_oversized_one_fills_only_its_cell)
{
    const Level *level =
        load("<map width='3' height='1' tilewidth='7' tileheight='5'>" TILESET LAYER(
            "", "0,2,0") "</map>");
    assert_box(level->bounds, 0, 0, 21, 5);
    assert_string_equal(drawn_grid(), ".#.\n");
}

TEST(a_collision_shape_follows_all_eight_flips)
{
    // By the flags' value: diagonal is 1, vertical 2 and horizontal 4.
    static const Vec CORNERS[] = {{.x = 2, .y = 10},  {.x = 10, .y = 2},  {.x = 2, .y = 0},
                                  {.x = 10, .y = 10}, {.x = 10, .y = 10}, {.x = 0, .y = 2},
                                  {.x = 10, .y = 0},  {.x = 0, .y = 10}};
    for (uint32_t flags = 0; flags < 8; flags++) {
        const Level *level = load(scratch_keep(text_format(
            MAP(SPIKE_TILESET("", "") LAYER("", "%u,0,0,0,0,0,0,0")), flags << 29 | 1)));
        assert_box(level->sets[BOXES_HAZARD].boxes[0], CORNERS[flags].x, CORNERS[flags].y,
                   flags & 1 ? 6 : 4, flags & 1 ? 4 : 6);
        assert_string_equal(drawn_grid(), "....\n....\n");
    }
}

TEST(a_collision_shape_moves_with_the_tile_offset)
{
    const Level *level =
        load(MAP(SPIKE_TILESET("", "<tileoffset x='3' y='-1'/>") LAYER("", "0,0,0,0,0,1,0,0")));
    assert_box(level->sets[BOXES_HAZARD].boxes[0], 21, 25, 4, 6);
}

TEST(a_collision_shape_is_scaled_with_a_tile_drawn_at_grid_size)
{
    const char *map = "<map width='1' height='1' tilewidth='64' tileheight='32'>" SPIKE_TILESET(
        "tilerendersize='grid' fillmode='stretch'", "") LAYER("", "1") "</map>";
    load(map);
    assert_box(loaded.level.sets[BOXES_HAZARD].boxes[0], 8, 20, 16, 12);
    load(scratch_replaced(map, "stretch", "preserve-aspect-fit"));
    assert_box(loaded.level.sets[BOXES_HAZARD].boxes[0], 20, 20, 8, 12);
}

TEST(a_collision_shape_is_measured_in_the_part_of_the_image_that_the_tile_uses)
{
    load(
        MAP("<tileset firstgid='1'><tile id='0' class='hazard' x='32' y='8' width='16' height='24'>"
            "<image source='a.png' width='64' height='64'/>" SPIKES
            "</tile></tileset>" LAYER("", "0,0,0,0,1,0,0,0")));
    assert_box(loaded.level.sets[BOXES_HAZARD].boxes[0], 2, 18, 4, 6);
}

TEST(a_tile_object_collides_by_its_shapes_flipped_and_scaled)
{
    load(MAP(SPIKE_TILESET("", "")
                 OBJECTS("<object gid='2147483649' x='8' y='32' width='32' height='16'/>")));
    assert_int_equal(loaded.level.sets[BOXES_HAZARD].count, 1);
    assert_box(loaded.level.sets[BOXES_HAZARD].boxes[0], 28, 26, 8, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(each_path_is_relative_to_the_file_that_names_it),
        map_test(several_tilesets_each_count_from_their_own_first_id),
        map_test(all_four_flag_bits_are_cleared_from_the_id),
        map_test(tiles_may_be_of_any_size_and_an_oversized_one_fills_only_its_cell),
        map_test(a_collision_shape_follows_all_eight_flips),
        map_test(a_collision_shape_moves_with_the_tile_offset),
        map_test(a_collision_shape_is_scaled_with_a_tile_drawn_at_grid_size),
        map_test(a_collision_shape_is_measured_in_the_part_of_the_image_that_the_tile_uses),
        map_test(a_tile_object_collides_by_its_shapes_flipped_and_scaled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
