// A legend serves many maps, so its places give way to a map's own goal and spawn.
#include "maps.h"

#define OWN MAP(OBJECTS("<object type='spawn' x='20' y='30'/><object type='goal' x='40' y='30'/>"))
#define EDGES "spawn = edge:left\ngoal = edge:right\n"
#define POINTS "spawn = at:8,16\ngoal = at:56,16\n"

static const char *load_under(const char *legend, const char *path, const char *map)
{
    scratch_write("hangtime-legend.ini", legend);
    scratch_write(path, map);
    return load_file(path, true);
}

static void assert_own_are_used(void)
{
    assert_vec(loaded.level.spawn, 20, 30);
    assert_null(loaded.spawn_edge);
    assert_int_equal(loaded.level.sets[BOXES_GOAL].count, 1);
    assert_box(loaded.level.sets[BOXES_GOAL].boxes[0], 32, 14, 16, 16);
    assert_int_equal(loaded.goal_edges, 0);
}

TEST(an_edge_gives_way_wherever_the_legend_is)
{
    assert_string_equal(load_under(EDGES, "my.tmx", OWN),
                        "hangtime-legend.ini:1: warning: 'edge:left' has no effect on my.tmx, "
                        "which has its own spawn\n"
                        "hangtime-legend.ini:2: warning: 'edge:right' has no effect on my.tmx, "
                        "which has its own goal\n");
    assert_own_are_used();
    load_under(EDGES, "world/my.tmx", OWN);
    assert_own_are_used();
    load_under(EDGES "spawn = name:a\ngoal = name:b", "my.tmx",
               MAP(OBJECTS("<object name='a' x='20' y='30'/><object name='b' x='40' y='30'/>")));
    assert_own_are_used();
}

TEST(a_point_gives_way_only_if_the_legend_is_from_above)
{
    load_under(POINTS, "world/my.tmx", OWN);
    assert_own_are_used();
    assert_string_equal(load_under(POINTS, "my.tmx", OWN), "");
    assert_vec(loaded.level.spawn, 8, 16);
    assert_int_equal(loaded.level.sets[BOXES_GOAL].count, 2);
}

TEST(places_serve_a_map_that_has_none_or_whose_own_are_made_scenery)
{
    assert_string_equal(load_under(POINTS, "world/my.tmx", MAP("")), "");
    assert_vec(loaded.level.spawn, 8, 16);
    assert_string_equal(
        load_under(EDGES "scenery = class:goal\nscenery = class:spawn", "my.tmx", OWN), "");
    assert_non_null(loaded.spawn_edge);
    assert_int_equal(loaded.goal_edges, SIDE_RIGHT);
}

TEST(s_and_g_are_a_text_maps_own_unless_it_has_another_alphabet)
{
    load_under(EDGES, "world/my.txt", ".SG.\n####\n");
    assert_null(loaded.spawn_edge);
    assert_int_equal(loaded.level.sets[BOXES_GOAL].count, 1);
    assert_box(loaded.level.sets[BOXES_GOAL].boxes[0], 32, 0, 16, 16);

    load_under(EDGES "coin = char:c", "world/my.txt", "cSG*\n####\n");
    assert_null(loaded.spawn_edge);
    assert_int_equal(loaded.goal_edges, 0);
    assert_box(loaded.level.sets[BOXES_GOAL].boxes[0], 32, 0, 16, 16);

    assert_string_equal(load_under(EDGES, "world/my.txt", ".SGG\nXXXX\n"), "");
    assert_non_null(loaded.spawn_edge);
    assert_int_equal(loaded.level.sets[BOXES_GOAL].count, 1);
    assert_int_equal(loaded.goal_edges, SIDE_RIGHT);
}

TEST(a_version_2_replay_starts_at_the_edge_and_has_both_goals)
{
    load_under(EDGES, "my.tmx", OWN);
    level_file_free(&loaded);
    Problems problems = {0};
    assert_true(level_file_load_with(&loaded, "my.tmx", NULL, QUIRKS_OF_VERSION_2,
                                     scratch_folders(), &problems));
    assert_non_null(loaded.spawn_edge);
    assert_int_equal(loaded.level.sets[BOXES_GOAL].count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(an_edge_gives_way_wherever_the_legend_is),
        map_test(a_point_gives_way_only_if_the_legend_is_from_above),
        map_test(places_serve_a_map_that_has_none_or_whose_own_are_made_scenery),
        map_test(s_and_g_are_a_text_maps_own_unless_it_has_another_alphabet),
        map_test(a_version_2_replay_starts_at_the_edge_and_has_both_goals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
