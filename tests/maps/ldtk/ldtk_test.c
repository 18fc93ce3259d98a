// LDtk projects, written here with ' for ".
#include "../maps.h"

#include "program.h"

// Layer 1 is an IntGrid, and tileset 9 has four columns and two rows. It takes one line.
#define DEFINITIONS                                                                                \
    "'defs':{'layers':[{'uid':1,'intGridValues':[{'value':1,'identifier':'solid','color':"         \
    "'#102030'},{'value':3,'identifier':'hazard'},{'value':4,'identifier':null}]}],"               \
    "'tilesets':[{'uid':9,'relPath':'a.png','pxWid':64,'pxHei':32,'tileGridSize':16,"              \
    "'enumTags':[{'enumValueId':'Ice','tileIds':[5]}]}]},\n"
#define PROJECT(members, levels) "{" members DEFINITIONS "'levels':[" levels "]}"
#define LEVEL(members, layers) "{" members "'pxWid':32,'pxHei':32,'layerInstances':[" layers "]}"
#define GRID(size, cells)                                                                          \
    "{'__type':'IntGrid','__identifier':'Walls','layerDefUid':1,'__gridSize':" size                \
    ",'__tilesetDefUid':9,'intGridCsv':[" cells "]}"
#define TILES(tiles)                                                                               \
    "{'__type':'Tiles','__gridSize':16,'__tilesetDefUid':9,'gridTiles':[" tiles "]}"
#define WEST LEVEL("'identifier':'West','worldX':-32,'worldY':0,", GRID("16", "0,0,1,1"))
#define EAST LEVEL("'identifier':'East','worldX':0,'worldY':16,", GRID("16", "0,3,1,0"))

static const char *load_project(const char *text, bool should_load)
{
    scratch_write("a.png", "");
    write_json("my.ldtk", text);
    return load_file("my.ldtk", should_load);
}

TEST(an_int_grid_value_is_a_tile_with_its_name_and_number)
{
    load_project(PROJECT("", LEVEL("", GRID("16", "3,0,1,4"))), true);
    assert_string_equal(drawn_grid(), "^.\n#.\n");
    const Layer *layer = &loaded.map.layers[0];
    const TileInfo *tile = map_tile(&loaded.map, layer->gids[2]);
    assert_string_equal(tile->label.name, "solid");
    assert_string_equal(label_property(&tile->label, "value")->value, "1");
    assert_int_equal(tile->colour.green, 0x20);
    assert_true(layer->visible);
}

TEST(an_int_grid_that_tiles_are_made_from_is_hidden)
{
    load_project(scratch_replaced(PROJECT("", WEST), "'intGridCsv'",
                                  "'autoLayerTiles':[{'px':[0,16],'src':[0,0]}],'intGridCsv'"),
                 true);
    assert_false(loaded.map.layers[0].visible);
    assert_true(loaded.map.layers[1].visible);
}

TEST(int_grids_of_different_sizes_share_the_finer_grid)
{
    load_project(PROJECT("", LEVEL("", GRID("16", "0,0,0,1") "," GRID(
                                           "8", "3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"))),
                 true);
    assert_string_equal(drawn_grid(), "^...\n....\n..##\n..##\n");
}

TEST(a_world_is_joined_by_its_coordinates_and_a_name_picks_one_level)
{
    load_project(PROJECT("", WEST "," EAST), true);
    assert_string_equal(drawn_grid(), "....\n##.^\n..#.\n");
    load_file("my.ldtk#East", true);
    assert_string_equal(drawn_grid(), ".^\n#.\n");
    assert_contains(load_file("my.ldtk#North", false), "no level 'North'; it has West, East");
}

TEST(in_a_linear_world_each_level_follows_the_one_before)
{
    load_project(PROJECT("'worldLayout':'LinearHorizontal',", WEST "," EAST), true);
    assert_string_equal(drawn_grid(), "...........^\n##........#.\n");
    load_project(PROJECT("'worldLayout':'LinearVertical',", WEST "," EAST), true);
    assert_string_equal(drawn_grid(), repeated("..\n##\n", "..\n", 8, ".^\n#.\n"));
}

TEST(other_worlds_and_depths_are_reached_by_name)
{
    assert_contains(load_project(PROJECT("'worlds':[{'identifier':'A','levels':[" WEST "]},"
                                         "{'identifier':'B','levels':[" EAST "]}],",
                                         ""),
                                 true),
                    "the first of 2 worlds");
    assert_string_equal(drawn_grid(), "..\n##\n");
    load_file("my.ldtk#B", true);
    assert_string_equal(drawn_grid(), ".^\n#.\n");
    assert_contains(load_project(PROJECT("", WEST "," LEVEL("'worldDepth':1,", "")), true),
                    "only the levels at depth 0");
}

TEST(a_level_may_be_in_a_file_of_its_own)
{
    const char *project =
        PROJECT("", "{'pxWid':32,'pxHei':32,'layerInstances':null,'externalRelPath':'my/a.ldtkl'}");
    assert_contains(load_project(project, false),
                    "my.ldtk:2: the level's file my/a.ldtkl is missing");
    write_json("my/a.ldtkl", EAST);
    load_project(project, true);
    assert_string_equal(drawn_grid(), ".^\n#.\n");
    assert_string_equal(loaded.map.files.items[1], "my/a.ldtkl"); // so it is reloaded
}

#define ENTITY(members)                                                                            \
    "{'__type':'Entities','__pxTotalOffsetX':2,'entityInstances':[{" members "}]}"

TEST(an_entity_hangs_from_its_pivot_and_its_fields_are_properties)
{
    load_project(
        PROJECT(
            "",
            LEVEL(
                "",
                ENTITY("'__identifier':'Coin','px':[10,20],'width':8,'height':12,'__pivot':[0.5,1],"
                       "'fieldInstances':[{'__identifier':'way','__value':[{'cx':1,'cy':2},{'cx':3,"
                       "'cy':4}]},"
                       "{'__identifier':'unset','__value':null}]"))),
        true);
    assert_box(loaded.level.sets[BOXES_COIN].boxes[0], 8, 8, 8, 12);
    const Label *label = &loaded.map.layers[0].objects[0].label;
    assert_string_equal(label_property(label, "way")->value, "1,2 3,4");
    assert_null(label_property(label, "unset"));
}

TEST(tiles_keep_their_flips_alpha_and_order)
{
    load_project(
        PROJECT("",
                LEVEL("", TILES("{'px':[16,0],'src':[16,16],'f':3},{'px':[16,0],'src':[0,0]},"
                                "{'px':[3,16],'src':[0,0],'a':0.5},{'px':[0,16],'src':[0,0]}"))),
        true);
    const Layer *layers = loaded.map.layers;
    assert_int_equal(loaded.map.layer_count, 4);
    assert_int_equal(layers[0].gids[1], 6 | GID_FLIP_X | GID_FLIP_Y);
    assert_string_equal(map_tile(&loaded.map, 6)->label.class_name, "Ice");
    assert_int_equal(layers[1].gids[1], 1);
    assert_near(layers[2].opacity, 0.5, 0);
    assert_vec(layers[2].objects[0].position, 3, 16);
    assert_vec(layers[3].objects[0].position, 0, 16);
}

TEST(a_resized_level_has_as_many_cells_as_its_layer_says)
{
    load_project(scratch_replaced(PROJECT("", LEVEL("", GRID("16", "0,1"))), "'intGridCsv'",
                                  "'__cWid':1,'__cHei':2,'intGridCsv'"),
                 true);
    assert_string_equal(drawn_grid(), "..\n#.\n");

    load_project(scratch_replaced(PROJECT("", LEVEL("", GRID("16", "0,0,0,0,0,1"))), "'intGridCsv'",
                                  "'__cWid':3,'__cHei':2,'__pxTotalOffsetX':-8,'intGridCsv'"),
                 true);
    assert_box(loaded.level.sets[BOXES_SOLID].boxes[0], 24, 16, 16, 16);
}

// The image is 40 x 24 px, so its third column and second row are cut off.
static const char *load_tagged(const char *ids, const char *layers)
{
    return load_project(
        scratch_keep(text_format(
            "{'defs':{'tilesets':[{'uid':9,'relPath':'a.png','pxWid':40,'pxHei':24,'__cWid':3,"
            "'tileGridSize':16,'enumTags':[{'enumValueId':'Hazard','tileIds':[%s]},"
            "{'enumValueId':'Ice','tileIds':[1]}]}]},'levels':[" LEVEL("", "%s") "]}",
            ids, layers)),
        true);
}

TEST(a_tile_keeps_its_tag_off_the_grid_and_when_it_is_faded)
{
    assert_string_equal(
        load_tagged("0", TILES("{'px':[3,16],'src':[0,0]},{'px':[5,0],'src':[16,0]},"
                               "{'px':[16,0],'src':[0,0],'a':0.5}")),
        "");
    const BoxSet *hazards = &loaded.level.sets[BOXES_HAZARD];
    assert_int_equal(hazards->count, 2);
    assert_box(hazards->boxes[0], 3, 16, 16, 16);
    assert_box(hazards->boxes[1], 16, 0, 16, 16);

    scratch_write("hangtime-legend.ini", "[legend]\nsolid = class:Ice\n");
    load_file("my.ldtk", true);
    assert_box(loaded.level.sets[BOXES_SOLID].boxes[0], 5, 0, 16, 16);
}

TEST(a_tile_that_its_sheet_cuts_off_keeps_its_tag_and_is_drawn_in_part)
{
    load_tagged("2,3,5", TILES("{'px':[0,0],'src':[32,0],'f':1},{'px':[16,0],'src':[0,16]},"
                               "{'px':[0,16],'src':[16,16]},{'px':[16,16],'src':[32,16]}"));
    assert_string_equal(drawn_grid(), "^^\n.^\n");
    const MapObject *picture = &loaded.map.layers[1].objects[0];
    assert_box(box_moved(picture->box, picture->position), 8, 0, 8, 16);
    assert_int_equal(map_tile(&loaded.map, picture->gid)->part.x, 32);
}

static const Track *load_platform(const char *field)
{
    assert_string_equal(
        load_project(
            scratch_keep(text_format(
                "{'defs':{'entities':[{'uid':4,'fieldDefs':[{'uid':5,'editorDisplayMode':"
                "'PointPathLoop'}]}]},'levels':[" LEVEL(
                    "", ENTITY("'__identifier':'Platform','defUid':4,'px':[8,32],'__pivot':[0.5,1],"
                               "'fieldInstances':[%s]")) "]}",
                field)),
            true),
        "");
    return &loaded.level.tracks[0];
}

TEST(a_platform_follows_its_field_of_points_from_its_own_cell)
{
#define POINTS "'__type':'Array<Point>','__value':[{'cx':3,'cy':1},null,{'cx':3,'cy':0}]"
    const Track *track = load_platform("{'__identifier':'path'," POINTS "}");
    assert_int_equal(track->turn_point, 2);
    assert_vec(track->points[0], 10, 16);
    assert_vec(track->points[1], 58, 16);
    assert_vec(track->points[2], 58, 0);

    track = load_platform("{'__identifier':'patrol','defUid':5," POINTS "}");
    assert_true(track->turn_point == 0 && track->point_count == 4);

    track = load_platform("{'__identifier':'aim'," POINTS "},"
                          "{'__identifier':'Path','__type':'Point','__value':{'cx':1,'cy':1}}");
    assert_vec(track->points[track->turn_point], 26, 16);

    track = load_platform("{'__identifier':'path','__type':'Array<Point>','__value':[]}");
    assert_int_equal(track->point_count, 1);
}

TEST(a_background_image_is_cropped_and_scaled_and_may_be_missing)
{
    assert_contains(
        load_project(PROJECT("", LEVEL("'__bgColor':'#010203','bgRelPath':'sky.png','__bgPos':{"
                                       "'topLeftPx':[1,2],'scale':[2,3],'cropRect':[4,5,6,7]},",
                                       "")),
                     true),
        "warning: the image sky.png is missing");
    const MapObject *sky = &loaded.map.layers[0].objects[0];
    assert_box(sky->box, 1, 2, 12, 21);
    assert_int_equal(map_tile(&loaded.map, sky->gid)->part.y, 5);
    assert_true(loaded.map.images[1].missing);
    assert_int_equal(loaded.map.background.blue, 3);
}

TEST(a_replay_finds_its_level_of_a_world_from_another_folder)
{
    load_project(
        PROJECT("", WEST "," LEVEL("'identifier':'Start',",
                                   ENTITY("'__identifier':'Spawn','px':[0,0]},{'__identifier':'"
                                          "Goal','px':[16,0]") "," GRID("16", "0,0,1,1"))),
        true);
    assert_status(hangtime("check my.ldtk#Start --save runs"), 0);
    assert_contains(shell("cat runs/*").out, "../my.ldtk#Start");
    assert_status(hangtime("replay runs/* --headless"), 0);
}

TEST(what_is_wrong_is_refused_with_its_line)
{
    assert_contains(load_project(PROJECT("", LEVEL("", "\n" GRID("16", "0,0,0"))), false),
                    "my.ldtk:3: \"intGridCsv\" holds 3 cells, but the layer is 2 x 2");
    assert_contains(load_project(PROJECT("", LEVEL("", GRID("16", "0,2,0,0"))), false),
                    "my.ldtk:2: the IntGrid cell at column 1, row 0");
    assert_contains(load_project(PROJECT("", LEVEL("", GRID("0", ""))), false),
                    "\"__gridSize\" must be");
    assert_contains(load_project("{}", false), "my.ldtk:1: expected an LDtk project");
}

TEST(a_project_past_a_limit_is_refused)
{
    assert_contains(load_project(repeated("{'levels':[", LEVEL("", "") ",", 2049, "{}]}"), false),
                    "too many levels");
    assert_contains(
        load_project(PROJECT("", WEST "," LEVEL("'worldX':900000,'worldY':900000,", "")), false),
        "too large");
    assert_contains(load_project(repeated("{'levels':[{'pxWid':1,'pxHei':1,'layerInstances':[",
                                          "{},", 256, "{}]}]}"),
                                 false),
                    "too many layers");
}

TEST(a_world_with_a_spawn_in_each_level_starts_in_the_first)
{
#define SPAWN                                                                                      \
    "{'__type':'Entities','__gridSize':16,'entityInstances':[{'__identifier':'Spawn','px':[8,0],'" \
    "__pivot':[0,0],'width':16,'height':16}]}"
    assert_contains(load_project(PROJECT("", LEVEL("'worldX':32,'worldY':0,", SPAWN) "," LEVEL(
                                                 "'worldX':0,'worldY':0,", SPAWN)),
                                 true),
                    "warning: 2 things match the spawn");
    assert_vec(loaded.level.spawn, 48, 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(an_int_grid_value_is_a_tile_with_its_name_and_number),
        map_test(an_int_grid_that_tiles_are_made_from_is_hidden),
        map_test(int_grids_of_different_sizes_share_the_finer_grid),
        map_test(a_world_is_joined_by_its_coordinates_and_a_name_picks_one_level),
        map_test(in_a_linear_world_each_level_follows_the_one_before),
        map_test(other_worlds_and_depths_are_reached_by_name),
        map_test(a_level_may_be_in_a_file_of_its_own),
        map_test(an_entity_hangs_from_its_pivot_and_its_fields_are_properties),
        map_test(tiles_keep_their_flips_alpha_and_order),
        map_test(a_resized_level_has_as_many_cells_as_its_layer_says),
        map_test(a_tile_keeps_its_tag_off_the_grid_and_when_it_is_faded),
        map_test(a_tile_that_its_sheet_cuts_off_keeps_its_tag_and_is_drawn_in_part),
        map_test(a_platform_follows_its_field_of_points_from_its_own_cell),
        map_test(a_background_image_is_cropped_and_scaled_and_may_be_missing),
        map_test(a_replay_finds_its_level_of_a_world_from_another_folder),
        map_test(what_is_wrong_is_refused_with_its_line),
        map_test(a_project_past_a_limit_is_refused),
        map_test(a_world_with_a_spawn_in_each_level_starts_in_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
