// What is deadly hits when it hits, and misses when it misses, at any speed and tick rate.
#include "rig.h"

enum { HURTS_WITHIN_TENTHS = 70 + 49 }; // half the player, and 0.7 of half a creature

static bool dies_within(Rig *rig, Input input, double seconds)
{
    rig_run(rig, input, tuning_ticks(&rig->tuning, seconds) + 3);
    return rig->counts[EVENT_DEATH] > 0;
}

TEST(no_walker_passes_through_the_player)
{
    Dice dice = {3};
    for (int round = 0; round < 1000; round++) {
        double speed = round < 50 ? 2000 : dice_between(&dice, 100, 2000);
        int rate = round < 50 ? 30 : 1 + dice_below(&dice, 240);
        Level level = level_flat();
        *APPEND(level.walkers, level.walker_count) =
            (WalkerStart){vec(dice_between(&dice, 20, 200), 0), speed, -1};
        double run = round % 2 ? 0 : dice_between(&dice, 0, 3000);
        Rig *rig = rig_start(level, assisted_with("world.tick_rate=%d run.speed=%f", rate, run));
        assert_true(dies_within(rig, RIGHT, 200 / speed));
    }
}

// The ball, or the player, flies diagonally past the other. They pass `by` px apart on each axis.
static bool fly_past(double speed, double by, int rate, bool player_moves, bool ball)
{
    Level level = level_new(vec(-1e6, -1e6), vec(1e5, 1e5), 20, 20);
    Vec feet = vec(-100 + by, -100 - by + 7);
    Vec velocity = vec(speed, speed);
    level.spawn = player_moves ? feet : vec(0, 7);
    if (ball) {
        *APPEND(level.balls, level.ball_count) = (BallStart){
            player_moves ? vec(0, 7) : feet, player_moves ? vec(0, 0) : velocity, 14, 1};
    } else {
        box_set_add(&level.sets[BOXES_HAZARD], box_grown(box_of_point(vec(0, 0)), 4.9 + 3.5));
    }
    Rig *rig = rig_start(level, assisted_with("world.gravity=0 player.control=thrust "
                                              "world.tick_rate=%d player.start_vx=%f "
                                              "player.start_vy=%f",
                                              rate, player_moves * speed, player_moves * speed));
    return dies_within(rig, 0, 200 / speed);
}

TEST(a_graze_kills_and_a_near_miss_does_not_at_any_speed_and_tick_rate)
{
    Dice dice = {4};
    for (int round = 0; round < 900; round++) {
        double speed = dice_between(&dice, 200, round % 2 ? 3000 : 50000);
        int rate = 1 + dice_below(&dice, 240);
        double touching = HURTS_WITHIN_TENTHS / 10.0;
        assert_true(fly_past(speed, touching - 0.1, rate, round % 3, round % 3 < 2));
        assert_false(fly_past(speed, touching + 0.1, rate, round % 3, round % 3 < 2));
    }
}

TEST(a_ball_that_crosses_the_players_path_at_another_moment_misses)
{
    // In one tick of a second, the ball crosses x = 0 after 0.1 s, and the player gets there at
    // 0.9.
    Level level = level_new(vec(-2000, -2000), vec(1000, 1000), 4, 4);
    level.spawn = vec(-900, 7);
    *APPEND(level.balls, level.ball_count) = (BallStart){vec(0, -93), vec(0, 1000), 14, 1};
    Rig *rig = rig_start(
        level, "world.gravity=0 player.control=thrust world.tick_rate=1 player.start_vx=1000");
    assert_false(dies_within(rig, 0, 1));
}

TEST(a_ball_that_hits_between_two_bounces_of_one_tick_kills)
{
    for (int rate = 1; rate < 40; rate++) {
        Level level = level_drawn("#.....@..#\n"
                                  "##########\n");
        *APPEND(level.balls, level.ball_count) = (BallStart){vec(40, 15), vec(-9000, 0), 14, 1};
        assert_true(dies_within(rig_start(level, assisted_with("world.tick_rate=%d", rate)), 0, 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_walker_passes_through_the_player),
        cmocka_unit_test(a_graze_kills_and_a_near_miss_does_not_at_any_speed_and_tick_rate),
        cmocka_unit_test(a_ball_that_crosses_the_players_path_at_another_moment_misses),
        cmocka_unit_test(a_ball_that_hits_between_two_bounces_of_one_tick_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
