#include "player/bend.h"
#include "rig.h"

// 50 px high, and 0.25 s to the top.
#define PARABOLA "world.gravity=1600 jump.speed=400 "

static Law law_of(const char *key, double value, bool is_factor)
{
    return (Law){.changes = {{tuning_find(key), value, is_factor}}, .change_count = 1};
}

// The law holds up to x = 100.
static Rig *under(Law law, const char *settings)
{
    Level level = level_new(vec(-160, -1600), vec(TILE, TILE), 40, 101);
    level.ground_y = 0;
    level_add_law(&level, box_at(-160, -1600, 260, 1600), &law);
    *APPEND(level.balls, level.ball_count) = (BallStart){vec(-100, -1000), vec(0, 0), 14, 1};
    return rig_start(level, settings);
}

TEST(a_quarter_of_the_gravity_is_four_times_the_jump_and_only_while_it_is_held)
{
    const Law laws[] = {law_of("world.gravity", 400, false), law_of("world.gravity", 0.25, true)};
    for (int i = 0; i < 4; i++) {
        Rig *rig = under(laws[i % 2], i < 2 ? PARABOLA : "jump.height=50 jump.time_to_apex=0.25");
        assert_near(rig_jump_height(rig, JUMP | BEND, 999, 0), 200, 1e-9);
        rig_run(rig, 0, 1);
        assert_near(rig_jump_height(rig, JUMP, 999, 0), 50, 1e-9);
        assert_true(rig->counts[EVENT_BEND] == 1 && rig->counts[EVENT_UNBEND] == 1);
    }
}

TEST(the_velocity_survives_so_the_moment_decides_the_height)
{
    // After 15 ticks it has risen 37.5 px, and its 200 px/s are then worth 50 more.
    Rig *rig = under(law_of("world.gravity", 0.25, true), PARABOLA);
    assert_near(rig_jump_height(rig, JUMP, 15, JUMP | BEND), 87.5, 1e-9);
}

TEST(it_applies_to_the_player_alone)
{
    Rig *rig = under(law_of("world.gravity", 0, true), PARABOLA);
    rig_run(rig, BEND, 60);
    assert_near(rig->world.movers.balls[0].body.velocity.y, 800, 1e-9);
}

TEST(there_is_one_press_for_each_landing)
{
    Rig *rig = under(law_of("world.gravity", 0.25, true), PARABOLA);
    rig_run(rig, JUMP, 5);
    rig_run(rig, BEND, 5);
    rig_run(rig, 0, 5);
    rig_run_until(rig, BEND, EVENT_LAND);
    assert_int_equal(rig->counts[EVENT_BEND], 1);
    assert_int_equal(rig_run_until(rig, BEND, EVENT_BEND), 1);

    rig_run(rig, 0, 1); // one that is made on the ground and kept into a jump is that landing's
    rig_run(rig, BEND, 1);
    rig_run(rig, BEND | JUMP, 5);
    rig_run(rig, 0, 1);
    assert_false(bend_can_change(&rig->world.player, &rig->level));
}

TEST(it_ends_at_the_side_of_its_box)
{
    Rig *rig = under(law_of("run.speed", 2, true), PARABOLA);
    assert_int_equal(rig_run_until(rig, RIGHT | BEND, EVENT_UNBEND), 42);
    assert_near(rig_velocity(rig).x, 150, 0);
}

TEST(one_that_is_always_on_needs_no_button_and_a_bent_one_applies_on_top)
{
    Level level = level_flat();
    Law water = law_of("world.gravity", 0.5, true);
    level_add_law(&level, box_at(-99, -999, 198, 999), &water);
    water.always = true;
    level_add_law(&level, box_at(-99, -999, 198, 999), &water);
    Rig *rig = rig_start(level, PARABOLA);
    assert_near(rig_jump_height(rig, JUMP, 999, 0), 100, 1e-9);
    assert_int_equal(rig->counts[EVENT_BEND], 0);
    rig_run(rig, 0, 1);
    assert_near(rig_jump_height(rig, JUMP | BEND, 999, 0), 200, 1e-9);
}

TEST(turned_back_early_gravity_leaves_the_player_its_speed)
{
    Rig *rig = under((Law){.turns_gravity = true, .down = DIRECTION_UP}, PARABOLA);
    assert_near(rig_jump_height(rig, BEND, 30, 0), 100, 1e-9);
}

TEST(a_factor_stops_at_the_end_of_its_keys_range)
{
    Tuning tuning = tuning_with("");
    const Law laws[] = {law_of("player.size", 1000, true), law_of("fall.max_speed", 0, true),
                        law_of("fall.max_speed", 0.5, true)};
    assert_near(law_applied(&laws[0], &tuning).player.size, 256, 0);
    assert_near(law_applied(&laws[1], &tuning).fall.max_speed, 0, 0);
    assert_true(isinf(law_applied(&laws[2], &tuning).fall.max_speed));
}

TEST(an_assist_that_does_not_fit_a_stated_jump_still_applies)
{
    Law law = law_of("jump.hold_time", 0.5, false);
    Rig *rig = under(law, "jump.height=50 jump.time_to_apex=0.25");
    assert_near(rig_jump_height(rig, JUMP | BEND, 999, 0), 50 + 400 * 0.5, 1e-9);
}

TEST(taking_hold_of_a_ladder_gives_a_new_press_as_landing_does)
{
    Level level = level_flat();
    Law law = law_of("world.gravity", 0.5, true);
    level_add_law(&level, box_at(-99, -999, 198, 999), &law);
    box_set_add(&level.sets[BOXES_LADDER], box_at(-8, -200, 16, 160));
    Rig *rig = rig_start(level, PARABOLA);
    rig_run(rig, JUMP | BEND, 30);
    rig_run_until(rig, UP | BEND, EVENT_CLIMB);
    rig_run(rig, JUMP | BEND, 2);
    rig_run(rig, JUMP, 2);
    assert_int_equal(rig_run_until(rig, BEND, EVENT_BEND), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_of_the_gravity_is_four_times_the_jump_and_only_while_it_is_held),
        cmocka_unit_test(the_velocity_survives_so_the_moment_decides_the_height),
        cmocka_unit_test(it_applies_to_the_player_alone),
        cmocka_unit_test(there_is_one_press_for_each_landing),
        cmocka_unit_test(it_ends_at_the_side_of_its_box),
        cmocka_unit_test(one_that_is_always_on_needs_no_button_and_a_bent_one_applies_on_top),
        cmocka_unit_test(turned_back_early_gravity_leaves_the_player_its_speed),
        cmocka_unit_test(a_factor_stops_at_the_end_of_its_keys_range),
        cmocka_unit_test(an_assist_that_does_not_fit_a_stated_jump_still_applies),
        cmocka_unit_test(taking_hold_of_a_ladder_gives_a_new_press_as_landing_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
