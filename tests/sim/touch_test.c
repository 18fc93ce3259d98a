// Hazards, coins, checkpoints and the goal.
#include "tracks.h"

#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "

TEST(a_hazard_forgives_a_quarter_of_the_player)
{
    for (int rectangle = 0; rectangle < 2; rectangle++) {
        Level level = level_drawn(rectangle ? "@...\n####\n" : "@.^.\n####\n");
        if (rectangle) {
            box_set_add(&level.sets[BOXES_HAZARD], box_at(32, 0, 16, 16));
        }
        Rig *rig = rig_start(level, PLAIN);
        assert_int_equal(rig_run_until(rig, RIGHT, EVENT_DEATH), 17 + 4); // 3.5 px after touching
    }
}

TEST(a_sliver_of_hazard_on_the_floor_still_hurts)
{
    Level level = level_drawn("@...\n"
                              "####\n");
    box_set_add(&level.sets[BOXES_HAZARD], box_at(32, 15, 16, 1));
    assert_int_equal(rig_run_until(rig_start(level, PLAIN), RIGHT, EVENT_DEATH), 21);
}

TEST(no_speed_skips_a_hazard_a_coin_a_checkpoint_or_the_goal)
{
    const BoxKind kinds[] = {BOXES_HAZARD, BOXES_COIN, BOXES_CHECKPOINT, BOXES_GOAL};
    const Event events[] = {EVENT_DEATH, EVENT_COIN, EVENT_CHECKPOINT, EVENT_GOAL};
    Dice dice = {1};
    for (int trial = 0; trial < 2000; trial++) {
        Vec way = HEADINGS[dice_below(&dice, DIRECTION_COUNT)].unit;
        Vec target = vec_add(vec(160, 160), vec_scale(way, dice_between(&dice, 20, 100)));
        Level level = level_empty(vec(160, 167));
        box_set_add(&level.sets[kinds[trial % 4]], box_at(target.x, target.y, 1, 1));
        Rig *rig = rig_start(level, "player.control=thrust world.gravity=0");
        rig->tuning.world.tick_rate = dice_between(&dice, 1, trial % 3 ? 10 : 1000);
        rig->world.player.body.velocity = vec_scale(way, dice_between(&dice, 100, 50000));
        rig_run_until(rig, 0, events[trial % 4]);
        if (kinds[trial % 4] == BOXES_HAZARD) { // it died there, and not by falling out
            assert_near(rig->world.player.body.position.y, target.y, 60);
        }
    }
}

TEST(a_bounce_does_not_skip_what_lies_at_the_point_of_impact)
{
    for (int height = 20; height < 60; height++) {
        Level level = level_empty(vec(160, 100 - height));
        level.ground_y = 100;
        box_set_add(&level.sets[BOXES_HAZARD], box_at(100, 99, 120, 1));
        Rig *rig = rig_start(level, PLAIN "player.bounce=1 player.start_vy=600");
        rig_run(rig, 0, 12);
        assert_int_equal(rig->counts[EVENT_DEATH], 1);
    }
}

TEST(a_fast_platform_does_not_carry_the_player_past_a_hazard)
{
    Level level = level_empty(vec(40, 100));
    add_shuttle(&level, level.spawn, vec(280, 100), 20000);
    box_set_add(&level.sets[BOXES_HAZARD], box_at(150, 90, 2, 2));
    assert_int_equal(rig_run_until(rig_start(level, PLAIN), 0, EVENT_DEATH), 1);
}

TEST(things_are_met_in_the_order_that_they_lie_in)
{
    Rig *rig = rig_drawn("@.o.o.^.o.G\n"
                         "###########\n",
                         PLAIN "run.speed=50000");
    rig_run(rig, RIGHT, 1);
    assert_int_equal(rig->events.coins, 2);
    assert_int_equal(rig->world.player.state, PLAYER_DEAD);

    rig = rig_drawn("@.G.^\n"
                    "#####\n",
                    PLAIN "run.speed=50000");
    rig_run(rig, RIGHT, 1);
    assert_int_equal(rig->world.player.state, PLAYER_FINISHED);
}

TEST(nothing_is_touched_through_a_wall)
{
    Rig *rig = rig_drawn("@#o^G\n"
                         "#####\n",
                         PLAIN "run.speed=50000");
    rig_run(rig, RIGHT, 1);
    assert_int_equal(rig->events.bits, 0);
}

TEST(the_goal_ends_the_run)
{
    Rig *rig = rig_drawn("@.G.\n"
                         "####\n",
                         PLAIN);
    assert_int_equal(rig_run_until(rig, RIGHT, EVENT_GOAL), 18);
    rig_run(rig, RIGHT | JUMP, 50);
    assert_near(rig_feet(rig).x, 26, 1e-9);
    assert_int_equal(rig->counts[EVENT_GOAL], 1);
}

TEST(a_coin_stays_taken_through_death)
{
    Rig *rig = rig_drawn("@o.^\n"
                         "####\n",
                         PLAIN);
    rig_run_until(rig, RIGHT, EVENT_DEATH);
    rig_run_until(rig, RIGHT, EVENT_DEATH);
    assert_int_equal(rig->world.coins.count, 1);
    assert_int_equal(rig->counts[EVENT_COIN], 1);
}

TEST(death_respawns_at_the_last_checkpoint_within_half_a_second)
{
    for (int rate = 2; rate <= 1000; rate += 1 + rate / 8) {
        Rig *rig = rig_drawn("@.C.C..^\n"
                             "########\n",
                             PLAIN);
        rig->tuning.world.tick_rate = rate;
        rig_run_until(rig, RIGHT, EVENT_DEATH);
        assert_true(2 * rig_run_until(rig, RIGHT, EVENT_RESPAWN) <= rate);
        assert_near(rig_feet(rig).x, 72, 0);
        assert_near(rig_velocity(rig).x, 0, 0);
        assert_true(player_grounded(&rig->world.player));
    }
}

TEST(a_checkpoint_fires_once_and_may_be_half_in_the_floor)
{
    Level level = level_drawn("@.....^\n"
                              "#######\n");
    box_set_add(&level.sets[BOXES_CHECKPOINT], box_at(32, 8, 16, 16)); // half in the floor
    Rig *rig = rig_start(level, PLAIN);
    rig_run_until(rig, RIGHT, EVENT_RESPAWN);
    assert_int_equal(rig->counts[EVENT_CHECKPOINT], 1);
    assert_near(rig_feet(rig).x, 40, 0);
}

TEST(a_respawn_waits_for_a_platform_to_pass)
{
    Level level = level_drawn("....@.........\n"
                              "##############\n");
    box_set_add(&level.sets[BOXES_HAZARD], box_at(76, 0, 4, 16));
    add_shuttle(&level, vec(24, 4), vec(200, 4), 100);
    Rig *rig = rig_start(level, PLAIN);
    assert_int_equal(rig_run_until(rig, 0, EVENT_RESPAWN), 79); // when its tail clears x = 79
}

TEST(a_player_grown_too_big_for_the_spawn_still_respawns)
{
    Rig *rig = rig_drawn("#......\n"
                         "@.....^\n"
                         "#######\n",
                         PLAIN);
    rig->tuning.player.size = 30;
    rig_run_until(rig, RIGHT, EVENT_DEATH);
    assert_true(rig_run_until(rig, 0, EVENT_RESPAWN) <= 50);
    rig_run(rig, RIGHT, 30);
    assert_near(rig->world.player.body.half.x, 15, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hazard_forgives_a_quarter_of_the_player),
        cmocka_unit_test(a_sliver_of_hazard_on_the_floor_still_hurts),
        cmocka_unit_test(no_speed_skips_a_hazard_a_coin_a_checkpoint_or_the_goal),
        cmocka_unit_test(a_bounce_does_not_skip_what_lies_at_the_point_of_impact),
        cmocka_unit_test(a_fast_platform_does_not_carry_the_player_past_a_hazard),
        cmocka_unit_test(things_are_met_in_the_order_that_they_lie_in),
        cmocka_unit_test(nothing_is_touched_through_a_wall),
        cmocka_unit_test(the_goal_ends_the_run),
        cmocka_unit_test(a_coin_stays_taken_through_death),
        cmocka_unit_test(death_respawns_at_the_last_checkpoint_within_half_a_second),
        cmocka_unit_test(a_checkpoint_fires_once_and_may_be_half_in_the_floor),
        cmocka_unit_test(a_respawn_waits_for_a_platform_to_pass),
        cmocka_unit_test(a_player_grown_too_big_for_the_spawn_still_respawns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
