// Balls, and the independence of everything that moves by itself.
#include "tracks.h"

#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "

// The ball drops 80 px, which takes 0.4 s.
static const char SHAFT[] = "..b\n"
                            "...\n"
                            "...\n"
                            "...\n"
                            "...\n"
                            "@..\n"
                            "###\n";

static double ball_height(const Rig *rig)
{
    return 96 - body_bottom_centre(&rig->world.movers.balls[0].body).y;
}

TEST(a_perfect_ball_keeps_returning_to_its_height)
{
    Rig *rig = rig_drawn(SHAFT, PLAIN);
    for (int bounce = 0; bounce < 100; bounce++) {
        rig_run(rig, 0, 80);
        assert_near(ball_height(rig), 80, 1e-3);
    }
}

TEST(a_lossy_ball_rises_by_the_square_of_its_bounce_and_comes_to_rest)
{
    Level level = level_drawn(SHAFT);
    level.balls[0].bounce = 0.5;
    Rig *rig = rig_start(level, PLAIN);
    rig_run(rig, 0, 60);
    assert_near(ball_height(rig), 20, 1e-6);
    rig_run(rig, 0, 100);
    assert_near(ball_height(rig), 0, 1e-9);
    assert_near(rig->world.movers.balls[0].body.velocity.y, 0, 0);
}

TEST(a_ball_is_deadly_from_any_side_at_any_speed)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        for (int speed = 100; speed <= 50000; speed += speed / 4) {
            Level level = level_empty(vec(160, 160));
            Vec feet = vec_sub(level.spawn, vec_scale(HEADINGS[way].unit, 100));
            *APPEND(level.balls, level.ball_count) =
                (BallStart){feet, vec_scale(HEADINGS[way].unit, speed), 14, 1};
            Rig *rig = rig_start(level, PLAIN "world.gravity=0");
            assert_true(rig_run_until(rig, 0, EVENT_DEATH) <= 10000 / speed + 1);
        }
    }
}

TEST(a_crushed_ball_is_harmless)
{
    Level level = level_drawn("@....b..G\n"
                              "#########\n");
    add_shuttle(&level, vec(88, -10), vec(88, 200), 100); // through the floor and away
    Rig *rig = rig_start(level, PLAIN);
    rig_run_until(rig, RIGHT, EVENT_GOAL);
    assert_true(rig->world.movers.balls[0].gone);
    assert_int_equal(rig->counts[EVENT_DEATH], 0);
}

TEST(a_ball_that_falls_out_is_gone)
{
    Rig *rig = rig_drawn("@.b\n"
                         "#..\n",
                         PLAIN);
    rig_run(rig, 0, 25);
    assert_true(rig->world.movers.balls[0].gone);
}

static uint64_t movers_after_playing(Input input, Event expected)
{
    Level level = level_drawn("@..w..b.\n"
                              "########\n");
    add_shuttle(&level, vec(40, -40), vec(90, -40), 20);
    Rig *rig = rig_start(level, PLAIN);
    rig_run(rig, input, 300);
    assert_true(rig->counts[expected] > 0);
    World movers_only = {.movers = rig->world.movers};
    return world_hash(&movers_only, &rig->level);
}

TEST(movers_do_not_react_to_the_player)
{
    assert_int_equal(movers_after_playing(RIGHT, EVENT_DEATH),
                     movers_after_playing(JUMP, EVENT_JUMP));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_perfect_ball_keeps_returning_to_its_height),
        cmocka_unit_test(a_lossy_ball_rises_by_the_square_of_its_bounce_and_comes_to_rest),
        cmocka_unit_test(a_ball_is_deadly_from_any_side_at_any_speed),
        cmocka_unit_test(a_crushed_ball_is_harmless),
        cmocka_unit_test(a_ball_that_falls_out_is_gone),
        cmocka_unit_test(movers_do_not_react_to_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
