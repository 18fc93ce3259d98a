// LDtk projects of several levels, as `check` and the other commands take them.
#include "../../cli/check_entry.h"
#include "../maps.h"

// A level of 16 px tiles at a column and row of the world. In `rows`, # is solid, S the spawn and G
// the goal.
static const char *level(const char *name, int x, int y, const char *rows)
{
    int columns = (int)strcspn(rows, "\n");
    int count = 0;
    const char *cells = "";
    const char *things = "";
    for (const char *letter = rows; *letter; letter++) {
        if (*letter == 'S' || *letter == 'G') {
            things = scratch_keep(text_format("%s%s{'__identifier':'%s','px':[%d,%d]}", things,
                                              *things ? "," : "", *letter == 'S' ? "Spawn" : "Goal",
                                              count % columns * 16, count / columns * 16));
        }
        if (*letter != '\n') {
            cells = scratch_keep(text_format("%s%s%d", cells, count++ ? "," : "", *letter == '#'));
        }
    }
    return scratch_keep(text_format(
        "{'identifier':'%s','worldX':%d,'worldY':%d,'pxWid':%d,'pxHei':%d,'layerInstances':["
        "{'__type':'Entities','entityInstances':[%s]},"
        "{'__type':'IntGrid','layerDefUid':1,'__gridSize':16,'intGridCsv':[%s]}]}",
        name, x * 16, y * 16, columns * 16, count / columns * 16, things, cells));
}

static void write_project(const char *members)
{
    write_json("my.ldtk", scratch_keep(text_format("{'defs':{'layers':[{'uid':1,'intGridValues':[{"
                                                   "'value':1,'identifier':'solid'}]}]},%s}",
                                                   members)));
    scratch_write("own.ini", "[world]\ngravity = 1000\n[jump]\nspeed = 400\n[run]\nspeed = 100\n");
}

static void write_world(const char *layout, const char *first, const char *second)
{
    write_project(
        scratch_keep(text_format("'worldLayout':'%s','levels':[%s,%s]", layout, first, second)));
}

static Ran check(const char *arguments)
{
    return hangtime("check --config own.ini --max-nodes 5000 %s", arguments);
}

#define EASY "S..G\n####\n"
#define SHUT "S.#G\n####\n"
#define PIT "S...\n##..\n"
#define END "...G\n####\n"

TEST(a_pit_leads_to_a_level_only_if_that_touches)
{
    write_world("Free", level("A", 0, 0, PIT), level("B", 0, 2, END));
    assert_status(check("my.ldtk"), 0);
    write_world("Free", level("A", 0, 0, PIT), level("B", 0, 3, END));
    assert_status(check("my.ldtk"), 1);
    write_world("LinearVertical", level("A", 0, 0, PIT), level("B", 0, 2, END));
    assert_status(check("my.ldtk"), 1);
    write_world("LinearHorizontal", level("A", 0, 0, "S...\n####\n"), level("B", 4, 0, END));
    assert_status(check("my.ldtk"), 1);
}

TEST(a_wall_reaches_the_top_of_its_own_level)
{
    write_world("Free", level("A", 0, 0, SHUT), level("B", 4, -20, ".\n"));
    assert_status(check("my.ldtk"), 1);
}

TEST(a_spawn_at_an_edge_is_inside_a_level)
{
    write_world("Free", level("A", 0, 0, "####\n#..#\n####\n"), level("B", 6, -9, END));
    scratch_write("hangtime-legend.ini", "[legend]\nspawn = edge:left\n");
    load_file("my.ldtk", true);
    Tuning tuning = tuning_defaults();
    assert_true(level_file_place_spawn(&loaded, &tuning));
    assert_vec(loaded.level.spawn, 24, 32);
}

TEST(each_level_with_a_start_has_an_entry_a_route_and_a_picture)
{
    write_world("Free", level("A", 0, 0, EASY), level("B", 4, 0, SHUT));
    Ran ran = check("my.ldtk --json --save runs --map maps");
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "level"), "\"my.ldtk#A\"");
    assert_string_equal(entry(ran, 0, "verdict"), "\"beatable\"");
    assert_string_equal(entry(ran, 1, "level"), "\"my.ldtk#B\"");
    assert_string_equal(shell("ls maps | wc -l").out, "2\n");
    assert_status(hangtime("replay runs/* --headless"), 0);
    assert_contains(check("my.ldtk --format github").out, "file=my.ldtk,");
}

TEST(a_start_with_no_goal_beside_it_is_checked_in_its_world)
{
    write_project(
        scratch_keep(text_format("'levels':[%s,%s,%s]", level("A", 0, 0, "S.#.\n####\n"),
                                 level("B", 4, 0, "S...\n####\n"), level("C", 8, 0, END))));
    Ran ran = check("my.ldtk --json --save runs");
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "level"), "\"my.ldtk#A+\"");
    assert_string_equal(entry(ran, 1, "verdict"), "\"beatable\"");
    assert_status(hangtime("replay runs/* --headless"), 0);
}

TEST(a_star_names_every_level_and_elsewhere_the_whole_world)
{
    write_world("Free", level("A", 0, 0, EASY), level("B", 4, 0, END));
    assert_string_equal(entry(check("my.ldtk --json"), 0, "level"), "\"my.ldtk\"");
    Ran ran = check("'my.ldtk#*' --json");
    assert_string_equal(entry(ran, 0, "verdict"), "\"beatable\"");
    assert_contains(entry(ran, 1, "error"), "no spawn");

    load_file("my.ldtk#*", true);
    assert_string_equal(drawn_grid(), "........\n########\n");
}

TEST(levels_of_one_name_are_told_apart_by_their_worlds)
{
    write_project(scratch_keep(text_format(
        "'worlds':[{'identifier':'Day','levels':[%s]},{'identifier':'Night','levels':[%s,%s]}]",
        level("A", 0, 0, EASY), level("A", 0, 0, SHUT), level("B", 9, 0, EASY))));
    Ran ran = check("my.ldtk --json");
    assert_string_equal(entry(ran, 0, "level"), "\"my.ldtk#Day.A\"");
    assert_string_equal(entry(ran, 1, "level"), "\"my.ldtk#Night.A\"");
    assert_string_equal(entry(ran, 2, "level"), "\"my.ldtk#B\"");
    assert_string_equal(entry(check("my.ldtk#Night --json"), 0, "level"), "\"my.ldtk#Night.A\"");
}

TEST(levels_that_do_not_touch_have_edges_of_their_own)
{
    write_world("LinearVertical", level("A", 0, 0, "...\n###\n"), level("B", 0, 0, "..#.\n####\n"));
    scratch_write("hangtime-legend.ini", "[legend]\nspawn = edge:left\ngoal = edge:right\n");
    Ran ran = check("my.ldtk --json");
    assert_string_equal(entry(ran, 0, "verdict"), "\"beatable\"");
    assert_string_not_equal(entry(ran, 1, "verdict"), "\"beatable\"");

    scratch_write("run.txt", "200 right\n");
    assert_contains(hangtime("simulate my.ldtk --config own.ini --input run.txt").out, "goal");
}

TEST(a_level_that_cannot_be_read_is_not_passed_over)
{
    write_world("Free", level("A", 0, 0, EASY),
                "{'identifier':'B','pxWid':16,'pxHei':16,'externalRelPath':'b.ldtkl'}");
    Ran ran = check("my.ldtk --json");
    assert_status(ran, 2);
    assert_contains(entry(ran, 1, "error"), "b.ldtkl is missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_pit_leads_to_a_level_only_if_that_touches),
        map_test(a_wall_reaches_the_top_of_its_own_level),
        map_test(a_spawn_at_an_edge_is_inside_a_level),
        map_test(each_level_with_a_start_has_an_entry_a_route_and_a_picture),
        map_test(a_start_with_no_goal_beside_it_is_checked_in_its_world),
        map_test(a_star_names_every_level_and_elsewhere_the_whole_world),
        map_test(levels_of_one_name_are_told_apart_by_their_worlds),
        map_test(levels_that_do_not_touch_have_edges_of_their_own),
        map_test(a_level_that_cannot_be_read_is_not_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
