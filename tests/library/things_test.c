#include "stage.h"

static const HangtimeBox ROOM = {0, 0, 160, 96};
static const HangtimePlatform DECK = {.width = 32, .height = 8, .speed = 60};
static const HangtimeBall BALL = {.x = 140, .y = 30, .size = 10, .bounce = 1};

static void draw_room(void)
{
    draw("##########\n"
         "..........\n"
         "..........\n"
         "..........\n"
         "@.........\n"
         "##########\n");
}

static HangtimeMover mover(HangtimeMoverKind kind)
{
    HangtimeMover found;
    assert_false(hangtime_world_mover(world, kind, 1, &found));
    assert_true(hangtime_world_mover(world, kind, 0, &found));
    return found;
}

TEST(a_slope_is_walked_up_and_can_be_read_back)
{
    draw_room();
    HangtimePoint ramp[] = {{32, 80}, {96, 48}, {160, 48}, {160, 80}};
    assert_true(hangtime_level_add_outline(level, HANGTIME_TILE_SOLID, ramp, 4, true, &error));
    start();
    hold(HANGTIME_RIGHT, 120);
    assert_true(player().grounded && player().x > 100);
    assert_near(player().y, 48, 1e-6);

    HangtimeEdge edge;
    assert_false(hangtime_level_edge(level, 4, &edge));
    assert_true(hangtime_level_edge(level, 0, &edge));
    assert_true(edge.from.x == 32 && edge.to.y == 48 && edge.tile == HANGTIME_TILE_SOLID);
}

TEST(a_ladder_is_climbed_to_a_top_that_is_not_read_back_as_a_plank)
{
    draw_room();
    assert_true(hangtime_level_add_box(level, HANGTIME_LADDER, 1, 45, 14, 35));
    start();
    assert_true(hold_until(HANGTIME_UP, "climb"));
    hold(HANGTIME_UP, 120);
    assert_true(player().grounded && player().y == 45);
    HangtimeBox box;
    assert_false(hangtime_level_box(level, HANGTIME_PART_ONE_WAY, 0, &box));
    assert_true(hangtime_level_box(level, HANGTIME_PART_LADDER, 0, &box) && box.height == 35);
}

TEST(a_spring_throws_the_player_into_a_zone_that_turns_gravity)
{
    draw_room();
    assert_true(hangtime_level_add_spring(level, (HangtimeBox){32, 72, 16, 8},
                                          HANGTIME_DIRECTION_UP, 400, &error));
    assert_true(hangtime_level_add_zone(level, (HangtimeBox){0, 16, 160, 32}, HANGTIME_DIRECTION_UP,
                                        &error));
    start();
    assert_true(hold_until(HANGTIME_RIGHT, "spring"));
    assert_near(player().vy, -400, 0);
    assert_true(hold_until(0, "land"));
    assert_int_equal(hangtime_world_gravity(world), HANGTIME_DIRECTION_UP);
    assert_near(hangtime_world_player_box(world).y, 16, 1e-9);
}

TEST(a_law_is_bent_by_its_button_on_top_of_one_that_is_always_on)
{
    draw_room();
    assert_true(hangtime_level_add_law(level, ROOM, "Haste", "run.speed = *2", &error));
    assert_true(hangtime_level_add_law(level, ROOM, NULL, "always=true, run.speed=50", &error));
    assert_refused(hangtime_level_add_law(level, ROOM, "", "run.sped=1", &error), "run.speed");
    assert_refused(hangtime_level_add_law(level, ROOM, "", "heavy", &error), "key=value");
    assert_refused(hangtime_level_add_law(level, ROOM, "", "", &error), "changes nothing");
    start();
    assert_string_equal(hangtime_world_law(world), "Haste");
    hold(HANGTIME_RIGHT, 1);
    assert_true(player().vx == 50 && !hangtime_world_bending(world));
    hold(HANGTIME_RIGHT | HANGTIME_BEND, 1);
    assert_true(player().vx == 100 && hangtime_world_bending(world));
    assert_true(hangtime_world_had(world, "bend"));
}

TEST(movers_say_where_they_are)
{
    draw_room();
    HangtimePoint track[] = {{40, 24}, {100, 24}};
    assert_true(hangtime_level_add_platform(level, DECK, track, 2, &error));
    assert_true(hangtime_level_add_walker(level, (HangtimePoint){100, 80}, 30, -1, &error));
    assert_true(hangtime_level_add_ball(level, BALL, &error));
    start();
    hold(0, 24);
    assert_near(mover(HANGTIME_MOVER_PLATFORM).box.x, 24 + 12, 1e-9);
    assert_near(mover(HANGTIME_MOVER_PLATFORM).vx, 60, 1e-9);
    assert_near(mover(HANGTIME_MOVER_BALL).box.y, 20 + 30, 1e-9);
    HangtimeMover walker = mover(HANGTIME_MOVER_WALKER);
    assert_true(walker.vx == -30 && !walker.gone);

    assert_true(hangtime_world_set_position(world, walker.box.x + 5, 60, &error));
    assert_true(hold_until(0, "stomp"));
    assert_true(mover(HANGTIME_MOVER_WALKER).gone);
}

TEST(the_limits_are_those_of_maps)
{
    draw_room();
    HangtimePoint point = {80, 40};
    int added[4] = {0};
    for (int i = 0; i < 5000; i++) {
        added[0] += hangtime_level_add_platform(level, DECK, &point, 1, NULL);
        added[1] += hangtime_level_add_walker(level, point, 30, 1, NULL);
        added[2] += hangtime_level_add_ball(level, BALL, NULL);
        added[3] += hangtime_level_add_law(level, ROOM, NULL, "direction=up", NULL);
    }
    assert_memory_equal(added, ((int[]){64, 128, 64, 4096}), sizeof added);
    assert_refused(hangtime_level_add_ball(level, BALL, &error), "too many balls: the limit is 64");
    assert_refused(hangtime_level_add_spring(level, ROOM, HANGTIME_DIRECTION_UP_LEFT, 1, &error),
                   "direction");
    assert_refused(hangtime_level_add_outline(level, 1, &point, INT32_MAX, true, &error), "count");
    assert_refused(
        hangtime_level_add_zone(level, (HangtimeBox){500, 0, 1, 1}, HANGTIME_DIRECTION_UP, &error),
        "outside the level");
    start();
    assert_refused(hangtime_level_add_zone(level, ROOM, HANGTIME_DIRECTION_UP, &error),
                   "a world uses the level");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(a_slope_is_walked_up_and_can_be_read_back),
        stage_test(a_ladder_is_climbed_to_a_top_that_is_not_read_back_as_a_plank),
        stage_test(a_spring_throws_the_player_into_a_zone_that_turns_gravity),
        stage_test(a_law_is_bent_by_its_button_on_top_of_one_that_is_always_on),
        stage_test(movers_say_where_they_are),
        stage_test(the_limits_are_those_of_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
