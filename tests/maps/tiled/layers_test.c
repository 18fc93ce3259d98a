// Layers and groups, and the map's own properties.
#include "../maps.h"

TEST(a_layer_acts_by_its_name_or_class_in_any_letter_case)
{
    const char *messages =
        load_text(MAP(TILESET LAYER("name='Collision'", "1,0,0,0,0,0,0,0")
                          LAYER("name='x' class='SOLID'", "0,1,0,0,0,0,0,0")
                              LAYER("name='one_way'", "0,0,1,0,0,0,0,0")
                                  LAYER("name='hazard'", "0,0,0,1,0,0,0,0")
                                      LAYER("name='solid things'", "0,0,0,0,1,1,1,1")),
                  true);
    assert_contains(messages, "'solid things' is only scenery");
    assert_string_equal(drawn_grid(), "##=^\n....\n");
}

TEST(a_classed_tile_keeps_its_class_on_a_solid_layer_only)
{
    load(MAP(TILESET LAYER("name='collision'", "1,2,3,4,0,0,0,0")
                 LAYER("name='one_way'", "0,0,0,0,1,2,3,4")));
    assert_string_equal(drawn_grid(), "##=^\n====\n");
}

TEST(a_hidden_collision_layer_still_collides)
{
    load(MAP(
        TILESET LAYER("name='collision' visible='0'",
                      "1,0,0,0,0,0,0,0") "<group name='solid' visible='0'>" LAYER("opacity='0'",
                                                                                  "0,0,0,0,0,0,0,1")
            OBJECTS("<object x='20' y='4' width='8' height='9'/>") "</group>"));
    assert_string_equal(drawn_grid(), "#...\n...#\n");
    assert_box(loaded.level.sets[BOXES_SOLID].boxes[0], 20, 4, 8, 9);
    assert_int_equal(loaded.block_count, 0);
}

TEST(groups_pass_their_look_down_and_keep_the_order_of_layers)
{
    load(MAP("<group opacity='0.5' offsetx='3' parallaxx='0.5' tintcolor='#ff8000'><group/>"
             "<group offsety='-2' visible='0'><layer opacity='0.5' offsetx='1.5' parallaxx='0.5' "
             "parallaxy='2' tintcolor='#808080ff'/></group>"
             "<objectgroup/></group><imagelayer repeatx='1'><image source='a.png'/></imagelayer>"));
    const Layer *layers = loaded.map.layers;
    assert_int_equal(loaded.map.layer_count, 3);
    assert_near(layers[0].opacity, 0.25, 0);
    assert_vec(layers[0].offset, 4.5, -2);
    assert_vec(layers[0].parallax, 0.25, 2);
    assert_memory_equal(&layers[0].tint, (&(Colour){128, 64, 0, 128}), sizeof(Colour));
    assert_true(!layers[0].visible && layers[1].visible && layers[1].kind == LAYER_OBJECTS);
    assert_vec(layers[2].offset, 0, 0);
    assert_true(layers[2].image == 0 && layers[2].repeat_x && !layers[2].repeat_y);
}

TEST(an_offset_moves_what_collides)
{
    const Level *level = load(MAP(TILESET "<group offsetx='3' offsety='-2'>" LAYER(
        "", "0,2,0,0,0,0,0,0") OBJECTS("<object type='spawn' x='10' y='20'/>") "</group>"));
    assert_box(level->sets[BOXES_SOLID].boxes[0], 19, -2, 16, 16);
    assert_vec(level->spawn, 13, 18);
}

TEST(solid_tiles_on_a_parallax_layer_are_only_a_picture)
{
    load(MAP(TILESET LAYER("parallaxx='0.5'", "2,2,2,2,3,3,4,4")));
    assert_string_equal(drawn_grid(), "....\n....\n");
}

TEST(parallax_is_refused_on_a_layer_that_holds_the_level)
{
    assert_string_equal(
        refusal(MAP(TILESET LAYER("name='solid' parallaxy='2'", "1,0,0,0,0,0,0,0"))),
        "my.tmx:2: the layer 'solid' has parallax but is part of the level; set its Parallax "
        "Factor to 1\n");
    assert_contains(
        refusal(MAP("<objectgroup name='far' parallaxx='0'><object type='coin'/></objectgroup>")),
        "my.tmx:2: the layer 'far' has parallax");
}

TEST(what_only_the_editor_uses_is_ignored)
{
    load("\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>"
         "<map version='1.10' class='Room' width='1' height='1' tilewidth='16' tileheight='16' "
         "compressionlevel='9'>"
         "<editorsettings><export target='x.json'/></editorsettings><!-- a note -->"
         "<tileset firstgid='1' tilewidth='16' tileheight='16'><grid width='1'/><transformations "
         "hflip='1'/><image source='a.png'/>"
         "<tile id='0' type='solid' probability='0.5'/><wangsets><wangset/></wangsets></tileset>"
         "<imagelayer name='no image yet'/>" LAYER("locked='1'", "1") "</map>");
    assert_string_equal(drawn_grid(), "#\n");
}

TEST(map_properties_are_read_whatever_their_type)
{
    load(MAP(PROPERTIES(
        PROPERTY("Title", "Caf\xC3\xA9 &amp; bar") PROPERTY("backdrop", "caves")
            PROPERTY("sprite", "ball")
                PROPERTY("table", " 5 ") "<property name='ground_y' type='float' value='40.5'/>"
                                         "<property name='zoom' type='int' value='2'/><property "
                                         "name='instruments' type='bool' value='true'/>"
                                         "<property name='hint'>One\nTwo</property><property "
                                         "name='mine' type='color' value='#ff000000'/>"
                                         "<property name='nest' type='class'>" PROPERTIES(
                                             PROPERTY("tuning", "no.ini")) "</property>")));
    assert_string_equal(loaded.title, "Caf\xC3\xA9 & bar");
    assert_string_equal(loaded.hint, "One\nTwo");
    assert_string_equal(loaded.backdrop, "caves");
    assert_string_equal(loaded.sprite, "ball");
    assert_near(loaded.zoom, 2, 0);
    assert_null(loaded.tuning_path);
    assert_near(loaded.level.ground_y, 40.5, 0);
    assert_near(loaded.level.bounds.max.y, 40.5, 0);
}

TEST(a_map_without_properties_has_its_file_name_and_no_ground)
{
    assert_true(isinf(load(MAP(""))->ground_y));
    assert_string_equal(loaded.title, "my.tmx");
    assert_near(loaded.zoom, 1, 0);
}

TEST(the_sample_map_holds_one_of_everything)
{
    assert_string_equal(load_file(HANGTIME_SOURCE "/tests/fixtures/maps/sample.tmx", true), "");
    assert_string_equal(drawn_grid(), "..........\n"
                                      ".==.......\n"
                                      "..........\n"
                                      "..........\n"
                                      "##########\n");
    const Level *level = &loaded.level;
    assert_vec(level->spawn, 16.5, 64);
    for (BoxKind kind = BOXES_GOAL; kind <= BOXES_ZONE; kind++) {
        assert_int_equal(level->sets[kind].count, 1);
    }
    assert_int_equal(level->sets[BOXES_HAZARD].count, 2);
    assert_true(level->track_count == 1 && level->walker_count == 1 && level->ball_count == 1);
    assert_string_equal(loaded.signs[0].text, "Run right.\nMind the spikes.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_layer_acts_by_its_name_or_class_in_any_letter_case),
        map_test(a_classed_tile_keeps_its_class_on_a_solid_layer_only),
        map_test(a_hidden_collision_layer_still_collides),
        map_test(groups_pass_their_look_down_and_keep_the_order_of_layers),
        map_test(an_offset_moves_what_collides),
        map_test(solid_tiles_on_a_parallax_layer_are_only_a_picture),
        map_test(parallax_is_refused_on_a_layer_that_holds_the_level),
        map_test(what_only_the_editor_uses_is_ignored),
        map_test(map_properties_are_read_whatever_their_type),
        map_test(a_map_without_properties_has_its_file_name_and_no_ground),
        map_test(the_sample_map_holds_one_of_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
