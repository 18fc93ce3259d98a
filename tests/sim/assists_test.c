// Coyote time, the jump buffer, air jumps and corner correction, to the tick and to the pixel.
#include "rig.h"

// A jump is 80 px high and lands in its 80th tick.
#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "

static Rig *rig_just_off_a_ledge(const char *settings)
{
    Rig *rig = rig_drawn("@.....\n"
                         "#.....\n"
                         "......\n"
                         "......\n",
                         settings);
    while (player_grounded(&rig->world.player)) {
        rig_run(rig, RIGHT, 1);
    }
    return rig;
}

TEST(coyote_time_lasts_exactly_its_ticks)
{
    for (int late = 1; late <= 12; late++) {
        Rig *rig = rig_just_off_a_ledge(PLAIN "jump.coyote_time=0.1");
        rig_run(rig, 0, late - 1);
        rig_run(rig, JUMP, 1);
        assert_int_equal(rig->counts[EVENT_JUMP], late <= 10);
        assert_int_equal(rig->counts[EVENT_COYOTE], late <= 10);
        assert_near(rig_velocity(rig).y, late <= 10 ? -390 : 10 * (late + 1), 1e-9);
    }
}

TEST(by_default_there_is_no_jump_from_the_air)
{
    Rig *rig = rig_just_off_a_ledge(PLAIN);
    rig_run(rig, JUMP, 1);
    assert_int_equal(rig->counts[EVENT_JUMP], 0);
}

TEST(a_jump_leaves_no_coyote_time_behind)
{
    Rig *rig = rig_flat(PLAIN "jump.coyote_time=1");
    rig_run(rig, JUMP, 1);
    rig_run(rig, 0, 1);
    rig_run(rig, JUMP, 1);
    assert_int_equal(rig->counts[EVENT_JUMP], 1);
}

// Taps jump `early` ticks before the first tick in which the player could jump again.
static Rig *rig_tapped_before_landing(const char *settings, int early)
{
    Rig *rig = rig_flat(settings);
    rig_run(rig, JUMP, 50);
    rig_run(rig, 0, 30 - early);
    rig_run(rig, JUMP, 1);
    rig_run(rig, 0, early - 1);
    assert_true(events_have(rig->events, EVENT_LAND));
    return rig;
}

TEST(the_buffer_lasts_exactly_its_ticks_and_gives_one_jump)
{
    for (int early = 1; early <= 12; early++) {
        Rig *rig = rig_tapped_before_landing(PLAIN "jump.buffer_time=0.1", early);
        rig_run(rig, 0, 1);
        assert_int_equal(events_have(rig->events, EVENT_BUFFER), early <= 10);
        rig_run(rig, 0, 300);
        assert_int_equal(rig->counts[EVENT_JUMP], 1 + (early <= 10));
    }
}

TEST(by_default_an_early_press_is_lost)
{
    Rig *rig = rig_tapped_before_landing(PLAIN, 1);
    rig_run(rig, 0, 10);
    assert_int_equal(rig->counts[EVENT_JUMP], 1);
}

TEST(a_jump_tapped_and_released_just_before_landing_is_a_short_hop)
{
    Rig *rig = rig_tapped_before_landing(PLAIN "jump.buffer_time=0.1 jump.release_gravity=4", 3);
    assert_near(rig_jump_height(rig, 0, 0, 0), 20, 1e-9);

    rig = rig_tapped_before_landing(PLAIN "jump.buffer_time=0.1 jump.release_speed=100", 3);
    assert_near(rig_jump_height(rig, 0, 0, 0), 5, 1e-9);

    rig = rig_tapped_before_landing(PLAIN "jump.buffer_time=0.1", 3);
    rig->tuning.jump.hold_time = 0.2;
    assert_near(rig_jump_height(rig, 0, 0, 0), 80 + 4, 1e-9); // as for any tap: one tick is kept
}

TEST(air_jumps_are_counted_and_come_back_on_landing)
{
    Rig *rig = rig_flat(PLAIN "jump.air_jumps=2");
    for (int round = 1; round <= 2; round++) {
        for (int press = 0; press < 4; press++) {
            rig_run(rig, JUMP, 1);
            rig_run(rig, 0, 39);
        }
        assert_near(rig_feet(rig).y, -3 * 80 + 80, 1e-9);
        assert_int_equal(rig->counts[EVENT_AIR_JUMP], 2 * round);
        rig_run_until(rig, 0, EVENT_LAND);
    }
}

TEST(a_coyote_jump_does_not_use_up_an_air_jump)
{
    Rig *rig = rig_just_off_a_ledge(PLAIN "jump.coyote_time=0.1 jump.air_jumps=1");
    rig_run(rig, JUMP, 1);
    rig_run(rig, 0, 1);
    rig_run(rig, JUMP, 1);
    assert_int_equal(rig->counts[EVENT_JUMP], 2);
    assert_int_equal(rig->counts[EVENT_AIR_JUMP], 1);
}

// The head is `clip` px under the block's corner on the given side.
static Rig *rig_under_a_corner(const char *settings, int side, double clip)
{
    Level level = level_drawn("..#..\n"
                              ".....\n"
                              "..@..\n"
                              "#####\n");
    level.spawn.x += side * (8 + 7 - clip);
    return rig_start(level, settings);
}

TEST(corner_correction_slips_past_a_corner_within_its_reach)
{
    for (int side = -1; side <= 1; side += 2) {
        for (int clip = 1; clip <= 6; clip++) {
            Rig *rig = rig_under_a_corner(PLAIN "jump.corner_correction=4", side, clip);
            bool slips = clip <= 4;
            assert_near(rig_jump_height(rig, JUMP, 1, 0), slips ? 80 : 18, 0.02);
            assert_near(rig_feet(rig).x, 40 + side * (slips ? 15 : 15 - clip), 1e-9);
            assert_int_equal(rig->counts[EVENT_CORNER], slips);
            assert_int_equal(rig->counts[EVENT_CEILING], !slips);
        }
    }
}

TEST(corner_correction_never_pushes_against_the_run)
{
    Rig *rig = rig_under_a_corner(PLAIN "jump.corner_correction=4 run.speed=1", 1, 1);
    assert_near(rig_jump_height(rig, JUMP | LEFT, 1, LEFT), 18, 1e-9);
}

TEST(by_default_any_corner_stops_a_jump)
{
    Rig *rig = rig_under_a_corner(PLAIN, 1, 0.1);
    assert_near(rig_jump_height(rig, JUMP, 1, 0), 18, 1e-9);
    assert_int_equal(rig->counts[EVENT_CEILING], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coyote_time_lasts_exactly_its_ticks),
        cmocka_unit_test(by_default_there_is_no_jump_from_the_air),
        cmocka_unit_test(a_jump_leaves_no_coyote_time_behind),
        cmocka_unit_test(the_buffer_lasts_exactly_its_ticks_and_gives_one_jump),
        cmocka_unit_test(by_default_an_early_press_is_lost),
        cmocka_unit_test(a_jump_tapped_and_released_just_before_landing_is_a_short_hop),
        cmocka_unit_test(air_jumps_are_counted_and_come_back_on_landing),
        cmocka_unit_test(a_coyote_jump_does_not_use_up_an_air_jump),
        cmocka_unit_test(corner_correction_slips_past_a_corner_within_its_reach),
        cmocka_unit_test(corner_correction_never_pushes_against_the_run),
        cmocka_unit_test(by_default_any_corner_stops_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
