#include "tracks.h"

#define HILLS                                                                                      \
    "..............................\n"                                                             \
    "..............................\n"                                                             \
    "........./##\\.................\n"                                                            \
    "......../####\\..../\\..........\n"                                                           \
    ".@.../########\\../##\\/\\.......\n"                                                          \
    "##############################\n"

// A huge level in which gravity points `down`, with ground through these points, which are given as
// (along the floor, toward the floor). The player stands above the origin.
static Level ground(Direction down, const Vec *points, int count, unsigned flag, bool pieces)
{
    Level level = level_new(vec(-65536, -65536), vec(8192, 8192), 16, 16);
    level_add_zone(&level, level.bounds, down);
    level.spawn = vec_add(floor_frame(down, 0, -7), vec(0, 7));
    Vec line[32];
    for (int i = 0; i < count; i++) {
        line[i] = floor_frame(down, points[i].x, points[i].y);
        if (pieces && i > 0) {
            Vec piece[] = {line[i - 1], line[i], floor_frame(down, points[i].x, 9000),
                           floor_frame(down, points[i - 1].x, 9000)};
            level_add_outline(&level, piece, COUNT_OF(piece), true, flag);
        }
    }
    if (!pieces) {
        level_add_outline(&level, line, count, false, flag);
    }
    return level;
}

// Level ground to x = 40, and then a ramp that rises so much for each px.
static Level ramp(double steepness, unsigned flag)
{
    Vec points[] = {vec(-999, 0), vec(40, 0), vec(440, -400 * steepness)};
    return ground(DIRECTION_DOWN, points, COUNT_OF(points), flag, false);
}

TEST(the_player_runs_over_hills_of_tiles_and_back_without_leaving_the_ground_or_slowing)
{
    Rig *rig = rig_drawn(HILLS, "run.speed=120");
    double highest = INFINITY;
    for (int tick = 1; tick <= 800; tick++) {
        rig_run(rig, tick <= 400 ? RIGHT : LEFT, 1);
        assert_true(player_grounded(&rig->world.player));
        assert_near(rig_feet(rig).x, 24 + (tick <= 400 ? tick : 800 - tick), 1e-6);
        highest = min_of(highest, rig_feet(rig).y);
    }
    assert_near(highest, 32, 1e-6);
    assert_near(rig_feet(rig).y, 80, 1e-6);
}

TEST(on_any_walkable_ground_at_any_speed_and_gravity_it_never_leaves_it_or_snags)
{
    Dice dice = {21};
    for (int round = 0; round < 600; round++) {
        Direction down = (Direction)(round % 4);
        double steepest = round % 3 ? 1 : dice_between(&dice, 0.2, 5);
        Vec points[24] = {vec(-100, 0), vec(50, 0)};
        for (int i = 2; i < COUNT_OF(points); i++) {
            double run = i + 1 < COUNT_OF(points) ? dice_between(&dice, 1, 90) : 60000;
            double steepness = i + 1 < COUNT_OF(points) ? dice_between(&dice, -1.5, 1.5) : 0;
            points[i] = vec_add(points[i - 1], vec(run, run * steepest * clamp(steepness, -1, 1)));
        }
        unsigned flag = round % 5 ? TILE_SOLID : one_way_stopping(down).tile;
        double speed = dice_between(&dice, 100, round % 7 ? 600 : 50000);
        int rate = 5 + dice_below(&dice, 200);
        double width = dice_between(&dice, 4, 40);
        Rig *rig =
            rig_start(ground(down, points, COUNT_OF(points), flag, dice_below(&dice, 2)),
                      assisted_with("run.acceleration=instant run.speed=%f world.tick_rate=%d "
                                    "run.max_slope=%f player.%s=%f",
                                    speed, rate, steepest + 1e-6,
                                    down < DIRECTION_LEFT ? "width" : "height", width));
        Axis along = player_run_axis(&rig->world.player);
        double start = rig->world.player.body.position.on[along];
        for (int tick = 1; tick * speed / rate < 1200 || tick == 1; tick++) {
            rig_run(rig, input_toward(along, 1), 1);
            double miss = rig->world.player.body.position.on[along] - start - tick * speed / rate;
            if (!player_grounded(&rig->world.player) || fabs(miss) > 0.01) {
                fail_msg("round %d, tick %d: %g px behind", round, tick, -miss);
            }
        }
    }
}

TEST(it_stands_still_on_a_walkable_slope_and_slides_off_a_steeper_one)
{
    const double steepnesses[] = {0.1, 1, 1.01, 3};
    for (int i = 0; i < COUNT_OF(steepnesses); i++) {
        Level level = ramp(steepnesses[i], TILE_SOLID);
        level.spawn = vec(133, -100 * steepnesses[i] - 20);
        Rig *rig = rig_start(level, ASSISTED);
        rig_run(rig, 0, 400);
        assert_near(rig_feet(rig).x, steepnesses[i] <= 1 ? 133 : 32, steepnesses[i] <= 1 ? 0 : 1);
        assert_int_equal(rig->counts[EVENT_LAND], 1);
        rig_run(rig, RIGHT, 60);
        assert_int_equal(rig_feet(rig).x > 40, steepnesses[i] <= 1);
    }
}

TEST(a_steep_slope_cannot_be_climbed_by_jumping_at_it)
{
    Rig *rig = rig_start(ramp(2, TILE_SOLID), ASSISTED);
    for (int tick = 0; tick < 2000; tick++) {
        rig_run(rig, tick % 50 < 48 ? RIGHT | JUMP : RIGHT, 1);
        assert_true(rig_feet(rig).y > -60);
    }
    assert_int_equal(rig->counts[EVENT_WALL_JUMP] + rig->counts[EVENT_WALL_SLIDE], 0);
}

TEST(between_two_steep_slopes_it_can_still_jump)
{
    Vec points[] = {vec(-100, -270), vec(10, 60), vec(120, -270)};
    Rig *rig = rig_start(ground(DIRECTION_DOWN, points, 3, TILE_SOLID, true), ASSISTED);
    rig_run_until(rig, 0, EVENT_LAND);
    rig_run(rig, 0, 100);
    assert_near(rig_jump_height(rig, JUMP, 999, 0), 53.68, 0.01);
}

TEST(a_jump_from_a_slope_is_as_high_as_from_the_flat)
{
    Rig *rig = rig_start(ramp(1, TILE_SOLID), ASSISTED);
    rig_run(rig, RIGHT, 100);
    rig_run(rig, 0, 50);
    assert_near(rig_jump_height(rig, JUMP, 999, 0), 53.68, 0.01);
}

TEST(a_slope_that_misses_its_tile_by_a_pixel_is_no_snag_but_a_real_step_is)
{
    const double misses[] = {-1.5, 0.3, 1.5, 5};
    for (int i = 0; i < COUNT_OF(misses); i++) {
        Level level = level_drawn("..........\n"
                                  ".@...#####\n"
                                  "##########\n");
        Vec slope[] = {vec(48, 32), vec(48, 31.5), vec(80, 16 + misses[i]), vec(80, 32)};
        level_add_outline(&level, slope, COUNT_OF(slope), true, TILE_SOLID);
        Rig *rig = rig_start(level, "run.speed=120");
        rig_run(rig, RIGHT, 100);
        assert_near(rig_feet(rig).x, misses[i] < 2 ? 124 : 73, 1e-6);
        assert_int_equal(rig->counts[EVENT_LAND], 0);
    }
}

TEST(a_one_way_slope_is_walked_up_dropped_through_passed_under_and_jumped_onto)
{
    Level level = level_flat();
    level_add_outline(&level, (Vec[]){vec(40, 0), vec(140, -40)}, 2, false, TILE_ONE_WAY);
    Rig *rig = rig_start(level, "run.speed=120");
    rig_run(rig, RIGHT, 108);
    assert_near(rig_feet(rig).y, -30, 1e-6);
    rig_run_until(rig, DOWN | JUMP, EVENT_LAND);
    assert_near(rig_feet(rig).y, 0, 0);
    rig_run(rig, LEFT, 20);
    rig_run(rig, RIGHT, 20);
    assert_near(rig_feet(rig).y, 0, 0);
    rig_run_until(rig, JUMP, EVENT_LAND);
    assert_near(rig_feet(rig).y, -30, 1e-6);
}

TEST(a_walker_follows_the_hills_from_one_end_to_the_other)
{
    Level level = level_drawn(HILLS);
    *APPEND(level.walkers, level.walker_count) = (WalkerStart){vec(60, 80), 120, 1};
    level.spawn = vec(8, 80);
    Rig *rig = rig_start(level, "");
    const Walker *walker = &rig->world.movers.walkers[0];
    for (int tick = 0; tick < 400; tick++) {
        rig_run(rig, 0, 1);
        assert_true(walker->grounded && walker->facing == 1);
    }
    assert_near(walker->body.position.x, 459, 1e-6);
}

TEST(a_walker_turns_at_the_end_of_a_slope_over_a_drop)
{
    Vec points[] = {vec(100, 40), vec(200, 0), vec(300, 90)};
    Level level = ground(DIRECTION_DOWN, points, 3, TILE_SOLID, false);
    *APPEND(level.walkers, level.walker_count) = (WalkerStart){vec(200, 0), 80, 1};
    Rig *rig = rig_start(level, "");
    Box went = box_nowhere();
    for (int tick = 0; tick < 1500; tick++) {
        rig_run(rig, 0, 1);
        went = box_union(went, body_box(&rig->world.movers.walkers[0].body));
    }
    assert_near(went.min.x, 100, 1.5);
    assert_near(went.max.x, 300, 1.5);
}

static Level with_ball(Level level, Vec feet, double bounce)
{
    *APPEND(level.balls, level.ball_count) = (BallStart){feet, vec(0, 0), 8, bounce};
    level.spawn = vec(-900, 0);
    return level;
}

TEST(a_ball_dropped_on_a_slope_of_45_degrees_leaves_it_level)
{
    Rig *rig = rig_start(with_ball(ramp(1, TILE_SOLID), vec(136, -150), 1), "world.gravity=400");
    rig_run(rig, 0, 61); // it falls 50 px in half a second
    assert_near(rig->world.movers.balls[0].body.velocity.x, -200, 1e-6);
    assert_near(rig->world.movers.balls[0].body.velocity.y, 400 / 120.0, 1e-6);
}

TEST(in_a_valley_a_perfect_ball_keeps_its_energy_and_any_other_rolls_to_the_bottom)
{
    Vec points[] = {vec(-400, -300), vec(0, 0), vec(300, -420)};
    for (int i = 0; i < 8; i++) {
        Vec feet = vec(-100 - 13 * i, -200);
        double bounce = i % 2 ? 1 : 0.5;
        Rig *rig = rig_start(
            with_ball(ground(DIRECTION_DOWN, points, 3, TILE_SOLID, false), feet, bounce), "");
        rig_run(rig, 0, 2400);
        const Body *ball = &rig->world.movers.balls[0].body;
        double reach = -body_bottom_centre(ball).y + vec_dot(ball->velocity, ball->velocity) / 3000;
        assert_near(reach, bounce == 1 ? 200 : 4, 1);
    }
}

TEST(a_spike_drawn_as_a_triangle_hurts_by_its_outline)
{
    Level level = level_flat();
    level_add_outline(&level, (Vec[]){vec(50, 0), vec(150, -50), vec(150, 0)}, 3, true,
                      TILE_HAZARD);
    level.spawn = vec(70, -40);
    Rig *rig = rig_start(level, "");
    rig_run_until(rig, 0, EVENT_DEATH);
    assert_near(rig_feet(rig).y, -11.75 + 3.5, 2.5); // its corner, less a quarter of its size
}

TEST(the_inside_of_a_polygon_is_solid)
{
    Rig *rig = rig_start(
        ground(DIRECTION_DOWN, (Vec[]){vec(-99, 0), vec(99, 9)}, 2, TILE_SOLID, true), "");
    Terrain terrain = terrain_of(&rig->level, NULL);
    assert_true(terrain_overlaps(&terrain, box_at(0, 500, 14, 14)));
    assert_false(terrain_overlaps(&terrain, box_at(0, -14, 14, 14)));
}

TEST(a_jump_that_a_hill_overtakes_lands_where_it_meets_it)
{
    for (Direction down = 0; down <= DIRECTION_RIGHT; down++) {
        for (int tenths = 6; tenths <= 10; tenths += 2) {
            Vec points[] = {vec(-999, 0), vec(40, 0), vec(1040, -100.0 * tenths)};
            Rig *rig = rig_start(ground(down, points, COUNT_OF(points), TILE_SOLID, false),
                                 "world.gravity=800 jump.speed=300 run.speed=600");
            Axis along = axis_across(HEADINGS[down].axis);
            rig_run_until(rig, input_toward(along, 1) | JUMP, EVENT_LAND);

            // Where the parabola of the leading corner, 7 px ahead, crosses the hill.
            double climb = 60.0 * tenths;
            double seconds = (300 - climb + sqrt(pow(300 - climb, 2) + 1600 * 3.3 * tenths)) / 800;
            assert_near(rig->world.player.body.position.on[along], 600 * seconds, 600.0 / 120);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_player_runs_over_hills_of_tiles_and_back_without_leaving_the_ground_or_slowing),
        cmocka_unit_test(
            on_any_walkable_ground_at_any_speed_and_gravity_it_never_leaves_it_or_snags),
        cmocka_unit_test(it_stands_still_on_a_walkable_slope_and_slides_off_a_steeper_one),
        cmocka_unit_test(a_steep_slope_cannot_be_climbed_by_jumping_at_it),
        cmocka_unit_test(between_two_steep_slopes_it_can_still_jump),
        cmocka_unit_test(a_jump_from_a_slope_is_as_high_as_from_the_flat),
        cmocka_unit_test(a_slope_that_misses_its_tile_by_a_pixel_is_no_snag_but_a_real_step_is),
        cmocka_unit_test(a_one_way_slope_is_walked_up_dropped_through_passed_under_and_jumped_onto),
        cmocka_unit_test(a_walker_follows_the_hills_from_one_end_to_the_other),
        cmocka_unit_test(a_walker_turns_at_the_end_of_a_slope_over_a_drop),
        cmocka_unit_test(a_ball_dropped_on_a_slope_of_45_degrees_leaves_it_level),
        cmocka_unit_test(
            in_a_valley_a_perfect_ball_keeps_its_energy_and_any_other_rolls_to_the_bottom),
        cmocka_unit_test(a_spike_drawn_as_a_triangle_hurts_by_its_outline),
        cmocka_unit_test(the_inside_of_a_polygon_is_solid),
        cmocka_unit_test(a_jump_that_a_hill_overtakes_lands_where_it_meets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
