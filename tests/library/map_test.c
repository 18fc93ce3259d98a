#include "scratch.h"
#include "stage.h"

static bool load(const char *path, const char *legend)
{
    stage_clear(NULL);
    tuning = hangtime_tuning_new();
    level = hangtime_level_load(path, legend, &error);
    return level != NULL;
}

static void assert_runs_to_goal(const char *path, const char *legend)
{
    load(path, legend);
    assert_string_equal(error.message, "");
    start();
    assert_true(hold_until(HANGTIME_RIGHT, "goal"));
}

TEST(each_format_loads_and_plays)
{
    scratch_write("a.txt", "S.G\n###\n");
    assert_runs_to_goal("a.txt", NULL);
    scratch_write_map("a.tmx", "@.G\n###\n");
    assert_runs_to_goal("a.tmx", NULL);

    scratch_write("l.ini", "[legend]\nsolid = layer:Walls\nspawn = edge:left\ngoal = edge:right\n");
    scratch_write("a.tmj",
                  "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":3,\"height\":2,"
                  "\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[],\"layers\":[{\"type\":"
                  "\"objectgroup\",\"name\":\"Walls\",\"objects\":[{\"id\":1,\"x\":0,\"y\":16,"
                  "\"width\":48,\"height\":16}]}]}");
    assert_runs_to_goal("a.tmj", "l.ini");
    HangtimeBox box;
    assert_true(hangtime_level_box(level, HANGTIME_PART_SOLID, 0, &box) && box.width == 48);

    scratch_write("a.ldtk",
                  "{\"defs\":{\"layers\":[{\"uid\":1,\"intGridValues\":[{\"value\":1}]}],"
                  "\"tilesets\":[]},\"levels\":[{\"identifier\":\"West\",\"worldX\":-32,"
                  "\"worldY\":0,\"pxWid\":32,\"pxHei\":32,\"layerInstances\":[{\"__type\":"
                  "\"IntGrid\",\"__identifier\":\"Walls\",\"layerDefUid\":1,\"__gridSize\":16,"
                  "\"intGridCsv\":[0,0,1,1]}]}]}");
    assert_runs_to_goal("a.ldtk#West", "l.ini");
    assert_refused(load("a.ldtk#East", "l.ini"), "East");
}

TEST(tiles_are_counted_as_the_editor_counts_them)
{
    scratch_write("far.tmx",
                  "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='12'"
                  " infinite='1'><tileset firstgid='1' name='t' tilewidth='8' tileheight='12'"
                  " tilecount='1'><tile id='0' type='solid'/></tileset><layer name='l'><data"
                  " encoding='csv'><chunk x='-4' y='-2' width='2' height='2'>1,0,1,1</chunk></data>"
                  "</layer></map>");
    assert_true(load("far.tmx", NULL));
    HangtimeGrid grid = hangtime_level_grid(level);
    assert_true(grid.first_column == -16 && grid.first_row == -16 && grid.tile_height == 12);
    assert_int_equal(hangtime_level_tile(level, -4, -2), HANGTIME_TILE_SOLID);
    assert_int_equal(hangtime_level_tile(level, -3, -2), 0);
    assert_true(hangtime_level_set_tile(level, -3, -2, HANGTIME_TILE_LADDER, &error));
    assert_int_equal(hangtime_level_tile(level, -3, -2), HANGTIME_TILE_LADDER);
    stage_clear(NULL);
}

TEST(the_legend_beside_a_map_is_found_and_names_its_tuning)
{
    scratch_write("maps/a.txt", "P.E\nXXX\n");
    scratch_write("maps/slow.ini", "[run]\nspeed = 33\n");
    scratch_write("maps/hangtime-legend.ini", "[legend]\nsolid = char:X\nspawn = char:P\n"
                                              "goal = char:E\ncoin = char:Q\n"
                                              "[map]\ntuning = slow.ini\n");
    assert_runs_to_goal("maps/a.txt", NULL);
    assert_true(hangtime_tuning_load(tuning, hangtime_level_tuning_path(level), &error));
    assert_near(hangtime_tuning_get(tuning, "run.speed"), 33, 0);
    stage_clear(NULL);
}

TEST(an_error_names_file_line_and_cause)
{
    assert_refused(load("none.tmx", NULL), "none.tmx: no such file");
    assert_refused(load("", NULL), "path is empty");
    scratch_write("bad.tmx", "<map>\n\n</mop>");
    assert_refused(load("bad.tmx", NULL), "bad.tmx:3: ");
    scratch_write("a.txt", "S.G\n###\n");
    scratch_write("l.ini", "[legend]\nsolod = char:X\n");
    assert_refused(load("a.txt", "l.ini"), "l.ini:2: ");

    scratch_write("l.ini", "[legend]\ncoin = layer:Nowhere\n");
    assert_true(load("a.txt", "l.ini"));
    assert_contains(hangtime_level_warning(level, 0), "l.ini:2: warning: ");
    assert_null(hangtime_level_tuning_path(level));
    stage_clear(NULL);
}

TEST(what_a_map_lacks_can_be_added_in_code)
{
    scratch_write("a.txt", "....\n.H..\n####\n");
    assert_true(load("a.txt", NULL));
    assert_refused(hangtime_world_new(level, tuning, &error), "the map has no spawn");
    assert_true(hangtime_level_set_spawn(level, 24, 16));
    assert_true(hangtime_level_add_tile(level, HANGTIME_GOAL, 3, 1));
    start();
    assert_true(player().grounded); // on the ladder's top
    assert_true(hold_until(HANGTIME_RIGHT, "goal"));
    stage_clear(NULL);
}

TEST(a_level_that_needs_all_its_coins_plays_and_can_be_checked)
{
    scratch_write("a.txt", "S.o.o\n#####\n");
    scratch_write("l.ini", "goal = all:coin\n");
    assert_runs_to_goal("a.txt", "l.ini");
    HangtimeCheck *check = hangtime_check(level, tuning, NULL, &error);
    assert_int_equal(hangtime_check_verdict(check), HANGTIME_BEATABLE);
    hangtime_check_free(check);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_format_loads_and_plays),
        scratch_test(tiles_are_counted_as_the_editor_counts_them),
        scratch_test(the_legend_beside_a_map_is_found_and_names_its_tuning),
        scratch_test(an_error_names_file_line_and_cause),
        scratch_test(a_level_that_needs_all_its_coins_plays_and_can_be_checked),
        scratch_test(what_a_map_lacks_can_be_added_in_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
