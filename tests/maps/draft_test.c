// A draft tries its guesses.
#include "maps.h"

#include "draft/draft.h"
#include "map_formats.h"

// Eight columns and five rows of 16 px.
#define WIDE_MAP(body)                                                                             \
    "<map width='8' height='5' tilewidth='16' tileheight='16'><tileset firstgid='1' "              \
    "tilewidth='16' tileheight='16' tilecount='8'><image source='a.png'/></tileset>" body "</map>"
#define NONE "0,0,0,0,0,0,0,0"
#define FULL "1,1,1,1,1,1,1,1"
#define SIDES "1,0,0,0,0,0,0,1"
#define FLOOR(name) LAYER("name='" name "'", NONE "," NONE "," NONE "," FULL "," NONE)
#define ROOM(name) LAYER("name='" name "'", FULL "," SIDES "," SIDES "," FULL "," NONE)
#define FILLED(name) LAYER("name='" name "'", FULL "," FULL "," FULL "," FULL "," FULL)
#define PLAYER "<object name='player' x='24' y='48'><point/></object>"
#define GEM "<object type='Gem' x='84' y='36' width='8' height='8'/>"

// The lines of the draft that are not comments, with single spaces. It must load.
static const char *draft_of_file(const char *path)
{
    Map map = {0};
    Problems problems = {0};
    assert_true(map_read(&map, path, 0, &problems));
    char *draft = legend_draft(&map);
    map_free(&map);
    scratch_messages(&problems);
    scratch_write("hangtime-legend.ini", draft);
    load_file(path, true);
    free(draft);

    char *lines = heap_string("");
    for (int i = 0; i < loaded.legend.line_count; i++) {
        const LegendLine *line = &loaded.legend.lines[i];
        if (line->where.line > 0) {
            text_append(&lines, "%s = %s\n", role_name(line->role), line->text);
        }
    }
    return scratch_keep(lines);
}

static const char *draft_of(const char *map)
{
    scratch_write("a.png", "");
    scratch_write("my.tmx", map);
    return draft_of_file("my.tmx");
}

TEST(terrain_is_the_ground_whatever_a_few_objects_are_named)
{
    assert_string_equal(
        draft_of(WIDE_MAP(FLOOR("Terrain") OBJECTS(
            PLAYER "<object name='rock' x='64' y='32' width='16' height='16'/>"
                   "<object name='wall' type='tooltip' x='96' width='16' height='48'/>"))),
        "spawn = name:player\nsolid = layer:Terrain\ngoal = edge:right\n");
}

TEST(a_floor_under_the_ground_is_not_solid_and_a_kill_zone_kills)
{
    assert_string_equal(
        draft_of(WIDE_MAP(OBJECTS(PLAYER "<object name='ground' y='48' width='128' height='8'/>"
                                         "<object name='floor' y='72' width='128' height='8'/>"))),
        "spawn = name:player\nsolid = name:ground\ngoal = edge:right\n");
    assert_contains(draft_of(WIDE_MAP(FLOOR("Ground") OBJECTS(
                        PLAYER "<object type='killing_floor' y='72' width='128' height='8'/>"))),
                    "hazard = class:killing_floor\nsolid = layer:Ground\ngoal");
    assert_contains(
        draft_of(WIDE_MAP(OBJECTS(PLAYER "<object name='floor' y='72' width='128' height='8'/>"))),
        "solid = name:floor\n");
}

TEST(a_layer_that_would_bury_the_spawn_is_art)
{
    assert_string_equal(draft_of(WIDE_MAP(FILLED("Walls") FLOOR("Ground") OBJECTS(PLAYER))),
                        "spawn = name:player\nsolid = layer:Ground\ngoal = edge:right\n");
    assert_string_equal(draft_of(WIDE_MAP(FILLED("Layer 1") FLOOR("Layer 2") OBJECTS(PLAYER))),
                        "spawn = name:player\nsolid = layer:Layer 2\ngoal = edge:right\n");
}

TEST(a_tooltip_in_the_collision_layer_is_spared)
{
    assert_contains(draft_of(WIDE_MAP("<objectgroup name='Colliders'>" PLAYER
                                      "<object y='48' width='128' height='8'/>"
                                      "<object type='Tooltip' x='64' width='16' height='48'/>"
                                      "</objectgroup>")),
                    "scenery = class:Tooltip\nsolid = layer:Colliders\ngoal = edge:right\n");
}

TEST(the_goal_of_a_closed_room_is_inside_it)
{
    assert_contains(draft_of(WIDE_MAP(ROOM("Ground") OBJECTS(PLAYER GEM))), "goal = all:coin\n");
    assert_contains(draft_of(WIDE_MAP(ROOM("Ground") OBJECTS(PLAYER))), "goal = at:104,48\n");
    assert_contains(draft_of(WIDE_MAP(ROOM("Ground") OBJECTS(
                        PLAYER GEM "<object name='door' x='64' y='68' width='8' height='8'/>"))),
                    "goal = all:coin\n");
}

TEST(a_goal_that_is_plainly_named_is_kept_even_if_it_is_walled_off)
{
    assert_contains(draft_of(WIDE_MAP(ROOM("Ground") OBJECTS(
                        PLAYER GEM "<object name='exit' x='64' y='68' width='8' height='8'/>"))),
                    "goal = name:exit\n");
}

TEST(a_spawn_of_enemies_is_not_the_players)
{
#define ENEMY_SPAWN "<object type='spawn' name='slime' x='100' y='48'><point/></object>"
    draft_of(WIDE_MAP(FLOOR("Ground") OBJECTS(ENEMY_SPAWN PLAYER)));
    assert_vec(loaded.level.spawn, 24, 48);
    assert_contains(draft_of(WIDE_MAP(FLOOR("Ground") OBJECTS(ENEMY_SPAWN))),
                    "scenery = class:spawn\nspawn = edge:left\n");
}

TEST(of_two_starts_the_one_that_stands_is_taken)
{
    assert_contains(draft_of(WIDE_MAP(FLOOR("Collisions") OBJECTS(
                        "<object name='entrance' x='24' y='78'><point/></object>"
                        "<object name='start' x='24' y='48'><point/></object>"))),
                    "spawn = name:start\n");
}

TEST(a_start_at_an_edge_is_not_on_the_roof)
{
    scratch_write("a.txt", "        \n        \nXXXXXXXX\nX    $ X\nXXXXXXXX\n");
    assert_string_equal(draft_of_file("a.txt"),
                        "spawn = edge:bottom\nsolid = char:X\ncoin = char:$\ngoal = all:coin\n");
}

TEST(an_unknown_character_is_the_ground_if_the_spawn_stands_on_it)
{
    scratch_write("a.txt", "@  k    \nZZZZZZZZ\n");
    assert_string_equal(draft_of_file("a.txt"),
                        "spawn = char:@\nsolid = char:Z\ngoal = edge:right\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(terrain_is_the_ground_whatever_a_few_objects_are_named),
        map_test(a_floor_under_the_ground_is_not_solid_and_a_kill_zone_kills),
        map_test(a_layer_that_would_bury_the_spawn_is_art),
        map_test(a_tooltip_in_the_collision_layer_is_spared),
        map_test(the_goal_of_a_closed_room_is_inside_it),
        map_test(a_goal_that_is_plainly_named_is_kept_even_if_it_is_walled_off),
        map_test(a_spawn_of_enemies_is_not_the_players),
        map_test(of_two_starts_the_one_that_stands_is_taken),
        map_test(a_start_at_an_edge_is_not_on_the_roof),
        map_test(an_unknown_character_is_the_ground_if_the_spawn_stands_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
