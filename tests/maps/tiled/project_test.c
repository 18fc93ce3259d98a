// The defaults that a Tiled project gives to classes.
#include "../maps.h"

#include "map_formats.h"

#define PROJECT(use, speed)                                                                        \
    "{'propertyTypes':[{'type':'class','name':'spring','useAs':['" use "'],'members':["            \
    "{'name':'speed','type':'float','value':" speed                                                \
    "},{'name':'path','type':'object','value':0}]}]}"
#define SPRING(rest) MAP(OBJECTS("<object type='spring' x='8' y='16' " rest "</object>"))

static const char *speed(const Map *map)
{
    const Property *found = map_object_property(map, &map->layers[0].objects[0], "speed");
    return found ? found->value : "none";
}

TEST(the_nearest_project_beside_or_above_the_map_gives_defaults)
{
    scratch_write("maps/one/my.tmx", SPRING(">"));
    write_json("game.tiled-project", PROJECT("object", "100"));
    load_file("maps/one/my.tmx", true);
    assert_string_equal(speed(&loaded.map), "100");
    write_json("maps/near.tiled-project", PROJECT("object", "200"));
    load_file("maps/one/my.tmx", true);
    assert_string_equal(speed(&loaded.map), "200");
    assert_null(label_property(&loaded.map.layers[0].objects[0].label, "path"));
    assert_contains(loaded.map.files.items[1], "near.tiled-project"); // so it is reloaded
}

TEST(an_object_and_its_template_overrule_a_default)
{
    write_json("game.tiled-project", PROJECT("object", "100"));
    load(SPRING(">" PROPERTIES(PROPERTY("speed", "7"))));
    assert_string_equal(speed(&loaded.map), "7");
    scratch_write("b.tx",
                  "<template><object>" PROPERTIES(PROPERTY("speed", "8")) "</object></template>");
    load(SPRING("template='b.tx'>"));
    assert_string_equal(speed(&loaded.map), "8");
}

TEST(a_class_is_only_for_what_it_says)
{
    write_json("game.tiled-project", PROJECT("layer", "100"));
    load(SPRING(">"));
    assert_string_equal(speed(&loaded.map), "none");
}

TEST(an_older_project_names_a_file_of_object_types)
{
    write_json("game.tiled-project", "{'objectTypesFile':'types.xml'}");
    scratch_write("types.xml", "<objecttypes><objecttype name='spring'><property name='speed' "
                               "type='int' default='30'/></objecttype></objecttypes>");
    load(SPRING(">"));
    assert_string_equal(speed(&loaded.map), "30");
}

TEST(defaults_can_be_left_out)
{
    write_json("game.tiled-project", PROJECT("object", "100"));
    scratch_write("my.tmx", SPRING(">"));
    Problems problems = {0};
    assert_true(map_read(&loaded.map, "my.tmx", QUIRK_MAP_AS_WRITTEN, &problems));
    assert_string_equal(speed(&loaded.map), "none");
}

TEST(a_damaged_project_is_a_warning)
{
    scratch_write("game.tiled-project", "{\n\n]");
    assert_contains(load_text(SPRING(">"), true), "game.tiled-project:3: not valid JSON");
}

TEST(a_version_1_replay_sees_no_defaults)
{
    write_json("game.tiled-project", PROJECT("object", "100"));
    assert_near(springs_of(load(SPRING(">")))[0].speed, 100, 0);
    level_file_free(&loaded);
    Problems problems = {0};
    assert_true(level_file_load_with(&loaded, "my.tmx", NULL, QUIRK_MAP_AS_WRITTEN,
                                     scratch_folders(), &problems));
    assert_near(springs_of(&loaded.level)[0].speed, 480, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(the_nearest_project_beside_or_above_the_map_gives_defaults),
        map_test(an_object_and_its_template_overrule_a_default),
        map_test(a_class_is_only_for_what_it_says),
        map_test(an_older_project_names_a_file_of_object_types),
        map_test(defaults_can_be_left_out),
        map_test(a_damaged_project_is_a_warning),
        map_test(a_version_1_replay_sees_no_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
