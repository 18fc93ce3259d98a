// A legend gives another game's map its meaning.
#include "maps.h"

#include "draft/draft.h"

// Tile 1 collides, 2 says that it does not, and 3 collides and is a spike.
#define THEIR_TILES                                                                                \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='8'><image source='a.png'/>"   \
    "<tile id='0'>" PROPERTIES(PROPERTY(                                                           \
        "collides", "true")) "</tile>"                                                             \
                             "<tile id='1'>" PROPERTIES(PROPERTY(                                  \
                                 "collides", "false")) "</tile>"                                   \
                                                       "<tile id='2'>" PROPERTIES(                 \
                                                           PROPERTY("collides", "true") PROPERTY(  \
                                                               "isSpike",                          \
                                                               "true")) "</tile></tileset>"
#define THEIR_MAP                                                                                  \
    MAP(THEIR_TILES LAYER("name='Background'", "1,0,0,0,0,0,0,0")                                  \
            LAYER("name='Ground'", "0,0,0,4,1,1,2,3")                                              \
                OBJECTS("<object name='Spawn Point' x='24' y='16'><point/></object>"               \
                        "<object type='Platform' x='0' y='4' width='8' height='2'/>"))

static const char *load_under(const char *legend, const char *map, bool should_load)
{
    scratch_write("hangtime-legend.ini", legend);
    return load_text(map, should_load);
}

static const char *grid_under(const char *legend)
{
    assert_string_equal(load_under(legend, THEIR_MAP, true), "");
    return drawn_grid();
}

TEST(each_selector_picks_its_tiles_in_any_letter_case)
{
    assert_string_equal(grid_under("solid = LAYER:ground"), "...#\n####\n");
    assert_string_equal(grid_under("solid = property:Collides"), "#...\n##.#\n");
    assert_string_equal(grid_under("solid = property:collides=FALSE"), "....\n..#.\n");
    assert_string_equal(grid_under("solid = tile:1,2-3"), "...#\n..##\n");
    assert_string_equal(grid_under("solid = layer:Ground + property:collides"), "....\n##.#\n");
}

TEST(the_first_line_that_matches_wins)
{
    assert_string_equal(
        grid_under("[legend]\nhazard = property:isSpike\nscenery = tile:3\nsolid = layer:Ground"),
        "....\n###^\n");
    assert_contains(load_under("solid = layer:Ground\nhazard = property:isSpike", THEIR_MAP, true),
                    "hangtime-legend.ini:2: warning: 'property:isSpike' has no effect on my.tmx, "
                    "because line 1");
}

TEST(a_line_overrules_a_built_in_class_and_leaves_the_others)
{
    grid_under("spawn = name:spawn point");
    assert_vec(loaded.level.spawn, 24, 16);
    assert_int_equal(loaded.level.track_count, 1);
    grid_under("one_way = class:platform");
    assert_int_equal(loaded.level.track_count, 0);
    assert_box(loaded.level.sets[BOXES_ONE_WAY].boxes[0], 0, 4, 8, 2);
}

TEST(tiles_can_be_things_and_of_several_spawns_the_first_is_used)
{
    assert_contains(load_under("coin = tile:3\nspawn = layer:Ground + tile:0", THEIR_MAP, true),
                    "2 things match the spawn");
    assert_box(loaded.level.sets[BOXES_COIN].boxes[0], 48, 0, 16, 16);
    assert_vec(loaded.level.spawn, 8, 32);
}

TEST(a_place_is_a_point_or_a_whole_side)
{
    grid_under("spawn = at:10, 12\ngoal = edge:right\ngoal = edge:top");
    assert_vec(loaded.level.spawn, 10, 12);
    assert_box(loaded.level.sets[BOXES_GOAL].boxes[0], 63, 0, 1, 32);
    assert_box(loaded.level.sets[BOXES_GOAL].boxes[1], 0, 0, 64, 1);
}

TEST(a_line_that_matches_nothing_is_told_what_there_is)
{
    assert_contains(load_under("\nsolid = layer:Floor", THEIR_MAP, true),
                    ":2: warning: 'layer:Floor' matches nothing in my.tmx, which has "
                    "layer:Background, layer:Ground");
}

TEST(a_faulty_line_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"solids = layer:a", "did you mean 'solid'"},       {"solid = Ground", "expected layer:"},
        {"solid = char:X#", "use double quotes"},           {"solid = name:\"a", "not closed"},
        {"goal = edge:east", "left, right, top or bottom"}, {"goal = at:4", "X,Y in pixels"},
        {"goal = at:4,4 + layer:a", "cannot be joined"},    {"solid = tile:grass", "tile ids"},
        {"tuning = a.ini", "belongs under [map]"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *messages = load_under(CASES[i][0], THEIR_MAP, false);
        assert_contains(messages, "hangtime-legend.ini:1: ");
        assert_contains(messages, CASES[i][1]);
    }
    assert_contains(load_under(repeated("", "solid = layer:a\n", 257, ""), THEIR_MAP, false),
                    "the limit is 256");
}

TEST(the_nearest_legend_is_used_except_by_a_version_1_replay)
{
    scratch_write("hangtime-legend.ini", "hazard = layer:Ground");
    scratch_write("game/hangtime-legend.ini", "solid = layer:Ground\n[map]\ntuning = feel.ini");
    scratch_write("game/maps/a.png", "");
    scratch_write("game/maps/1.tmx", THEIR_MAP);
    load_file("game/maps/1.tmx", true);
    assert_string_equal(drawn_grid(), "...#\n####\n");
    assert_contains(loaded.tuning_path, "game/feel.ini");

    Problems problems = {0};
    level_file_free(&loaded);
    assert_true(level_file_load_with(&loaded, "game/maps/1.tmx", NULL, QUIRKS_OF_VERSION_1,
                                     scratch_folders(), &problems));
    assert_string_equal(scratch_messages(&problems), "");
    assert_string_equal(drawn_grid(), "....\n....\n");
}

TEST(another_games_property_of_the_same_name_is_only_a_warning)
{
    assert_contains(load_under("walker = class:Slime",
                               MAP(OBJECTS("<object type='Slime'>" PROPERTIES(
                                   PROPERTY("speed", "fast")) "</object>")),
                               true),
                    "using a default");
    assert_near(loaded.level.walkers[0].speed, 30, 0);
}

TEST(the_draft_guesses_from_the_usual_names)
{
    load(THEIR_MAP);
    const char *draft = scratch_keep(legend_draft(&loaded.map));
    assert_string_equal(grid_under(draft), "....\n##.^\n");
    assert_vec(loaded.level.spawn, 24, 16);
    assert_int_equal(loaded.level.sets[BOXES_ONE_WAY].count, 1);
    assert_int_equal(loaded.goal_edges, SIDE_RIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(each_selector_picks_its_tiles_in_any_letter_case),
        map_test(the_first_line_that_matches_wins),
        map_test(a_line_overrules_a_built_in_class_and_leaves_the_others),
        map_test(tiles_can_be_things_and_of_several_spawns_the_first_is_used),
        map_test(a_place_is_a_point_or_a_whole_side),
        map_test(a_line_that_matches_nothing_is_told_what_there_is),
        map_test(a_faulty_line_is_refused_with_its_cause),
        map_test(the_nearest_legend_is_used_except_by_a_version_1_replay),
        map_test(another_games_property_of_the_same_name_is_only_a_warning),
        map_test(the_draft_guesses_from_the_usual_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
