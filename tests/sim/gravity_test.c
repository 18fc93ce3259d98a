// Gravity zones.
#include "tracks.h"

#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "

// The player's centre can be from 23 to 121 on each axis, and starts at 72, 73.
static Level room_with_gravity(Direction direction)
{
    Level level = level_drawn("#########\n"
                              "#.......#\n"
                              "#.......#\n"
                              "#.......#\n"
                              "#...@...#\n"
                              "#.......#\n"
                              "#.......#\n"
                              "#.......#\n"
                              "#########\n");
    level_add_zone(&level, level.bounds, direction);
    return level;
}

static Rig *rig_landed(Direction direction)
{
    Rig *rig = rig_start(room_with_gravity(direction), PLAIN);
    rig_run_until(rig, 0, EVENT_LAND);
    return rig;
}

TEST(the_player_lands_and_jumps_the_same_way_under_all_four_gravities)
{
    for (Direction down = DIRECTION_DOWN; down <= DIRECTION_RIGHT; down++) {
        const Heading *heading = &HEADINGS[down];
        Rig *rig = rig_landed(down);
        const double *position = &rig->world.player.body.position.on[heading->axis];
        assert_near(*position, 72 + heading->sign * 49, 1e-9);
        rig_run(rig, JUMP, 40);
        assert_near(*position, 72 + heading->sign * (49 - 80), 1e-9);
        assert_int_equal(rig_run_until(rig, 0, EVENT_LAND), 40);
    }
}

TEST(under_sideways_gravity_up_and_down_run_and_up_does_not_jump)
{
    for (Direction down = DIRECTION_LEFT; down <= DIRECTION_RIGHT; down++) {
        Rig *rig = rig_landed(down);
        const Body *body = &rig->world.player.body;
        rig_run(rig, UP, 20);
        assert_near(body->position.y, 73 - 20, 1e-9);
        rig_run(rig, DOWN, 30);
        rig_run(rig, LEFT, 5);
        rig_run(rig, RIGHT, 5);
        assert_near(body->position.y, 73 + 10, 1e-9);
        assert_true(player_grounded(&rig->world.player));
        assert_int_equal(rig->counts[EVENT_JUMP], 0);
    }
}

TEST(upside_down_left_is_still_left_and_up_still_jumps)
{
    Rig *rig = rig_landed(DIRECTION_UP);
    rig_run(rig, LEFT, 10);
    assert_near(rig_feet(rig).x, 62, 1e-9);
    assert_int_equal(rig_run_until(rig, UP, EVENT_JUMP), 1);
}

TEST(upside_down_it_is_still_down_that_falls_fast)
{
    Rig *rig = rig_landed(DIRECTION_UP);
    rig->tuning.fall.fast_gravity = 4;
    assert_int_equal(rig_run_until(rig, UP, EVENT_LAND), 80);
    assert_int_equal(rig_run_until(rig, JUMP | DOWN, EVENT_LAND), 60);
}

TEST(gravity_turns_as_the_centre_enters_a_zone_and_back_as_it_leaves)
{
    Level level = room_with_gravity(DIRECTION_DOWN);
    level_add_zone(&level, box_at(82.5, 0, 10, 144), DIRECTION_UP); // the later zone wins
    Rig *rig = rig_start(level, PLAIN);
    assert_int_equal(rig_run_until(rig, RIGHT, EVENT_GRAVITY), 12);
    assert_int_equal(rig->world.player.down, DIRECTION_UP);
    assert_int_equal(rig_run_until(rig, RIGHT, EVENT_GRAVITY), 10);
    assert_int_equal(rig->world.player.down, DIRECTION_DOWN);
}

TEST(falling_up_out_of_the_map_is_death)
{
    Level level = level_empty(vec(160, 44));
    level_add_zone(&level, level.bounds, DIRECTION_UP);
    assert_int_equal(rig_run_until(rig_start(level, PLAIN), 0, EVENT_DEATH),
                     30); // 44 px take 0.297 s
}

TEST(a_ball_falls_equally_hard_in_all_eight_directions_and_the_player_ignores_diagonals)
{
    for (Direction down = 0; down < DIRECTION_COUNT; down++) {
        Level level = room_with_gravity(down);
        *APPEND(level.balls, level.ball_count) = (BallStart){vec(50, 50), vec(0, 0), 4, 1};
        Rig *rig = rig_start(level, PLAIN);
        rig_run(rig, 0, 10);
        Vec fallen = vec_sub(rig->world.movers.balls[0].body.position, vec(50, 48));
        assert_near(vec_dot(fallen, fallen), 5 * 5, 1e-9);
        assert_near(vec_dot(fallen, HEADINGS[down].unit), 5, 1e-9);
        assert_int_equal(rig->world.player.down, down <= DIRECTION_RIGHT ? down : DIRECTION_DOWN);
    }
}

TEST(a_walker_paces_a_wall_under_sideways_gravity)
{
    Level level = room_with_gravity(DIRECTION_RIGHT);
    *APPEND(level.walkers, level.walker_count) = (WalkerStart){vec(121, 50), 30, -1};
    Rig *rig = rig_start(level, PLAIN);
    rig_run(rig, 0, 1 + 50);
    assert_near(rig->world.movers.walkers[0].body.position.x, 121, 1e-9);
    assert_near(rig->world.movers.walkers[0].body.position.y, 43 - 15, 1e-9);
}

TEST(a_walker_that_meets_sideways_gravity_head_on_walks_up_the_wall)
{
    for (int side = -1; side <= 1; side += 2) {
        Level level = room_with_gravity(DIRECTION_DOWN);
        level_add_zone(&level, box_at(56 + side * 40, 0, 32, 144),
                       direction_from_signs(side, 0, 0));
        *APPEND(level.walkers, level.walker_count) =
            (WalkerStart){vec(72 + side * 20, 128), 30, side};
        Rig *rig = rig_start(level, PLAIN);
        const Walker *walker = &rig->world.movers.walkers[0];
        while (walker->down == DIRECTION_DOWN || !walker->grounded) {
            rig_run(rig, 0, 1);
            assert_true(rig->world.tick < 100);
        }
        rig_run(rig, 0, 10);
        assert_near(walker->body.position.y, 121 - 3, 1e-9);
    }
}

TEST(a_platform_carries_a_rider_on_any_of_its_faces)
{
    for (Direction down = DIRECTION_DOWN; down <= DIRECTION_RIGHT; down++) {
        Vec offset = vec(-HEADINGS[down].unit.x * (24 + 7), 4 - HEADINGS[down].unit.y * (4 + 7));
        Level level = level_empty(vec(160 + offset.x, 160 + offset.y + 7));
        level_add_zone(&level, level.bounds, down);
        add_shuttle(&level, vec(160, 160), vec(220, 80), 170);
        Rig *rig = rig_start(level, PLAIN);
        for (int tick = 0; tick < 200; tick++) {
            rig_run(rig, 0, 1);
            Vec now = vec_sub(rig->world.player.body.position, platform_top(rig, 0));
            assert_near(now.x, offset.x, 1e-6);
            assert_near(now.y, offset.y, 1e-6);
            assert_true(player_grounded(&rig->world.player));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_lands_and_jumps_the_same_way_under_all_four_gravities),
        cmocka_unit_test(under_sideways_gravity_up_and_down_run_and_up_does_not_jump),
        cmocka_unit_test(upside_down_left_is_still_left_and_up_still_jumps),
        cmocka_unit_test(upside_down_it_is_still_down_that_falls_fast),
        cmocka_unit_test(gravity_turns_as_the_centre_enters_a_zone_and_back_as_it_leaves),
        cmocka_unit_test(falling_up_out_of_the_map_is_death),
        cmocka_unit_test(
            a_ball_falls_equally_hard_in_all_eight_directions_and_the_player_ignores_diagonals),
        cmocka_unit_test(a_walker_paces_a_wall_under_sideways_gravity),
        cmocka_unit_test(a_walker_that_meets_sideways_gravity_head_on_walks_up_the_wall),
        cmocka_unit_test(a_platform_carries_a_rider_on_any_of_its_faces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
