// Properties that are classes or lists, or are on a tile's collision shape.
#include "../maps.h"

#include "legend/survey.h"

#define WALL(inside) MAP(OBJECTS("<object width='8' height='8' " inside "</object>"))
#define JSON_WALL(properties)                                                                      \
    "{'width':4,'height':2,'tilewidth':16,'tileheight':16,'layers':[{'type':'objectgroup',"        \
    "'objects':[{'width':8,'height':8,'properties':" properties "}]}]}"
#define CLASS(name, type, members)                                                                 \
    "<property name='" name "' type='class' propertytype='" type "'>\n" members "</property>"

#define BODY_AND_LISTS                                                                             \
    "<properties><property name='body' type='class' propertytype='Body'>\n<properties>"            \
    "<property name='skin' type='class' propertytype='Skin'><properties>"                          \
    "<property name='grip' type='int' value='2'/></properties></property>"                         \
    "<property name='solid' type='bool' value='true'/></properties></property>"                    \
    "<property name='drops' type='list'>\n"                                                        \
    "<item type='class' propertytype='Drop'><properties><property name='kind' value='key'/>"       \
    "</properties></item><item type='class' propertytype='Drop'/></property>"                      \
    "<property name='tags' type='list'><item value='old'/><item value='old'/>"                     \
    "<item type='list'><item value='wall'/></item></property></properties>"
#define JSON_BODY_AND_LISTS                                                                        \
    "[{'name':'body','type':'class','propertytype':'Body','value':{'skin':{'grip':2},"             \
    "'solid':true}},{'name':'drops','type':'list','value':["                                       \
    "{'type':'class','propertytype':'Drop','value':{'kind':'key'}},"                               \
    "{'type':'class','propertytype':'Drop','value':{}}]},"                                         \
    "{'name':'tags','type':'list','value':[{'type':'string','value':'old'},"                       \
    "{'type':'string','value':'old'},{'type':'list','value':[{'type':'string','value':'wall'}]}]}" \
    "]"

#define PROJECT                                                                                    \
    "{'propertyTypes':[{'name':'Body','useAs':['property'],'members':["                            \
    "{'name':'mass','type':'int','value':5},{'name':'solid','type':'bool','value':false},"         \
    "{'name':'skin','type':'class','propertyType':'Skin','value':{'wet':true}}]},"                 \
    "{'name':'Skin','members':[{'name':'grip','value':1},{'name':'heat','value':20},"              \
    "{'name':'wet','value':false}]},"                                                              \
    "{'name':'Drop','members':[{'name':'kind','value':'coin'}]},"                                  \
    "{'name':'Crate','useAs':['object'],'members':["                                               \
    "{'name':'body','type':'class','propertyType':'Body','value':{'solid':true}},"                 \
    "{'name':'tags','type':'list','value':[{'type':'string','value':'wood'},"                      \
    "{'type':'string','value':'light'}]}]}]}"

// A block with spikes on its top half.
#define SPIKED_BLOCK(spikes)                                                                       \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1'><image source='a.png'/>"   \
    "<tile id='0'><objectgroup><object width='16' height='8' " spikes "</object>"                  \
    "<object y='8' width='16' height='8'/></objectgroup></tile></tileset>"
#define DEADLY ">" PROPERTIES(PROPERTY("deadly", "true"))

// What `inspect` lists, without "property:". Each must be counted once.
static const char *listed(void)
{
    Survey survey = survey_of(&loaded.map, &loaded.legend);
    const char *text = "";
    for (int i = 0; i < survey.count; i++) {
        const Feature *feature = &survey.features[i];
        if (feature->kind == SELECT_PROPERTY) {
            assert_int_equal(feature->tiles + feature->objects, 1);
            text = scratch_keep(text_format("%s%s=%s ", text, feature->text, feature->value));
        }
    }
    survey_free(&survey);
    return text;
}

static bool selects(const char *path, const char *selector)
{
    scratch_write("hangtime-legend.ini", scratch_keep(text_format("solid = %s", selector)));
    load_file(path, true);
    return loaded.level.sets[BOXES_SOLID].count > 0;
}

static const char *const BOTH_FORMS[] = {"my.tmx", "my.tmj"};

static void write_both_forms(void)
{
    scratch_write("my.tmx", WALL(">" BODY_AND_LISTS));
    write_json("my.tmj", JSON_WALL(JSON_BODY_AND_LISTS));
}

TEST(members_and_items_are_listed_and_selected_in_xml_and_json)
{
    write_both_forms();
    for (int i = 0; i < COUNT_OF(BOTH_FORMS); i++) {
        const char *path = BOTH_FORMS[i];
        assert_true(selects(path, "property:body.solid"));
        assert_string_equal(listed(),
                            "body.solid=true body.skin.grip=2 drops.kind=key tags=old tags=wall ");
        assert_true(selects(path, "property:body"));
        assert_true(selects(path, "property:Body.Skin.Grip=2"));
        assert_true(selects(path, "property:tags=old + property:tags=wall"));
        assert_true(selects(path, "property:drops.kind=key"));
        assert_false(selects(path, "property:tags=new"));
        assert_false(selects(path, "property:solid"));
    }
}

TEST(the_json_of_tiled_1_1_has_bare_items)
{
    write_json("my.tmj", JSON_WALL("{'tags':['old',7],'body':{'solid':true}}"));
    load_file("my.tmj", true);
    assert_string_equal(listed(), "tags=old tags=7 body.solid=true ");
}

TEST(a_project_gives_the_members_that_are_left_unset)
{
    write_both_forms();
    write_json("game.tiled-project", PROJECT);
    for (int i = 0; i < COUNT_OF(BOTH_FORMS); i++) {
        load_file(BOTH_FORMS[i], true);
        assert_string_equal(listed(), "body.solid=true body.skin.grip=2 drops.kind=key tags=old "
                                      "tags=wall body.mass=5 body.skin.wet=true body.skin.heat=20 "
                                      "drops.kind=coin ");
    }
}

TEST(an_objects_class_can_have_a_class_and_a_list_as_defaults)
{
    write_json("game.tiled-project", PROJECT);
    scratch_write("my.tmx", WALL("type='Crate'>"));
    assert_true(selects("my.tmx", "property:body.solid + property:body.skin.heat=20"));
    assert_true(selects("my.tmx", "property:tags=light"));
    scratch_write("my.tmx", WALL("type='Crate'>" BODY_AND_LISTS));
    assert_false(selects("my.tmx", "property:tags=light"));
}

TEST(an_object_overrules_its_template_member_by_member_and_list_by_list)
{
    write_json("game.tiled-project", PROJECT);
    scratch_write("b.tx", "<template><object>" BODY_AND_LISTS "</object></template>");
    scratch_write("my.tmx", WALL("template='b.tx'>"));
    assert_true(selects("my.tmx", "property:tags=wall + property:body.mass=5"));
    scratch_write("my.tmx",
                  WALL("template='b.tx'><properties>"
                       "<property name='tags' type='list'><item value='new'/></property>" CLASS(
                           "body", "Body", PROPERTIES(PROPERTY("mass", "9"))) "</properties>"));
    assert_true(selects("my.tmx", "property:body.solid + property:body.mass=9"));
    assert_true(selects("my.tmx", "property:tags=new"));
    assert_false(selects("my.tmx", "property:tags=wall"));
}

TEST(a_class_that_contains_itself_meets_a_limit)
{
    write_json("game.tiled-project", "{'propertyTypes':[{'name':'Tree','members':["
                                     "{'name':'a','propertyType':'Tree','value':{}},"
                                     "{'name':'b','propertyType':'Tree','value':{}}]}]}");
    assert_contains(refusal(WALL(">" PROPERTIES(CLASS("root", "Tree", "")))),
                    "my.tmx:2: the project's classes give this too many defaults");
}

TEST(each_collision_shape_acts_by_its_own_properties)
{
    scratch_write("hangtime-legend.ini", "hazard = property:deadly\nsolid = shape:any");
    const Level *level = load(MAP(SPIKED_BLOCK(DEADLY) LAYER("", "0,1,0,0,0,0,0,0")));
    assert_string_equal(listed(), "deadly=true ");
    assert_int_equal(level->sets[BOXES_HAZARD].count + level->sets[BOXES_SOLID].count, 2);
    assert_box(level->sets[BOXES_HAZARD].boxes[0], 16, 0, 16, 8);
    assert_box(level->sets[BOXES_SOLID].boxes[0], 16, 8, 16, 8);

    scratch_write("hangtime-legend.ini", "scenery = property:deadly\nsolid = shape:any");
    level = load(MAP(SPIKED_BLOCK(DEADLY) OBJECTS("<object gid='1' x='32' y='32'/>")));
    assert_int_equal(level->sets[BOXES_SOLID].count, 1);
    assert_box(level->sets[BOXES_SOLID].boxes[0], 32, 24, 16, 8);
}

TEST(a_collision_shape_has_the_defaults_of_its_class)
{
    write_json("game.tiled-project", PROJECT);
    scratch_write("my.tmx", MAP(SPIKED_BLOCK("type='Crate'>") LAYER("", "1,0,0,0,0,0,0,0")));
    assert_true(selects("my.tmx", "property:body.solid"));
    assert_int_equal(loaded.level.sets[BOXES_SOLID].count, 1);
}

TEST(a_collision_shape_that_would_be_a_thing_in_terrain_gets_a_warning)
{
    scratch_write("hangtime-legend.ini", "goal = property:deadly\nsolid = shape:any");
    assert_contains(load_text(MAP(SPIKED_BLOCK(DEADLY) LAYER("", "1,0,0,0,0,0,0,0")), true),
                    "a collision shape cannot be a goal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(members_and_items_are_listed_and_selected_in_xml_and_json),
        map_test(the_json_of_tiled_1_1_has_bare_items),
        map_test(a_project_gives_the_members_that_are_left_unset),
        map_test(an_objects_class_can_have_a_class_and_a_list_as_defaults),
        map_test(an_object_overrules_its_template_member_by_member_and_list_by_list),
        map_test(a_class_that_contains_itself_meets_a_limit),
        map_test(each_collision_shape_acts_by_its_own_properties),
        map_test(a_collision_shape_has_the_defaults_of_its_class),
        map_test(a_collision_shape_that_would_be_a_thing_in_terrain_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
