// Walls that reach the top of a map, and the space between its areas.
#include "rig.h"

#include "hash.h"

// A jump is 180 px high, and far longer than any wall here is thick.
#define HIGH "world.tick_rate=100 world.gravity=1000 jump.speed=600 run.speed=100 "

static const char OPEN[] = "........\n"
                           "........\n"
                           "........\n"
                           "@.......\n"
                           "########\n";

static const char WALLED[] = "...#....\n"
                             "...#....\n"
                             "...#....\n"
                             "@..#....\n"
                             "########\n";

// Where a full jump to the right has got to, just before it comes down.
static double x_after_jump(Level level)
{
    Rig *rig = rig_start(level, HIGH);
    rig_run(rig, RIGHT | JUMP, 100);
    return rig_feet(rig).x;
}

#define assert_stopped_at(level, x) assert_near(x_after_jump(level), (x)-7, 1e-6)
#define assert_passed(level) assert_true(x_after_jump(level) > 80)

static Level with_box(BoxKind kind, Box box)
{
    Level level = level_drawn(OPEN);
    box_set_add(&level.sets[kind], box);
    return level;
}

static Level with_outline(const Vec *points, int count, bool closed)
{
    Level level = level_drawn(OPEN);
    level_add_outline(&level, points, count, closed, TILE_SOLID);
    return level;
}

TEST(a_wall_of_any_kind_that_reaches_the_top_goes_on_upward)
{
    assert_stopped_at(level_drawn(WALLED), 48);
    assert_stopped_at(with_box(BOXES_SOLID, box_at(50, 0, 5, 64)), 50);
    assert_stopped_at(with_box(BOXES_SOLID, box_at(50, -20, 5, 84)), 50);
    assert_stopped_at(with_box(BOXES_SOLID, box_at(50, 3, 5, 61)), 50);
    assert_stopped_at(with_box(BOXES_HAZARD, box_at(50, 0, 5, 64)), 50);
    assert_stopped_at(with_outline((Vec[]){vec(48, 0), vec(48, 64)}, 2, false), 48);
    assert_stopped_at(
        with_outline((Vec[]){vec(50, 0), vec(60, 0), vec(70, 64), vec(50, 64)}, 4, true), 50);
    assert_stopped_at(level_drawn("...#....\n"
                                  "....#...\n"
                                  ".....#..\n"
                                  "@.....#.\n"
                                  "########\n"),
                      48);
    assert_stopped_at(level_drawn("@..#....\n"
                                  "########\n"),
                      48);
}

TEST(a_wall_with_sky_over_it_or_in_a_map_with_no_top_is_jumped)
{
    assert_passed(with_box(BOXES_SOLID, box_at(50, 12, 5, 52)));
    Level endless = level_drawn(WALLED);
    endless.has_no_top = true;
    assert_passed(endless);
}

TEST(the_sky_between_the_arms_of_one_outline_is_open)
{
    const Vec frame[] = {vec(0, 0),   vec(1, 0),   vec(1, 70),   vec(100, 70),
                         vec(100, 0), vec(110, 0), vec(110, 80), vec(0, 80)};
    assert_stopped_at(with_outline(frame, COUNT_OF(frame), true), 100);
}

TEST(a_floating_ledge_in_the_top_rows_can_be_stood_on)
{
    Rig *rig = rig_drawn("...####.\n"
                         "....##..\n"
                         "........\n"
                         "@.......\n"
                         "########\n",
                         HIGH);
    rig_run(rig, RIGHT | JUMP, 70);
    rig_run_until(rig, 0, EVENT_LAND);
    assert_near(rig_feet(rig).y, 0, 1e-6);
}

TEST(one_spike_in_the_top_row_is_jumped)
{
    assert_passed(level_drawn("@..^....\n"
                              "########\n"));
}

TEST(a_wall_with_a_goal_on_top_ends_there)
{
    Level level = level_drawn(WALLED);
    box_set_add(&level.sets[BOXES_GOAL], box_at(48, -16, 16, 16));
    Rig *rig = rig_start(level, HIGH);
    rig_run(rig, RIGHT | JUMP, 48);
    rig_run_until(rig, 0, EVENT_GOAL);
}

TEST(a_spawn_on_top_of_a_wall_can_walk_off_it)
{
    Level level = level_drawn("####....\n"
                              "####....\n"
                              "########\n");
    level.spawn = vec(8, 0);
    Rig *rig = rig_start(level, HIGH);
    rig_run(rig, RIGHT, 100);
    assert_near(rig_feet(rig).y, 32, 1e-6);
}

TEST(above_the_map_a_wall_cannot_be_gripped)
{
    Rig *rig = rig_drawn(WALLED, HIGH "wall.jump_speed=300 wall.slide_speed=10");
    rig_run(rig, RIGHT | JUMP, 60);
    for (int i = 0; i < 15; i++) {
        rig_run(rig, RIGHT, 1);
        rig_run(rig, RIGHT | JUMP, 1);
    }
    assert_near(rig_feet(rig).x, 41, 1e-6);
    assert_int_equal(rig->counts[EVENT_WALL_JUMP] + rig->counts[EVENT_WALL_SLIDE], 0);
}

TEST(a_player_who_grows_beside_it_still_cannot_cross)
{
    Rig *rig = rig_start(with_outline((Vec[]){vec(48, 0), vec(48, 64)}, 2, false), HIGH);
    rig_run(rig, RIGHT | JUMP, 45);
    rig->tuning = tuning_with(HIGH "player.size=24");
    rig_run(rig, RIGHT | JUMP, 40);
    assert_true(rig->world.player.body.half.x == 12 && rig_feet(rig).x < 48);
}

TEST(a_ball_bounces_off_it)
{
    Level level = level_drawn(WALLED);
    *APPEND(level.balls, level.ball_count) = (BallStart){vec(24, 0), vec(100, -500), 8, 1};
    Rig *rig = rig_start(level, HIGH);
    rig_run(rig, 0, 30);
    assert_near(rig->world.movers.balls[0].body.velocity.x, -100, 1e-6);
}

static Rig *rig_pulled(Direction down)
{
    Level level = level_drawn(WALLED);
    level_add_zone(&level, box_grown(level.bounds, 1000), down);
    return rig_start(level, HIGH);
}

TEST(under_sideways_gravity_it_is_a_floor)
{
    Rig *rig = rig_pulled(DIRECTION_RIGHT);
    rig_run(rig, UP, 200);
    assert_true(rig_feet(rig).y < -50 && rig->counts[EVENT_DEATH] == 0);
    assert_near(rig_feet(rig).x, 41, 1e-6);
}

TEST(nobody_passes_under_a_wall_that_reaches_the_bottom)
{
    Level level = level_drawn("########\n"
                              "@..#....\n"
                              "...#....\n");
    level_add_zone(&level, box_grown(level.bounds, 1000), DIRECTION_UP);
    Rig *rig = rig_start(level, HIGH);
    rig_run(rig, RIGHT, 50);
    rig_run_until(rig, RIGHT | JUMP, EVENT_DEATH);
    assert_near(rig_feet(rig).x, 41, 1e-6);
}

TEST(a_changed_tile_makes_and_unmakes_such_a_wall)
{
    Rig *rig = rig_drawn(WALLED, HIGH);
    Box above = box_at(50, -100, 10, 10);
    for (int row = 1; row <= 3; row++) {
        level_set_tile(&rig->level, 4, row, 0);
        assert_false(outside_is_barred(&rig->level, above));
        level_set_tile(&rig->level, 4, row, TILE_SOLID);
        assert_true(outside_is_barred(&rig->level, above));
    }
}

TEST(an_old_ghost_passes_over_it_in_the_same_level)
{
    Level open = level_drawn(WALLED);
    uint64_t hash = level_hash(&open);
    Rig *rig = rig_start(open, HIGH);
    assert_true(level_hash(&rig->level) == hash);
    rig->tuning.quirks = QUIRK_OPEN_TOP;
    rig_run(rig, RIGHT | JUMP, 100);
    assert_true(rig_feet(rig).x > 80);
}

// The areas are given in tiles.
static Rig *rig_of_areas(const char *rows, Box first, Box second)
{
    Level level = level_drawn(rows);
    box_set_add(&level.areas, (Box){vec_scale(first.min, TILE), vec_scale(first.max, TILE)});
    box_set_add(&level.areas, (Box){vec_scale(second.min, TILE), vec_scale(second.max, TILE)});
    return rig_start(level, HIGH "wall.slide_speed=10");
}

static const char STACKED[] = "@...\n"
                              "##..\n"
                              "....\n"
                              "....\n"
                              "....\n"
                              "....\n"
                              "....\n"
                              "####\n";

TEST(a_fall_goes_on_into_an_area_that_touches_and_otherwise_kills)
{
    Rig *rig = rig_of_areas(STACKED, box_at(0, 0, 4, 2), box_at(0, 2, 4, 6));
    rig_run(rig, RIGHT, 40);
    rig_run(rig, 0, 60);
    assert_true(rig_feet(rig).y == 112 && rig->counts[EVENT_DEATH] == 0);

    for (int gap = 1; gap <= 4; gap++) {
        rig = rig_of_areas(STACKED, box_at(0, 0, 4, 2), box_at(0, 2 + gap, 4, 6 - gap));
        rig_run(rig, RIGHT, 40);
        rig_run_until(rig, 0, EVENT_DEATH);
        assert_true(rig_feet(rig).y < 64);
    }
}

TEST(a_tall_player_does_not_reach_across_a_narrow_gap)
{
    Rig *rig = rig_of_areas("@...\n"
                            "##..\n"
                            "....\n"
                            "####\n",
                            box_at(0, 0, 4, 2), box_at(0, 3, 4, 1));
    rig->tuning = tuning_with(HIGH "player.height=30");
    rig_run(rig, RIGHT, 40);
    rig_run_until(rig, 0, EVENT_DEATH);
    assert_true(rig_feet(rig).y < 48);
}

TEST(the_sky_of_a_lower_area_is_harmless_and_leads_nowhere)
{
    Rig *rig = rig_of_areas(STACKED, box_at(0, 0, 4, 2), box_at(0, 6, 4, 2));
    rig->world.player.body.position = vec(48, 105);
    rig_run(rig, 0, 2);
    assert_near(rig_jump_height(rig, JUMP, 1, JUMP), 112 - 64 - 14, 1);
    assert_int_equal(rig->counts[EVENT_DEATH], 0);
}

TEST(falling_up_out_of_a_lower_area_kills)
{
    for (int top = 3; top <= 6; top++) {
        Level level = level_drawn(STACKED);
        level.spawn = vec(48, 112);
        Box lower = box_at(0, top * TILE, 64, (8 - top) * TILE);
        box_set_add(&level.areas, box_at(0, 0, 64, 32));
        box_set_add(&level.areas, lower);
        level_add_zone(&level, lower, DIRECTION_UP);
        Rig *rig = rig_start(level, HIGH);
        rig_run_until(rig, 0, EVENT_DEATH);
        assert_true(rig_feet(rig).y > 32);
    }
}

TEST(the_side_of_an_area_is_a_wall_without_grip_except_where_another_touches)
{
    Rig *rig = rig_of_areas(OPEN, box_at(0, 0, 3, 5), box_at(4, 0, 4, 5));
    rig_run(rig, RIGHT | JUMP, 130);
    assert_near(rig_feet(rig).x, 41, 1e-6);
    assert_int_equal(rig->counts[EVENT_WALL_SLIDE], 0);

    rig = rig_of_areas(OPEN, box_at(0, 0, 3, 5), box_at(3, 0, 5, 5));
    rig_run(rig, RIGHT | JUMP, 100);
    assert_true(rig_feet(rig).x > 80);

    rig = rig_of_areas(OPEN, box_at(0, 3, 3, 2), box_at(3, 0, 5, 5));
    rig_run(rig, RIGHT | JUMP, 100);
    assert_near(rig_feet(rig).x, 41, 1e-6);
    rig_run(rig, RIGHT, 100);
    assert_true(rig_feet(rig).x > 80);
}

TEST(a_walker_that_falls_out_of_an_area_is_gone)
{
    Rig *rig = rig_of_areas("@..w\n"
                            "##..\n"
                            "....\n"
                            "....\n"
                            "####\n",
                            box_at(0, 0, 4, 2), box_at(0, 3, 4, 2));
    rig_run(rig, 0, 100);
    assert_true(rig->world.movers.walkers[0].gone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_of_any_kind_that_reaches_the_top_goes_on_upward),
        cmocka_unit_test(a_wall_with_sky_over_it_or_in_a_map_with_no_top_is_jumped),
        cmocka_unit_test(the_sky_between_the_arms_of_one_outline_is_open),
        cmocka_unit_test(a_floating_ledge_in_the_top_rows_can_be_stood_on),
        cmocka_unit_test(one_spike_in_the_top_row_is_jumped),
        cmocka_unit_test(a_wall_with_a_goal_on_top_ends_there),
        cmocka_unit_test(a_spawn_on_top_of_a_wall_can_walk_off_it),
        cmocka_unit_test(above_the_map_a_wall_cannot_be_gripped),
        cmocka_unit_test(a_player_who_grows_beside_it_still_cannot_cross),
        cmocka_unit_test(a_ball_bounces_off_it),
        cmocka_unit_test(under_sideways_gravity_it_is_a_floor),
        cmocka_unit_test(nobody_passes_under_a_wall_that_reaches_the_bottom),
        cmocka_unit_test(a_changed_tile_makes_and_unmakes_such_a_wall),
        cmocka_unit_test(an_old_ghost_passes_over_it_in_the_same_level),
        cmocka_unit_test(a_fall_goes_on_into_an_area_that_touches_and_otherwise_kills),
        cmocka_unit_test(a_tall_player_does_not_reach_across_a_narrow_gap),
        cmocka_unit_test(the_sky_of_a_lower_area_is_harmless_and_leads_nowhere),
        cmocka_unit_test(falling_up_out_of_a_lower_area_kills),
        cmocka_unit_test(the_side_of_an_area_is_a_wall_without_grip_except_where_another_touches),
        cmocka_unit_test(a_walker_that_falls_out_of_an_area_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
