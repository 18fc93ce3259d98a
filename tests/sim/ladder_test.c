#include "rig.h"

// The player starts 5 px to the left of the ladder's middle. The roof is at y = 32, the floor
// at 96.
static Rig *at_the_foot(const char *settings)
{
    Level level = level_drawn(".......\n"
                              ".......\n"
                              "###H###\n"
                              "...H...\n"
                              "...H...\n"
                              "...H...\n"
                              "#######\n");
    level.spawn = vec(51, 96);
    return rig_start(level, settings);
}

static Mode mode_of(const Rig *rig)
{
    return rig->world.player.mode;
}

TEST(up_takes_hold_and_does_not_jump_and_the_player_hangs_there)
{
    Rig *rig = at_the_foot(ASSISTED);
    rig_run(rig, UP, 40);
    assert_near(rig_feet(rig).y, 96 - 30, 1e-9);
    rig_run(rig, 0, 100);
    assert_near(rig_feet(rig).y, 96 - 30, 1e-9);
    assert_int_equal(rig->counts[EVENT_CLIMB], 1);
    assert_int_equal(rig->counts[EVENT_JUMP], 0);
}

TEST(away_from_a_ladder_up_still_jumps)
{
    Rig *rig = at_the_foot(ASSISTED);
    rig_run(rig, LEFT, 30);
    assert_int_equal(rig_run_until(rig, UP, EVENT_JUMP), 1);
}

TEST(the_top_is_a_floor_and_down_climbs_back_through_it)
{
    const char *tunings[] = {"",
                             "world.tick_rate=20",
                             "climb.speed=700",
                             "player.height=28",
                             "world.integrator=euler",
                             "player.bounce=0.3"};
    for (int i = 0; i < COUNT_OF(tunings); i++) {
        Rig *rig = at_the_foot(assisted_with("%s", tunings[i]));
        rig_run(rig, UP, 200);
        assert_true(mode_of(rig) == MODE_GROUND);
        assert_near(rig_feet(rig).y, 32, 1e-9);
        rig_run(rig, RIGHT, 1);
        rig_run(rig, DOWN, 200);
        assert_true(mode_of(rig) == MODE_GROUND);
        assert_near(rig_feet(rig).y, 96, 1e-9);
        assert_int_equal(rig->counts[EVENT_CLIMB], 2);
        assert_int_equal(rig->counts[EVENT_JUMP], 0);
    }
}

TEST(jump_leaves_even_with_up_held_and_with_down_it_lets_go)
{
    Rig *rig = at_the_foot(ASSISTED);
    rig_run(rig, UP, 20);
    rig_run(rig, UP | JUMP, 10);
    assert_true(mode_of(rig) == MODE_AIR && rig_velocity(rig).y < -200);
    assert_int_equal(rig->counts[EVENT_COYOTE], 0);

    rig = at_the_foot(ASSISTED);
    rig_run(rig, UP, 40);
    rig_run(rig, DOWN, 1);
    assert_true(rig_run_until(rig, DOWN | JUMP, EVENT_LAND) < 25);
    assert_int_equal(rig->counts[EVENT_CLIMB], 1);
}

TEST(it_is_caught_in_a_fall_and_left_by_the_side)
{
    Level level = level_flat();
    level.spawn.y = -300;
    box_set_add(&level.sets[BOXES_LADDER], box_at(-40, -400, 50, 200));
    Rig *rig = rig_start(level, ASSISTED);
    rig_run(rig, 0, 20);
    assert_int_equal(rig_run_until(rig, DOWN, EVENT_CLIMB), 1);
    rig_run(rig, RIGHT, 10);
    assert_true(mode_of(rig) == MODE_LADDER);
    rig_run(rig, RIGHT, 10);
    assert_true(mode_of(rig) == MODE_AIR);
}

TEST(a_ladder_that_stands_on_a_plank_ends_there)
{
    Rig *rig = rig_drawn(".@.\n"
                         ".H.\n"
                         "=H=\n"
                         ".H.\n"
                         "===\n"
                         "...\n",
                         ASSISTED);
    rig_run(rig, DOWN, 200);
    assert_true(mode_of(rig) == MODE_GROUND);
    assert_near(rig_feet(rig).y, 64, 1e-9);
}

TEST(under_turned_gravity_the_arrows_climb_the_way_that_they_point)
{
    for (Direction down = 0; down <= DIRECTION_RIGHT; down++) {
        Level level = level_new(vec(-160, -160), vec(TILE, TILE), 20, 20);
        level_add_zone(&level, level.bounds, down);
        box_set_add(&level.sets[BOXES_LADDER], box_at(-80, -80, 160, 160));
        level.spawn.y = 7;
        Rig *rig = rig_start(level, ASSISTED);
        rig_run(rig, input_toward(HEADINGS[down].axis, -HEADINGS[down].sign), 40);
        assert_near(vec_dot(rig->world.player.body.position, HEADINGS[down].unit), -30, 1e-9);
    }
}

TEST(a_sideways_spring_throws_a_climber_off)
{
    Level level = level_flat();
    box_set_add(&level.sets[BOXES_LADDER], box_at(-8, -200, 16, 200));
    level_add_spring(&level, box_at(-14, -60, 8, 8), (Spring){DIRECTION_RIGHT, 480});
    Rig *rig = rig_start(level, ASSISTED);
    rig_run_until(rig, UP, EVENT_SPRING);
    rig_run(rig, 0, 10);
    assert_true(rig_feet(rig).x > 30);
}

TEST(ladders_side_by_side_are_one_wide_ladder)
{
    for (int width = 10; width <= 30; width += 4) {
        Level level = level_drawn("......\n"
                                  "......\n"
                                  "##HH##\n"
                                  "..HH..\n"
                                  "..HH..\n"
                                  "######\n");
        level.spawn = vec(47.5, 80);
        Rig *rig = rig_start(level, assisted_with("player.width=%d", width));
        rig_run(rig, UP, 120);
        assert_near(rig_feet(rig).x, 47.5, 0);
        assert_near(rig_feet(rig).y, 32, 1e-9);
        rig_run(rig, DOWN, 120);
        assert_near(rig_feet(rig).y, 80, 1e-9);
        assert_int_equal(rig->counts[EVENT_CLIMB], 2);
    }
}

TEST(where_a_wide_ladder_meets_a_narrow_one_the_climb_goes_on)
{
    for (int x = 34; x < 48; x += 3) {
        Level level = level_drawn("......\n"
                                  "##H###\n"
                                  "##H###\n"
                                  "..HH..\n"
                                  "..HH..\n"
                                  "######\n");
        level.spawn = vec(x, 80);
        Rig *rig = rig_start(level, ASSISTED);
        rig_run(rig, UP, 160);
        assert_near(rig_feet(rig).y, 16, 1e-9);
        assert_int_equal(rig->counts[EVENT_CLIMB], 1);
    }
}

TEST(at_an_end_that_is_no_floor_the_climber_stops_on_the_last_rung)
{
    for (int x = 0; x <= 12; x += 12) { // at 12, the wide ladder ends and the narrow one is beside
        for (Direction down = DIRECTION_DOWN + 1; down <= DIRECTION_RIGHT; down++) {
            Level level = level_new(vec(-160, -160), vec(TILE, TILE), 20, 20);
            level_add_zone(&level, level.bounds, down);
            BoxSet *ladders = &level.sets[BOXES_LADDER];
            box_set_add(ladders, box_at(-40, -40, 80, 80));
            box_set_add(ladders, box_union(box_of_point(floor_frame(down, -20, -40)),
                                           box_of_point(floor_frame(down, -4, -90))));
            level.spawn = vec_add(floor_frame(down, x, 0), vec(0, 7));
            Rig *rig = rig_start(level, ASSISTED);
            const Heading *heading = &HEADINGS[down];
            rig_run(rig, input_toward(heading->axis, -heading->sign), 200);
            assert_near(vec_dot(rig->world.player.body.position, heading->unit), -47, 1e-5);
            assert_int_equal(rig->counts[EVENT_CLIMB], 1);

            rig_run(rig, input_toward(heading->axis, heading->sign), 40);
            assert_near(vec_dot(rig->world.player.body.position, heading->unit), -17, 1e-5);
            assert_int_equal(rig->counts[EVENT_CLIMB], 1);
        }
    }
}

TEST(an_overhang_across_a_ladder_stops_the_climber_and_does_not_push_it_off)
{
    for (Direction down = 0; down <= DIRECTION_RIGHT; down++) {
        Level level = level_new(vec(-160, -160), vec(TILE, TILE), 20, 20);
        level_add_zone(&level, level.bounds, down);
        box_set_add(&level.sets[BOXES_LADDER], box_union(box_of_point(floor_frame(down, -8, 40)),
                                                         box_of_point(floor_frame(down, 8, -140))));
        Vec overhang[] = {floor_frame(down, 26, -10), floor_frame(down, -44, -110)};
        level_add_outline(&level, overhang, COUNT_OF(overhang), false, TILE_SOLID);
        level.spawn.y = 7;
        Rig *rig = rig_start(level, ASSISTED);
        rig_run(rig, input_toward(HEADINGS[down].axis, -HEADINGS[down].sign), 300);
        assert_true(mode_of(rig) == MODE_LADDER);
        assert_int_equal(rig->counts[EVENT_CLIMB], 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_takes_hold_and_does_not_jump_and_the_player_hangs_there),
        cmocka_unit_test(away_from_a_ladder_up_still_jumps),
        cmocka_unit_test(the_top_is_a_floor_and_down_climbs_back_through_it),
        cmocka_unit_test(jump_leaves_even_with_up_held_and_with_down_it_lets_go),
        cmocka_unit_test(it_is_caught_in_a_fall_and_left_by_the_side),
        cmocka_unit_test(a_ladder_that_stands_on_a_plank_ends_there),
        cmocka_unit_test(under_turned_gravity_the_arrows_climb_the_way_that_they_point),
        cmocka_unit_test(a_sideways_spring_throws_a_climber_off),
        cmocka_unit_test(ladders_side_by_side_are_one_wide_ladder),
        cmocka_unit_test(where_a_wide_ladder_meets_a_narrow_one_the_climb_goes_on),
        cmocka_unit_test(at_an_end_that_is_no_floor_the_climber_stops_on_the_last_rung),
        cmocka_unit_test(an_overhang_across_a_ladder_stops_the_climber_and_does_not_push_it_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
