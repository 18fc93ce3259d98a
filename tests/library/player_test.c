#include "stage.h"

static void draw_room(void)
{
    draw("....................\n"
         "....................\n"
         "....................\n"
         "....................\n"
         "....................\n"
         "..H.................\n"
         "..H..........###....\n"
         "..H..@.......###...^\n"
         "########..##########\n");
    tune("jump.coyote_time=0.1");
    tune("jump.release_speed=50");
}

// How far the player goes up from here.
static double rise_holding(unsigned buttons)
{
    double from = player().y;
    double top = from;
    while (player().vy < 0) {
        hold(buttons, 1);
        top = fmin(top, player().y);
    }
    return from - top;
}

TEST(a_door_onto_a_floor_grounds_the_player_and_gives_its_air_jumps_back)
{
    draw_room();
    tune("jump.air_jumps=1");
    start();
    assert_true(hangtime_world_set_position(world, 88, 40, &error));
    hold(HANGTIME_JUMP, 1);
    hold(0, 10);
    assert_int_equal(hangtime_world_air_jumps_used(world), 1);

    assert_true(hangtime_world_set_position(world, 232, 96, &error));
    assert_true(player().x == 232 && player().y == 96 && player().vy == 0 && player().grounded);
    assert_int_equal(hangtime_world_air_jumps_used(world), 0);
    hold(HANGTIME_JUMP, 1);
    assert_true(hangtime_world_had(world, "jump") && !hangtime_world_had(world, "coyote") &&
                !hangtime_world_had(world, "air_jump"));
}

TEST(a_bouncy_player_keeps_its_fall_through_a_door_onto_a_floor)
{
    draw_room();
    tune("player.bounce=0.8");
    start();
    assert_true(hangtime_world_set_position(world, 88, 40, &error));
    hold(0, 20);
    assert_true(hangtime_world_set_position(world, 232, 96, &error));
    hold(0, 1);
    assert_true(hangtime_world_had(world, "bounce"));
}

TEST(a_door_into_the_air_gives_no_coyote_time_and_keeps_a_jump_under_way)
{
    draw_room();
    start();
    assert_true(hangtime_world_set_position(world, 88, 60, &error));
    assert_int_equal(hangtime_world_mode(world), HANGTIME_MODE_AIR);
    hold(0, 1);
    hold(HANGTIME_JUMP, 1);
    assert_false(hangtime_world_had(world, "jump"));

    assert_true(hold_until(0, "land"));
    hold(HANGTIME_JUMP, 2);
    assert_true(hangtime_world_set_position(world, 180, 100, &error));
    assert_near(player().vy, -455, 1e-9);
    assert_true(rise_holding(0) < 2); // letting go still cuts it
}

TEST(a_spot_slightly_inside_a_wall_is_moved_clear_and_a_deeper_one_is_refused)
{
    draw_room();
    start();
    assert_true(hangtime_world_set_position(world, 232, 99.5, &error));
    assert_true(player().x == 232 && player().y == 96 && player().grounded);
    assert_refused(hangtime_world_set_position(world, 232, 120, &error), "inside a wall");
    assert_refused(hangtime_world_set_position(world, -40, 20, &error), "x is -40");
    assert_refused(hangtime_world_set_position(world, 40, NAN, &error), "y is");
    assert_true(player().x == 232 && player().y == 96);
}

TEST(an_upward_velocity_leaves_the_ground_and_is_no_jump_to_be_cut_short)
{
    draw_room();
    start();
    assert_true(hangtime_world_set_velocity(world, 0, -300, &error));
    assert_false(player().grounded);
    assert_near(rise_holding(HANGTIME_JUMP), 30, 0.01); // and no coyote jump adds to it

    start();
    hold(HANGTIME_JUMP, 2);
    assert_true(hangtime_world_set_velocity(world, 0, -300, &error));
    assert_near(rise_holding(0), 30, 0.01);
}

TEST(a_sideways_velocity_leaves_the_ground_and_a_jump_alone)
{
    draw_room();
    tune("run.braking=1200");
    start();
    assert_true(hangtime_world_set_velocity(world, 240, 0, &error));
    assert_true(player().grounded);
    hold(0, 60);
    assert_near(player().x, 88 + 24, 1e-6);

    hold(HANGTIME_JUMP, 2);
    assert_true(hangtime_world_set_velocity(world, 240, player().vy, &error));
    assert_true(rise_holding(0) < 2);
}

TEST(a_throw_overrules_the_arrows_and_instant_braking_for_its_time)
{
    draw_room();
    start();
    assert_true(hangtime_world_throw(world, -360, 0, 0.1, &error));
    hold(HANGTIME_RIGHT, 12);
    assert_near(player().x, 88 - 36, 1e-9);
    assert_int_equal(player().facing, -1);
    hold(HANGTIME_RIGHT, 1);
    assert_near(player().vx, 150, 0);
}

TEST(a_throw_that_has_met_a_wall_can_still_be_ended)
{
    draw_room();
    start();
    assert_true(hangtime_world_set_position(world, 190, 128, &error));
    assert_true(hangtime_world_throw(world, 300, 0, 2, &error));
    hold(HANGTIME_LEFT, 20);
    assert_true(player().x > 200 && player().vx == 0);
    assert_true(hangtime_world_set_velocity(world, 0, 0, &error));
    hold(HANGTIME_LEFT, 1);
    assert_true(player().vx < 0);
}

TEST(a_knock_back_takes_the_player_off_a_ladder_and_a_nudge_does_not)
{
    draw_room();
    start();
    assert_true(hangtime_world_set_position(world, 40, 128, &error));
    assert_true(hold_until(HANGTIME_UP, "climb"));
    assert_true(hangtime_world_set_position(world, 41, 110, &error));
    assert_int_equal(hangtime_world_mode(world), HANGTIME_MODE_LADDER);
    assert_true(hangtime_world_throw(world, 200, 0, 0.2, &error));
    assert_int_equal(hangtime_world_mode(world), HANGTIME_MODE_AIR);
    assert_true(hold_until(0, "land"));
}

TEST(a_dead_player_cannot_be_moved)
{
    draw_room();
    start();
    assert_refused(hangtime_world_set_velocity(world, 1e6, 0, &error), "vx is 1000000");
    assert_true(hangtime_world_set_position(world, 312, 128, &error));
    assert_true(hold_until(0, "death"));
    assert_refused(hangtime_world_set_position(world, 88, 128, &error), "is dead");
    assert_refused(hangtime_world_throw(world, 1, 1, 1, &error), "is dead");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(a_door_onto_a_floor_grounds_the_player_and_gives_its_air_jumps_back),
        stage_test(a_bouncy_player_keeps_its_fall_through_a_door_onto_a_floor),
        stage_test(a_door_into_the_air_gives_no_coyote_time_and_keeps_a_jump_under_way),
        stage_test(a_spot_slightly_inside_a_wall_is_moved_clear_and_a_deeper_one_is_refused),
        stage_test(an_upward_velocity_leaves_the_ground_and_is_no_jump_to_be_cut_short),
        stage_test(a_sideways_velocity_leaves_the_ground_and_a_jump_alone),
        stage_test(a_throw_overrules_the_arrows_and_instant_braking_for_its_time),
        stage_test(a_throw_that_has_met_a_wall_can_still_be_ended),
        stage_test(a_knock_back_takes_the_player_off_a_ladder_and_a_nudge_does_not),
        stage_test(a_dead_player_cannot_be_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
