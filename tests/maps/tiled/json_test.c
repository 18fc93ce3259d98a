// Tiled's JSON: its layouts old and new, its errors, and that it says what the XML says.
#include "../maps.h"

#include "hash.h"
#include "program.h"

// Tests write ' for ".
#define JSON_TILES                                                                                 \
    "'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':16,'tilecount':8,'image':'a.png',"      \
    "'tiles':[{'id':1,'type':'solid'},{'id':3,'class':'hazard'}]}],"
#define JSON_MAP(body)                                                                             \
    "{'type':'map','width':4,'height':2,'tilewidth':16,'tileheight':16,\n" body "}"
#define JSON_CELLS(members) "'layers':[{'type':'tilelayer'," members "}]"
#define JSON_OBJECTS(objects) "'layers':[{'type':'objectgroup','objects':[" objects "]}]"

static const char *load_json(const char *text, bool should_load)
{
    scratch_write("a.png", "");
    write_json("my.tmj", text);
    return load_file("my.tmj", should_load);
}

TEST(cells_are_an_array_or_base64_or_chunks)
{
    load_json(JSON_MAP(JSON_TILES JSON_CELLS("'data':[0,0,0,4,2,2147483650,2.0,0]")), true);
    assert_string_equal(drawn_grid(), "...^\n###.\n");
    load_json(JSON_MAP(JSON_TILES JSON_CELLS(
                  "'encoding':'base64','data':'AgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAA='")),
              true);
    assert_string_equal(drawn_grid(), "#...\n...^\n");
    load_json(JSON_MAP("'infinite':true," JSON_TILES JSON_CELLS(
                  "'chunks':[{'x':-16,'y':0,'width':2,'height':1,'data':[2,4]}]")),
              true);
    assert_int_equal(loaded.map.cells.x, -16);
    assert_contains(drawn_grid(), "#^..");
}

TEST(the_layout_from_before_tiled_1_2_is_read)
{
    load_json(JSON_MAP("'properties':{'title':'Old','zoom':2},'propertytypes':{'zoom':'int'},"
                       "'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':16,'image':'a.png',"
                       "'tiles':{'1':{'type':'solid'}},'tileproperties':{'1':{'icy':true},"
                       "'5':{'depth':0.5}}}]," JSON_CELLS("'data':[2,0,0,0,0,0,0,6]")),
              true);
    assert_string_equal(drawn_grid(), "#...\n....\n");
    assert_string_equal(loaded.title, "Old");
    assert_int_equal(label_property(&loaded.map.label, "zoom")->type, PROPERTY_WHOLE);
    assert_string_equal(label_property(&map_tile(&loaded.map, 2)->label, "icy")->value, "true");
    assert_string_equal(label_property(&map_tile(&loaded.map, 6)->label, "depth")->value, "0.5");
}

TEST(either_kind_of_map_takes_either_kind_of_tileset_and_template)
{
    write_json("b.tsj", "{'tilewidth':16,'tileheight':8,'image':'a.png',"
                        "'tiles':[{'id':0,'type':'coin'}]}");
    write_json("b.tj", "{'tileset':{'firstgid':1,'source':'b.tsj'},'object':{'gid':1}}");
    scratch_write("b.tx",
                  "<template><tileset firstgid='1' source='b.tsj'/><object gid='1'/></template>");
    load(MAP(OBJECTS("<object template='b.tj' x='4' y='20'/>")));
    assert_box(loaded.level.sets[BOXES_COIN].boxes[0], 4, 12, 16, 8);
    load_json(JSON_MAP(JSON_OBJECTS("{'template':'b.tx','x':4,'y':20}")), true);
    assert_box(loaded.level.sets[BOXES_COIN].boxes[0], 4, 12, 16, 8);
}

TEST(objects_at_one_height_keep_their_order_in_a_file_of_one_line)
{
    load_json(JSON_MAP(JSON_OBJECTS("{'id':9,'name':'first'},{'id':2,'name':'second'}")), true);
    assert_string_equal(loaded.map.layers[0].objects[0].label.name, "first");
}

TEST(an_error_names_the_line_of_the_object_that_has_it)
{
    assert_contains(
        load_json(JSON_MAP(JSON_OBJECTS("{'name':'{ \\' {'},\n{},\n{'x':'far'}")), false),
        "my.tmj:4: the object's \"x\" must be a number");
    assert_contains(load_json(JSON_MAP("\n'layers':[,]"), false), "my.tmj:3: not valid JSON");
    assert_contains(load_json(JSON_MAP("'width':5"), false), "my.tmj:2: not valid JSON: duplicate");
    assert_contains(load_json(JSON_MAP("'layers':7"), false), "\"layers\" must be an array");
    assert_contains(load_json(JSON_MAP(JSON_CELLS("'data':[0,-1]")), false),
                    "my.tmj:2: the layer's");
    assert_contains(load_json("{'name':'a package'}", false), "my.tmj:1: expected a Tiled map");
    assert_contains(load_json("", false), "not valid JSON");
}

TEST(json_past_a_limit_is_refused)
{
    assert_contains(load_json(repeated("", "[", 101, ""), false), "nested too deeply");
    assert_contains(load_json(repeated("[", "{},", 1000001, ""), false), "too many JSON objects");
    assert_contains(load_json(repeated("[", "[]", 4000000, ""), false), "too many JSON arrays");
    assert_contains(load_json(repeated("[", ",,,,,,,,", 1 << 21, ","), false),
                    "too many JSON values");
}

static void assert_export_is_the_same(const char *map)
{
    assert_status(shell("QT_QPA_PLATFORM=offscreen tiled --export-map json '%s' out.json", map), 0);
    load_file(map, true);
    uint64_t hash = level_hash(&loaded.level);
    load_file("out.json", true);
    if (hash != level_hash(&loaded.level)) {
        fail_msg("the export of %s has another hash", map);
    }
    if (hangtime("render '%s' --out xml.png", map).status == 0) { // a build may have no SDL
        assert_status(hangtime("render out.json --out json.png"), 0);
        assert_status(shell("cmp xml.png json.png # %s", map), 0);
    }
}

static void need_tiled(void)
{
    if (shell("command -v tiled").status != 0) {
        skip();
    }
}

TEST(our_maps_and_their_exports_have_one_hash_and_one_picture)
{
    static const char *const GROUPS[] = {"", "campaign", "lessons"};
    need_tiled();
    assert_export_is_the_same(HANGTIME_SOURCE "/tests/fixtures/maps/sample.tmx");
    for (int g = 0; g < COUNT_OF(GROUPS); g++) {
        Names levels = folders_levels(scratch_folders(), GROUPS[g]);
        assert_true(levels.count > 0);
        for (int i = 0; i < levels.count; i++) {
            assert_export_is_the_same(scratch_keep(
                text_format("%s/levels/%s.tmx", scratch_folders()->assets, levels.items[i])));
        }
        names_free(&levels);
    }
}

TEST(tileds_examples_and_their_exports_have_one_hash_and_one_picture)
{
    static const char *const MAPS[] = {"desert.tmx",
                                       "sewers.tmx",
                                       "perspective_walls.tmx",
                                       "orthogonal-outside.tmx",
                                       "rpg/island.tmx",
                                       "sticker-knight/map/sandbox.tmx",
                                       "sticker-knight/map/sandbox2.tmx"};
    need_tiled();
    if (shell("cp -rL /usr/share/doc/tiled/examples/. . && gunzip -rf .").status != 0) {
        skip();
    }
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        assert_export_is_the_same(MAPS[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(cells_are_an_array_or_base64_or_chunks),
        map_test(the_layout_from_before_tiled_1_2_is_read),
        map_test(either_kind_of_map_takes_either_kind_of_tileset_and_template),
        map_test(objects_at_one_height_keep_their_order_in_a_file_of_one_line),
        map_test(an_error_names_the_line_of_the_object_that_has_it),
        map_test(json_past_a_limit_is_refused),
        map_test(our_maps_and_their_exports_have_one_hash_and_one_picture),
        map_test(tileds_examples_and_their_exports_have_one_hash_and_one_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
