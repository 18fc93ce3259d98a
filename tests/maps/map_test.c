// What a Map keeps of each of its parts, once the files that it was read from are let go.
#include "maps.h"

TEST(a_layer_leads_through_each_group_round_it)
{
    load(MAP("<group name='World' class='Far'>\n<group name='Empty'/><group name='Cave'>\n"
             "<objectgroup name='Deep'/></group><objectgroup name='Near'/></group>"
             "<objectgroup name='Top'/>"));
    const Layer *layers = loaded.map.layers;
    assert_int_equal(loaded.map.layer_count, 3);
    assert_string_equal(layers[0].label.name, "Deep");
    assert_int_equal(layers[0].label.where.line, 4);

    const Label *cave = layers[0].label.parent;
    assert_string_equal(cave->name, "Cave");
    assert_string_equal(cave->parent->class_name, "Far");
    assert_null(cave->parent->parent);
    assert_ptr_equal(layers[1].label.parent, cave->parent);
    assert_null(layers[2].label.parent);
}

TEST(a_property_keeps_its_type_and_line)
{
    load(MAP("<properties><property name='Lives' type='int' value='3'/>\n"
             "<property name='wet' type='bool' value='true'/>"
             "<property name='note'>a\nb</property></properties>"));
    const Label *label = &loaded.map.label;
    assert_int_equal(label_property(label, "lives")->type, PROPERTY_WHOLE);
    assert_int_equal(label_property(label, "wet")->type, PROPERTY_FLAG);
    assert_int_equal(label_property(label, "wet")->where.line, 3);
    assert_int_equal(label_property(label, "note")->type, PROPERTY_TEXT);
    assert_string_equal(label_property(label, "note")->value, "a\nb");
    assert_null(label_property(label, "dry"));
}

TEST(objects_share_their_template_and_may_overrule_it)
{
    scratch_write("t.tx", "<template><object name='Bat' class='sign'>" PROPERTIES(
                              PROPERTY("wings", "2")) "</object></template>");
    load(MAP(OBJECTS("<object id='1' template='t.tx'/><object id='2' name='Moth' "
                     "template='t.tx'>" PROPERTIES(PROPERTY("wings", "4")) "</object>")));
    const MapObject *objects = loaded.map.layers[0].objects;
    assert_ptr_equal(objects[0].label.parent, objects[1].label.parent);
    assert_string_equal(objects[0].label.name, "Bat");
    assert_string_equal(objects[1].label.name, "Moth");
    assert_string_equal(label_property(&objects[0].label, "wings")->value, "2");
    assert_string_equal(label_property(&objects[1].label, "wings")->value, "4");
}

#define SHAPED_TILE(attributes, shape)                                                             \
    MAP("<tileset tilewidth='16' tileheight='16'><image source='a.png'/><tile id='0' " attributes  \
        "><objectgroup>" shape "</objectgroup></tile></tileset>" LAYER("", "1,0,0,0,0,0,0,0"))

TEST(a_tile_keeps_the_outline_of_its_shape)
{
    load(SHAPED_TILE("", "<object y='16'><polygon points='0,0 16,0 16,-16'/></object>"));
    const MapObject *shape = map_tile(&loaded.map, 1)->shapes;
    assert_int_equal(shape->shape, SHAPE_POLYGON);
    assert_int_equal(shape->point_count, 3);
    assert_vec(vec_add(shape->position, shape->points[2]), 16, 0);
}

TEST(a_fault_in_a_shape_matters_only_if_its_tile_collides)
{
    load(SHAPED_TILE("", "<object x='left' width='8' height='8'/>"));
    assert_contains(
        refusal(SHAPED_TILE("class='solid'", "<object x='left' width='8' height='8'/>")),
        "my.tmx:2: <object> x must be a number");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_layer_leads_through_each_group_round_it),
        map_test(a_property_keeps_its_type_and_line),
        map_test(objects_share_their_template_and_may_overrule_it),
        map_test(a_tile_keeps_the_outline_of_its_shape),
        map_test(a_fault_in_a_shape_matters_only_if_its_tile_collides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
