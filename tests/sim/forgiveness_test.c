// A press does what the player meant by it, and never leaves them worse off.
#include "tracks.h"

// The player starts against a tall wall, `height` px above the floor.
static Level by_a_wall(double height)
{
    Level level = level_flat();
    box_set_add(&level.sets[BOXES_SOLID], box_at(7, -1e5, 16, 1e5));
    level.spawn.y = -height;
    return level;
}

// The highest that a throw at `speed` gets, with jump held from one tick to another.
static double highest(double speed, int press, int release, const char *settings)
{
    Level level = by_a_wall(0);
    level_add_spring(&level, box_at(-7, -2, 14, 2), (Spring){DIRECTION_UP, speed});
    Rig *rig = rig_start(level, settings);
    rig_run_until(rig, 0, EVENT_SPRING);
    double height = 0;
    for (int tick = 0; tick <= press || rig_velocity(rig).y < 0; tick++) {
        rig_run(rig, tick >= press && tick < release ? JUMP : 0, 1);
        height = max_of(height, -rig_feet(rig).y);
    }
    return height;
}

TEST(a_wall_jump_just_after_a_spring_keeps_the_springs_height)
{
    assert_near(highest(600, 0, 0, ASSISTED), 163.6, 0.1);
    assert_near(highest(600, 6, 7, ASSISTED), 163.6, 0.1);
    assert_near(highest(600, 6, 999, ASSISTED), 164.8, 0.1);
}

TEST(no_jump_lowers_a_rise)
{
    Dice dice = {5};
    for (int round = 0; round < 1500; round++) {
        int rate = 20 + dice_below(&dice, 200);
        double speeds[5];
        for (int i = 0; i < COUNT_OF(speeds); i++) {
            speeds[i] = dice_between(&dice, 50, 900);
        }
        const char *settings = assisted_with(
            "world.tick_rate=%d world.integrator=%s jump.air_jumps=%d jump.speed=%f "
            "wall.jump_speed=%f jump.release_speed=%f jump.release_gravity=%f jump.hold_time=%g",
            rate, round % 3 ? "exact" : "euler", round % 2, speeds[0], round % 4 ? speeds[1] : 0,
            speeds[2], speeds[3] / 50, round % 5 ? 0 : 0.1);
        int press = dice_below(&dice, 1 + (int)(speeds[4] / 1100 * rate));
        int release = press + 1 + dice_below(&dice, round % 7 ? 3 : 60);
        assert_true(highest(speeds[4], press, release, settings) >=
                    highest(speeds[4], press, press, settings) - 1e-6);
    }
}

TEST(a_press_just_before_landing_is_the_jump_from_the_floor)
{
    const Input steering[] = {0, RIGHT};
    for (int i = 0; i < 2 * 11; i++) {
        Input run = steering[i % 2];
        int early = 1 + i / 2;
        const char *settings = ASSISTED "jump.air_jumps=1";
        int landing = rig_run_until(rig_start(by_a_wall(60), settings), run, EVENT_LAND);
        Rig *rig = rig_start(by_a_wall(60), settings);
        rig_run(rig, run, landing - early);
        assert_int_equal(rig_run_until(rig, run | JUMP, EVENT_JUMP), early + 1);
        assert_true(events_have(rig->events, EVENT_BUFFER));
        assert_int_equal(rig->counts[EVENT_WALL_JUMP] + rig->counts[EVENT_AIR_JUMP], 0);
    }
}

TEST(over_spikes_or_well_above_the_floor_it_is_a_wall_jump_at_once)
{
    Level spiked = by_a_wall(12);
    box_set_add(&spiked.sets[BOXES_HAZARD], box_at(-16, -8, 23, 8));
    Rig *rig = rig_start(spiked, ASSISTED "player.start_vy=200");
    assert_int_equal(rig_run_until(rig, JUMP, EVENT_WALL_JUMP), 1);
    rig = rig_start(by_a_wall(60), ASSISTED "player.start_vy=200");
    assert_int_equal(rig_run_until(rig, JUMP, EVENT_WALL_JUMP), 1);
}

TEST(the_side_of_the_map_is_no_wall_to_slide_on_or_jump_from)
{
    for (int real = 0; real < 2; real++) {
        Level level = level_empty(vec(real ? 23 : 7, 20));
        box_set_add(&level.sets[BOXES_SOLID], box_at(0, real ? 0 : 310, 16, 300));
        Rig *rig = rig_start(level, ASSISTED);
        rig_run(rig, LEFT, 20);
        rig_run(rig, LEFT | JUMP, 5);
        assert_int_equal(rig->counts[EVENT_WALL_SLIDE], real);
        assert_int_equal(rig->counts[EVENT_WALL_JUMP], real);
    }
}

TEST(a_throw_toward_the_floor_eases_down_to_the_top_speed)
{
    for (int i = 0; i < 8; i++) {
        Direction down = (Direction)(i % 4);
        Level level = level_new(vec(-2048, -2048), vec(1024, 1024), 4, 4);
        level_add_zone(&level, level.bounds, down);
        level_add_spring(&level, box_at(-1, -8, 2, 2), (Spring){down, 900});
        Rig *rig = rig_start(level, i < 4 ? ASSISTED : ASSISTED "fall.constant_speed=340");
        rig_run_until(rig, 0, EVENT_SPRING);
        for (int tick = 1; tick < 60; tick++) {
            rig_run(rig, 0, 1);
            assert_near(player_falling_speed(&rig->world.player),
                        max_of(900 - tick * 1100 * 1.35 / 120, 340), 1e-6);
        }
    }
}

TEST(a_turned_one_way_is_a_floor_under_turned_gravity_and_can_be_dropped_through)
{
    const Input drop[] = {DOWN, DOWN, LEFT, RIGHT};
    for (int i = 0; i < 16; i++) {
        Direction down = (Direction)(i % 4);
        Direction stops = (Direction)(i / 4);
        Level level = level_empty(vec_add(vec(168, 175), vec_scale(HEADINGS[down].unit, -40)));
        level_add_zone(&level, level.bounds, down);
        tile_grid_mark(&level.grid, vec(168, 168), one_way_stopping(stops).tile);
        Rig *rig = rig_start(level, ASSISTED);
        rig_run(rig, 0, 50);
        assert_int_equal(rig->counts[EVENT_LAND], down == stops);
        rig_run(rig, drop[down] | JUMP, 10);
        assert_int_equal(rig->counts[EVENT_DROP], down == stops);
        assert_true(down != stops || !player_grounded(&rig->world.player));
    }
}

TEST(a_respawn_is_at_the_nearest_place_that_fits)
{
    const struct {
        Box checkpoint;
        Vec feet;
    } cases[] = {{box_at(32, 16.25, 16, 16), vec(40, 32)}, // in the floor
                 {box_at(8, 16, 16, 16), vec(23, 32)},     // in the wall
                 {box_at(76, 16, 16, 16), vec(76, 32)}};   // on the spikes
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = level_drawn("#......\n"
                                  "#@...^.\n"
                                  "#######\n");
        box_set_add(&level.sets[BOXES_CHECKPOINT], cases[i].checkpoint);
        Rig *rig = rig_start(level, ASSISTED);
        rig_run_until(rig, RIGHT, EVENT_RESPAWN);
        assert_near(rig_feet(rig).x, cases[i].feet.x, 0);
        assert_near(rig_feet(rig).y, cases[i].feet.y, 0);
    }
}

TEST(a_creature_on_the_respawn_leaves_time_to_get_away)
{
    for (int i = 0; i < 6; i++) {
        Level level = level_flat();
        if (i % 2) {
            *APPEND(level.walkers, level.walker_count) = (WalkerStart){vec(0, 0), 0, 1};
        } else {
            *APPEND(level.balls, level.ball_count) = (BallStart){vec(0, 0), vec(0, 0), 14, 0};
        }
        Rig *rig = rig_start(level, assisted_with("world.tick_rate=%d", 10 + i / 2 * 55));
        rig_run_until(rig, 0, EVENT_RESPAWN);
        assert_true(rig_run_until(rig, 0, EVENT_DEATH) >= 0.5 * rig->tuning.world.tick_rate);
        rig_run_until(rig, 0, EVENT_RESPAWN);
        rig_run(rig, 0, tuning_ticks(&rig->tuning, 0.3));
        rig_run(rig, RIGHT, 200);
        assert_int_equal(rig->counts[EVENT_DEATH], 2);
    }
}

TEST(holding_jump_makes_a_stomp_higher_only_by_its_key)
{
    for (int i = 0; i < 4; i++) {
        Level level = level_flat();
        level.spawn.y = -60;
        *APPEND(level.walkers, level.walker_count) = (WalkerStart){vec(0, 0), 0, 1};
        Rig *rig = rig_start(level, assisted_with("player.stomp_held_speed=%d", i / 2 * 450));
        rig_run_until(rig, i % 2 ? JUMP : 0, EVENT_STOMP);
        assert_near(rig_velocity(rig).y, i == 3 ? -450 : -300, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_jump_just_after_a_spring_keeps_the_springs_height),
        cmocka_unit_test(no_jump_lowers_a_rise),
        cmocka_unit_test(a_press_just_before_landing_is_the_jump_from_the_floor),
        cmocka_unit_test(over_spikes_or_well_above_the_floor_it_is_a_wall_jump_at_once),
        cmocka_unit_test(the_side_of_the_map_is_no_wall_to_slide_on_or_jump_from),
        cmocka_unit_test(a_throw_toward_the_floor_eases_down_to_the_top_speed),
        cmocka_unit_test(
            a_turned_one_way_is_a_floor_under_turned_gravity_and_can_be_dropped_through),
        cmocka_unit_test(a_respawn_is_at_the_nearest_place_that_fits),
        cmocka_unit_test(a_creature_on_the_respawn_leaves_time_to_get_away),
        cmocka_unit_test(holding_jump_makes_a_stomp_higher_only_by_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
