// Walkers.
#include "tracks.h"

#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "

TEST(a_walker_paces_between_a_wall_and_a_ledge)
{
    Rig *rig = rig_drawn("@#..w...\n"
                         "######..\n",
                         PLAIN);
    const Walker *walker = &rig->world.movers.walkers[0];
    Box paced = body_box(&walker->body);
    int turns = 0;
    for (int tick = 0; tick < 1000; tick++) {
        bool went_left = walker->facing < 0;
        rig_run(rig, 0, 1);
        turns += went_left != (walker->facing < 0);
        paced = box_union(paced, body_box(&walker->body));
        assert_true(walker->grounded);
    }
    assert_near(paced.min.x, 32, 1e-9);
    assert_near(paced.max.x, 96, 0.3); // one stride
    assert_int_equal(turns, 6);        // 33 px to the wall, then 50 px each way, at 30 px/s
}

TEST(a_walker_falls_exactly_as_the_player_does)
{
    const char *settings[] = {PLAIN, PLAIN "world.integrator=euler", PLAIN "fall.max_speed=90",
                              PLAIN "fall.constant_speed=70"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Rig *rig = rig_drawn("@...w\n"
                             ".....\n"
                             ".....\n"
                             "#####\n",
                             settings[i]);
        for (int tick = 0; tick < 60; tick++) {
            rig_run(rig, 0, 1);
            assert_near(rig->world.movers.walkers[0].body.position.y,
                        rig->world.player.body.position.y, 0);
        }
        assert_near(rig_feet(rig).y, 48, 1e-9);
    }
}

TEST(walking_into_a_walker_is_death_a_little_after_touching)
{
    Rig *rig = rig_drawn("@...w.\n"
                         "######\n",
                         PLAIN);
    assert_int_equal(rig_run_until(rig, RIGHT, EVENT_DEATH), 41); // 50 + 2.1 px, at 130 px/s
}

TEST(a_fall_at_any_speed_stomps_a_walker_and_bounces)
{
    for (int speed = 0; speed <= 50000; speed += 100 + speed / 4) {
        Rig *rig = rig_drawn("..@.\n"
                             "....\n"
                             "..w.\n"
                             "####\n",
                             PLAIN "player.stomp_speed=250");
        rig->world.player.body.velocity.y = speed;
        rig_run_until(rig, 0, EVENT_STOMP);
        assert_near(rig_velocity(rig).y, -250, 0);
        rig_run(rig, 0, 500);
        assert_int_equal(rig->counts[EVENT_STOMP], 1);
        assert_int_equal(rig->counts[EVENT_DEATH], 0);
    }
}

TEST(a_stomped_walker_is_back_after_a_respawn)
{
    Rig *rig = rig_drawn("......\n"
                         "#@#...\n"
                         "#w#..^\n"
                         "######\n",
                         PLAIN);
    rig_run_until(rig, 0, EVENT_STOMP);
    rig_run_until(rig, 0, EVENT_LAND);
    rig_run(rig, JUMP, 20);
    rig_run_until(rig, RIGHT, EVENT_RESPAWN);
    rig_run(rig, 0, 20);
    assert_int_equal(rig->counts[EVENT_STOMP], 2);
}

TEST(a_walker_keeps_to_a_moving_platform)
{
    Level level = level_empty(vec(8, 16));
    add_shuttle(&level, vec(100, 200), vec(200, 100), 70);
    *APPEND(level.walkers, level.walker_count) = (WalkerStart){vec(100, 200), 30, 1};
    Rig *rig = rig_start(level, PLAIN);
    for (int tick = 0; tick < 1000; tick++) {
        rig_run(rig, 0, 1);
        Vec feet = body_bottom_centre(&rig->world.movers.walkers[0].body);
        assert_near(feet.y, platform_top(rig, 0).y, 1e-6);
        assert_near(feet.x, platform_top(rig, 0).x, 24 - 7 + 0.25);
    }
}

TEST(a_walker_that_falls_out_or_is_crushed_is_gone)
{
    Level level = level_drawn("@......\n"
                              "#.w..w.\n"
                              "#....#.\n");
    add_shuttle(&level, vec(88, 0), vec(88, 24), 100);
    Rig *rig = rig_start(level, PLAIN);
    rig_run(rig, 0, 50);
    assert_true(rig->world.movers.walkers[0].gone && rig->world.movers.walkers[1].gone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_paces_between_a_wall_and_a_ledge),
        cmocka_unit_test(a_walker_falls_exactly_as_the_player_does),
        cmocka_unit_test(walking_into_a_walker_is_death_a_little_after_touching),
        cmocka_unit_test(a_fall_at_any_speed_stomps_a_walker_and_bounces),
        cmocka_unit_test(a_stomped_walker_is_back_after_a_respawn),
        cmocka_unit_test(a_walker_keeps_to_a_moving_platform),
        cmocka_unit_test(a_walker_that_falls_out_or_is_crushed_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
