// Every object class, with its properties and their defaults.
#include "maps.h"

#define THING(class, properties)                                                                   \
    "<object type='" class "' x='16' y='8' width='20' height='10'>" PROPERTIES(                    \
        properties) "</object>"

TEST(a_spawn_is_at_its_point_or_its_bottom_centre)
{
    load(MAP(OBJECTS("<object class='Spawn' x='10.25' y='20'><point/></object>")));
    assert_vec(loaded.level.spawn, 10.25, 20);
    load(MAP(OBJECTS(THING("spawn", ""))));
    assert_vec(loaded.level.spawn, 26, 18);
}

TEST(a_rectangle_gives_its_box_to_its_class)
{
    static const char *const CLASSES[] = {"solid",      "one_way", "hazard", "goal",
                                          "checkpoint", "coin",    "spring", "gravity"};
    for (int kind = 0; kind < COUNT_OF(CLASSES); kind++) {
        const Level *level =
            load(scratch_replaced(MAP(OBJECTS(THING("?", ""))), "?", CLASSES[kind]));
        for (int other = 0; other < BOXES_COUNT; other++) {
            assert_int_equal(level->sets[other].count, other == kind);
        }
        assert_box(level->sets[kind].boxes[0], 16, 8, 20, 10);
        assert_int_equal(loaded.block_count, kind <= BOXES_HAZARD);
    }
}

TEST(a_point_stands_in_a_box_of_16_px_even_when_hidden)
{
    load(MAP(OBJECTS("<object type='coin' x='24' y='32' visible='0'><point/></object>")));
    assert_box(loaded.level.sets[BOXES_COIN].boxes[0], 16, 16, 16, 16);
}

TEST(a_spring_points_up_unless_it_is_turned_or_told)
{
    const Level *level = load(MAP(OBJECTS(THING("spring", "") THING(
        "spring",
        PROPERTY("direction", "Left") PROPERTY(
            "speed",
            "700")) "<object type='spring' x='16' y='9' width='16' height='8' rotation='90'/>")));
    assert_true(springs_of(level)[0].direction == DIRECTION_UP &&
                springs_of(level)[0].speed == 480);
    assert_true(springs_of(level)[1].direction == DIRECTION_LEFT &&
                springs_of(level)[1].speed == 700);
    assert_int_equal(springs_of(level)[2].direction, DIRECTION_RIGHT);
    assert_box(level->sets[BOXES_SPRING].boxes[2], 8, 9, 8, 16);
}

TEST(a_gravity_zone_pulls_up_or_in_any_of_eight_directions)
{
    assert_int_equal(zones_of(load(MAP(OBJECTS(THING("gravity", "")))))[0], DIRECTION_UP);
    const char *map = MAP(OBJECTS(THING("gravity", PROPERTY("direction", "?"))));
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        assert_int_equal(zones_of(load(scratch_replaced(map, "?", HEADINGS[direction].name)))[0],
                         direction);
    }
    assert_int_equal(zones_of(load(scratch_replaced(map, "?", "Up-Left")))[0], DIRECTION_UP_LEFT);
}

TEST(a_sign_says_its_property_or_its_text_or_its_name)
{
    load(MAP(OBJECTS("<object type='sign' name='no'>" PROPERTIES(PROPERTY(
        "text", "One")) "</object>"
                        "<object type='sign' name='no' y='1'><text>Two</text></object><object "
                        "type='sign' name='Three' y='2'/>")));
    assert_string_equal(loaded.signs[0].text, "One");
    assert_string_equal(loaded.signs[1].text, "Two");
    assert_string_equal(loaded.signs[2].text, "Three");
}

TEST(a_walker_goes_left_unless_told)
{
    const WalkerStart *walkers =
        load(MAP(OBJECTS(THING("walker", "") THING("walker", PROPERTY("direction", "right")
                                                                 PROPERTY("speed", "55")))))
            ->walkers;
    assert_vec(walkers[0].feet, 26, 18);
    assert_true(walkers[0].facing == -1 && walkers[0].speed == 30);
    assert_true(walkers[1].facing == 1 && walkers[1].speed == 55);
}

TEST(a_ball_is_as_wide_as_it_was_drawn_unless_told)
{
    const BallStart *balls =
        load(MAP(OBJECTS("<object type='ball'/>" THING("ball", "")
                             THING("ball", PROPERTY("size", "6") PROPERTY("vx", "-40")
                                               PROPERTY("vy", "1e2") PROPERTY("bounce", "0.5")))))
            ->balls;
    assert_true(balls[0].size == 14 && balls[0].bounce == 1 && balls[1].size == 20);
    assert_vec(balls[0].velocity, 0, 0);
    assert_true(balls[2].size == 6 && balls[2].bounce == 0.5);
    assert_vec(balls[2].velocity, -40, 100);
}

TEST(a_platform_goes_out_and_back_along_a_polyline_and_round_a_polygon)
{
    const char *map = MAP(OBJECTS(
        "<object type='platform' x='5' y='6'><polyline points='0,0 30,0 30,40'/></object>"));
    const Track *track = load(map)->tracks;
    assert_vec(track->size, 48, 8);
    assert_vec(track->points[2], 35, 46);
    assert_true(track->speed == 40 && track->wait_seconds == 0 && track->phase == 0 &&
                !track->one_way);
    assert_near(track->cycle_seconds, 140.0 / 40, 0);
    assert_near(load(scratch_replaced(map, "polyline", "polygon"))->tracks->cycle_seconds,
                120.0 / 40, 0);
}

TEST(a_platform_takes_its_properties)
{
    const Track *track =
        load(MAP(OBJECTS(THING("platform",
                               PROPERTY("width", "30") PROPERTY("height", "4")
                                   PROPERTY("speed", "9") PROPERTY("wait", "1.5")
                                       PROPERTY("phase", "0.25") PROPERTY("one_way", "true")))))
            ->tracks;
    assert_vec(track->size, 30, 4);
    assert_true(track->speed == 9 && track->wait_seconds == 1.5 && track->phase == 0.25 &&
                track->one_way);
}

TEST(a_rectangle_platform_follows_the_shape_of_its_path_from_where_it_was_drawn)
{
    const char *map =
        MAP(OBJECTS(THING("platform", "<property name='path' type='object' value='7'/>"))
                OBJECTS("<object id='7' x='50' y='50'><polyline points='1,1 1,-9'/></object>"));
    const Track *track = load(map)->tracks;
    assert_vec(track->size, 20, 10);
    assert_vec(track->points[0], 26, 8);
    assert_vec(track->points[1], 26, -2);
    assert_contains(refusal(scratch_replaced(map, "id='7'", "id='8'")),
                    "my.tmx:2: the platform's path, object 7, is not a polyline");
}

TEST(a_property_of_the_wrong_kind_says_what_it_should_be)
{
    const char *said =
        refusal(MAP(OBJECTS(THING("ball", PROPERTY("bounce", "0,5") "\n" PROPERTY("size", "0"))
                                THING("platform", "\n" PROPERTY("one_way", "yes"))
                                    THING("spring", "\n" PROPERTY("direction", "up_left")))));
    assert_contains(said,
                    "my.tmx:2: the property 'bounce' must be a number from 0 to 1, not '0,5'");
    assert_contains(said, "my.tmx:3: the property 'size' must be a number from 1 to 256, not '0'");
    assert_contains(said, "my.tmx:4: the property 'one_way' must be true or false, not 'yes'");
    assert_contains(said, "my.tmx:5: the property 'direction' must be up, down, left or right");
}

TEST(an_unknown_class_is_a_warning_that_suggests_the_nearest)
{
    assert_string_equal(
        load_text(MAP(OBJECTS("<object type='chekpoint'/>\n<object class='oneway'/>\n"
                              "<object type='dragonfly'/><object name='just a note'/>")),
                  true),
        "my.tmx:2: warning: unknown object class 'chekpoint' is ignored; did you mean "
        "'checkpoint'?\n"
        "my.tmx:3: warning: unknown object class 'oneway' is ignored; did you mean 'one_way'?\n"
        "my.tmx:4: warning: unknown object class 'dragonfly' is ignored\n");
}

static const char *warnings_for_layer(const char *name, const char *cells)
{
    return load_text(
        scratch_keep(text_format(MAP(TILESET LAYER("name='%s'", "%s,0,0,0,0,0,0,0")), name, cells)),
        true);
}

TEST(a_layer_named_almost_like_terrain_stays_scenery_with_a_warning)
{
    assert_string_equal(warnings_for_layer("Collisions", "1"),
                        "my.tmx:2: warning: the layer 'Collisions' is only scenery; to make it "
                        "act, set its name or Class to collision\n");
    assert_string_equal(drawn_grid(), "....\n....\n");
    assert_contains(warnings_for_layer("Colision", "1"), "to collision");
    assert_contains(warnings_for_layer("Wall colliders", "1"), "to collision");
    assert_contains(warnings_for_layer("Solids", "1"), "to solid");
    assert_contains(warnings_for_layer("One-way 2", "1"), "to one_way");
    assert_contains(warnings_for_layer("hazards", "1"), "to hazard");
    assert_contains(load_text(MAP("<group name='Collisions'>" OBJECTS(
                                  "<object width='4' height='4'/>") "</group>"),
                              true),
                    "'Collisions' is only scenery");

    assert_string_equal(warnings_for_layer("Collisions", "2"), ""); // its tiles act by themselves
    assert_string_equal(warnings_for_layer("Non-solid", "1"), "");
    assert_string_equal(warnings_for_layer("Gold", "1"), "");
}

static const char *warnings_for_play(const char *body)
{
    load(scratch_keep(
        text_format(MAP(TILESET "%s" OBJECTS("<object type='spawn' x='8' y='16'/>")), body)));
    Problems problems = {0};
    Tuning tuning = tuning_defaults();
    assert_true(level_file_playable(&loaded, &tuning, &problems));
    return scratch_messages(&problems);
}

TEST(a_level_with_nothing_to_stand_on_says_so)
{
    assert_contains(warnings_for_play(""), "my.tmx: warning: the level has no terrain");
    assert_contains(warnings_for_play(LAYER("", "0,0,0,0,1,1,1,4")), "no terrain");
    assert_string_equal(warnings_for_play(LAYER("", "0,0,0,0,0,0,0,2")), "");
    assert_string_equal(warnings_for_play(LAYER("", "0,0,0,0,3,0,0,0")), "");
    assert_string_equal(warnings_for_play(LAYER("", "0,0,0,0,1073741827,0,0,0")), "");
    assert_string_equal(warnings_for_play(PROPERTIES(PROPERTY("ground_y", "16"))), "");
    assert_string_equal(
        warnings_for_play(OBJECTS("<object type='solid' y='16' width='9' height='9'/>")), "");
}

TEST(a_flipped_spring_throws_the_way_that_it_is_drawn)
{
    const struct {
        const char *object;
        Direction direction;
    } springs[] = {{"gid='1073741825'>", DIRECTION_DOWN},
                   {"gid='2147483649'>", DIRECTION_UP},
                   {"gid='1073741825' rotation='90'>", DIRECTION_LEFT},
                   {"gid='1073741825'>" PROPERTIES(PROPERTY("direction", "up")), DIRECTION_UP}};
    for (int i = 0; i < COUNT_OF(springs); i++) {
        const char *map =
            MAP(TILESET OBJECTS("<object type='spring' width='16' height='16' ?</object>"));
        assert_int_equal(
            springs_of(load(scratch_replaced(map, "?", springs[i].object)))[0].direction,
            springs[i].direction);
    }
}

TEST(a_flipped_one_way_blocks_from_the_side_that_is_drawn_as_its_top)
{
    // Mirrored; upside down; a quarter turn clockwise; and one the other way.
    const Level *level =
        load(MAP(TILESET LAYER("", "2147483651,1073741827,2684354563,1610612739,0,0,0,0")
                     OBJECTS("<object gid='1073741827' y='32' width='16' height='16'/>")));
    const Direction stopped[] = {DIRECTION_DOWN, DIRECTION_UP, DIRECTION_LEFT, DIRECTION_RIGHT};
    for (int i = 0; i < COUNT_OF(stopped); i++) {
        assert_int_equal(tile_grid_at(&level->grid, i + 1, 1), one_way_stopping(stopped[i]).tile);
    }
    assert_int_equal(level->sets[BOXES_ONE_WAY_UP].count, 1);
}

TEST(a_class_means_nothing_to_a_replay_from_before_it_appeared)
{
    for (Role role = ROLE_SOLID; role < ROLE_COUNT; role++) {
        const char *map = MAP(OBJECTS("<object type='?' width='16' height='16'/>"));
        scratch_write("my.tmx", scratch_replaced(map, "?", role_name(role)));
        for (int version = 1; version <= RULES_VERSION; version++) {
            Problems problems = {0};
            level_file_free(&loaded);
            assert_true(level_file_read(&loaded, "my.tmx", NULL, quirks_of_version(version),
                                        scratch_folders(), &problems));
            assert_int_equal(loaded.map.layers[0].roles[0],
                             version < ROLES[role].since_version ? ROLE_NONE : role);
            assert_int_equal(problems.count, 0);
        }
    }
    assert_true(ROLES[ROLE_LADDER].since_version == 2 && ROLES[ROLE_LAW].since_version == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_class_means_nothing_to_a_replay_from_before_it_appeared),
        map_test(a_spawn_is_at_its_point_or_its_bottom_centre),
        map_test(a_rectangle_gives_its_box_to_its_class),
        map_test(a_point_stands_in_a_box_of_16_px_even_when_hidden),
        map_test(a_spring_points_up_unless_it_is_turned_or_told),
        map_test(a_flipped_spring_throws_the_way_that_it_is_drawn),
        map_test(a_flipped_one_way_blocks_from_the_side_that_is_drawn_as_its_top),
        map_test(a_gravity_zone_pulls_up_or_in_any_of_eight_directions),
        map_test(a_sign_says_its_property_or_its_text_or_its_name),
        map_test(a_walker_goes_left_unless_told),
        map_test(a_ball_is_as_wide_as_it_was_drawn_unless_told),
        map_test(a_platform_goes_out_and_back_along_a_polyline_and_round_a_polygon),
        map_test(a_platform_takes_its_properties),
        map_test(a_rectangle_platform_follows_the_shape_of_its_path_from_where_it_was_drawn),
        map_test(a_property_of_the_wrong_kind_says_what_it_should_be),
        map_test(an_unknown_class_is_a_warning_that_suggests_the_nearest),
        map_test(a_layer_named_almost_like_terrain_stays_scenery_with_a_warning),
        map_test(a_level_with_nothing_to_stand_on_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
