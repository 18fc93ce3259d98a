// Moving platforms: their routes, and how they carry, push and crush.
#include "tracks.h"

#define PLAIN "world.tick_rate=100 world.gravity=1000 jump.speed=400 run.speed=100 "

static void assert_at(Vec actual, Vec expected)
{
    assert_near(actual.x, expected.x, 1e-6);
    assert_near(actual.y, expected.y, 1e-6);
}

// Standing on a platform that goes from the middle of the map by `way`, and back.
static Rig *rig_riding(Vec way, double speed, bool one_way, const char *settings)
{
    Level level = level_empty(vec(160, 160));
    add_shuttle(&level, level.spawn, vec_add(level.spawn, way), speed)->one_way = one_way;
    return rig_start(level, settings);
}

TEST(a_shuttle_waits_at_both_ends)
{
    Level level = level_empty(vec(8, 16));
    add_shuttle(&level, vec(100, 100), vec(160, 180), 100)->wait_seconds = 0.5;
    Rig *rig = rig_start(level, PLAIN);
    const double shares[] = {0, 0.5, 1, 1, 0.5, 0, 0, 0.5};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        rig_run(rig, 0, 50);
        assert_at(platform_top(rig, 0), vec(100 + 60 * shares[i], 100 + 80 * shares[i]));
    }
}

TEST(a_loop_goes_round_from_where_its_phase_puts_it)
{
    const Vec corners[] = {vec(100, 100), vec(150, 100), vec(150, 150), vec(100, 150)};
    Level level = level_empty(vec(8, 16));
    Track track = {.size = vec(48, 8), .speed = 100, .phase = 0.25};
    level_add_track(&level, track, corners, 4, true);
    Rig *rig = rig_start(level, PLAIN);
    for (int corner = 1; corner < 10; corner++) {
        assert_at(platform_top(rig, 0), corners[corner % 4]);
        rig_run(rig, 0, 50);
    }
}

TEST(a_platform_with_no_speed_or_no_way_to_go_stands_still)
{
    for (int i = 0; i < 2; i++) {
        Rig *rig = rig_riding(vec(50 * i, 0), 50 * (1 - i), false, PLAIN);
        rig_run(rig, 0, 100);
        assert_at(rig_feet(rig), vec(160, 160));
    }
}

TEST(a_rider_stays_grounded_with_no_gap_for_whole_cycles)
{
    const double speeds[] = {37, 900, 50000};
    for (int variant = 0; variant < 2 * 3 * COUNT_OF(speeds); variant++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Rig *rig = rig_riding(vec_scale(HEADINGS[way].unit, 91), speeds[variant / 6],
                                  variant % 2, PLAIN);
            rig->tuning.world.integrator = variant / 2 % 3;
            for (int tick = 0; tick < 600; tick++) {
                rig_run(rig, 0, 1);
                assert_true(player_grounded(&rig->world.player));
                assert_int_equal(rig->events.bits, 0);
                assert_at(rig_feet(rig), platform_top(rig, 0));
            }
        }
    }
}

TEST(a_rider_can_walk_and_jump_at_any_point_of_the_cycle)
{
    for (int wait = 0; wait < 200; wait += 7) {
        Rig *rig = rig_riding(vec(60, -80), 100, false, PLAIN);
        rig_run(rig, 0, wait);
        rig_run(rig, RIGHT, 10);
        assert_at(rig_feet(rig), vec_add(platform_top(rig, 0), vec(10, 0)));
        assert_int_equal(rig_run_until(rig, JUMP, EVENT_JUMP), 1);
        assert_near(rig_velocity(rig).y, -390, 1e-9);
        assert_int_equal(rig->counts[EVENT_PLATFORM_CARRY], 0);
    }
}

TEST(platform_carry_adds_a_share_of_the_speed_but_never_weakens_a_jump)
{
    for (int rising = 0; rising < 2; rising++) {
        Rig *rig = rig_riding(vec(60, rising ? -80 : 80), 100, false,
                              PLAIN "jump.platform_carry=0.5 run.air_braking=0");
        rig_run(rig, 0, 10);
        rig_run(rig, JUMP, 1);
        assert_at(rig_velocity(rig), vec(30, -390 - 40 * rising));
        assert_int_equal(rig->counts[EVENT_PLATFORM_CARRY], 1);
    }
}

TEST(a_rider_can_drop_through_a_rising_or_sinking_one_way)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        Rig *rig = rig_riding(vec(0, sign * 150), 300, true, PLAIN);
        rig_run(rig, 0, 5);
        rig_run(rig, DOWN | JUMP, 20);
        assert_int_equal(rig->counts[EVENT_DROP], 1);
        assert_true(rig_feet(rig).y > platform_top(rig, 0).y + 14);
    }
}

TEST(a_fast_rising_lift_catches_a_falling_player_unharmed)
{
    for (int variant = 0; variant < 40; variant++) {
        Level level = level_empty(vec(160, 200 + variant));
        add_shuttle(&level, vec(160, 300), vec(160, 30), 3000)->one_way = variant % 2;
        box_set_add(&level.sets[BOXES_SOLID], box_at(0, 0, 320, 16)); // exactly enough headroom
        Rig *rig = rig_start(level, PLAIN "player.start_vy=900");
        rig_run_until(rig, 0, EVENT_LAND);
        rig_run(rig, 0, 100);
        assert_at(rig_feet(rig), platform_top(rig, 0));
        assert_int_equal(rig->counts[EVENT_DEATH], 0);
    }
}

TEST(a_lift_crushes_when_it_pins_unless_it_is_one_way)
{
    for (int one_way = 0; one_way < 2; one_way++) {
        Level level = level_empty(vec(160, 80));
        add_shuttle(&level, vec(160, 80), vec(160, 0), 100)->one_way = one_way;
        box_set_add(&level.sets[BOXES_SOLID], box_at(0, 0, 320, 16));
        Rig *rig = rig_start(level, PLAIN);
        rig_run(rig, 0, 50);
        assert_int_equal(rig->world.player.state, PLAYER_ALIVE);
        rig_run(rig, 0, 1);
        assert_int_equal(rig->counts[EVENT_CRUSH], !one_way);
        assert_int_equal(rig->counts[EVENT_DEATH], !one_way);
    }
}

TEST(a_platform_pushes_the_player_along_and_crushes_it_at_the_wall)
{
    Level level = level_drawn("....@...#.\n"
                              "##########\n");
    add_shuttle(&level, vec(24, 4), vec(124, 4), 100);
    Rig *rig = rig_start(level, PLAIN);
    rig_run(rig, 0, 66);
    assert_at(rig_feet(rig), vec(121, 16));
    assert_int_equal(rig_run_until(rig, 0, EVENT_CRUSH), 1);
}

TEST(a_sinking_platform_crushes_against_the_floor)
{
    Level level = level_empty(vec(160, 100));
    level.ground_y = 100;
    add_shuttle(&level, vec(160, 28), vec(160, 92), 100);
    assert_int_equal(rig_run_until(rig_start(level, PLAIN), 0, EVENT_CRUSH), 51);
}

TEST(a_wall_scrapes_a_rider_off_unharmed)
{
    Level level = level_empty(vec(100, 100));
    level.ground_y = 200;
    add_shuttle(&level, level.spawn, vec(280, 100), 100);
    box_set_add(&level.sets[BOXES_SOLID], box_at(150, 0, 16, 100));
    Rig *rig = rig_start(level, PLAIN);
    rig_run_until(rig, 0, EVENT_LAND);
    assert_at(rig_feet(rig), vec(143, 200));
    assert_int_equal(rig->counts[EVENT_DEATH], 0);
}

TEST(a_rider_astride_two_platforms_is_carried_once)
{
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Level level = level_empty(vec(160, 160));
        for (int x = 136; x <= 184; x += 48) {
            Vec from = vec(x, 160);
            add_shuttle(&level, from, vec_add(from, vec_scale(HEADINGS[way].unit, 80)), 100);
        }
        Rig *rig = rig_start(level, PLAIN);
        for (int tick = 0; tick < 200; tick++) {
            rig_run(rig, 0, 1);
            assert_at(rig_feet(rig), vec_add(platform_top(rig, 0), vec(24, 0)));
            assert_int_equal(rig->events.bits, 0);
        }
    }
}

TEST(two_platforms_crush_between_them)
{
    Level level = level_empty(vec(160, 100));
    level.ground_y = 100;
    add_shuttle(&level, vec(99, 90), vec(160, 90), 100);
    add_shuttle(&level, vec(221, 90), vec(160, 90), 100);
    assert_int_equal(rig_run_until(rig_start(level, PLAIN), 0, EVENT_CRUSH), 31);
}

TEST(a_lift_with_a_moving_roof_does_not_crush_whichever_comes_first)
{
    for (int roof_first = 0; roof_first < 2; roof_first++) {
        Level level = level_empty(vec(160, 200));
        for (int i = 0; i < 2; i++) {
            double y = i == roof_first ? 200 : 200 - 16 - 8; // 2 px of headroom, at 5 px a tick
            add_shuttle(&level, vec(160, y), vec(160, y - 100), 500);
        }
        Rig *rig = rig_start(level, PLAIN);
        for (int tick = 0; tick < 100; tick++) {
            rig_run(rig, 0, 1);
            assert_int_equal(rig->events.bits, 0);
            assert_at(rig_feet(rig), platform_top(rig, roof_first));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shuttle_waits_at_both_ends),
        cmocka_unit_test(a_loop_goes_round_from_where_its_phase_puts_it),
        cmocka_unit_test(a_platform_with_no_speed_or_no_way_to_go_stands_still),
        cmocka_unit_test(a_rider_stays_grounded_with_no_gap_for_whole_cycles),
        cmocka_unit_test(a_rider_can_walk_and_jump_at_any_point_of_the_cycle),
        cmocka_unit_test(platform_carry_adds_a_share_of_the_speed_but_never_weakens_a_jump),
        cmocka_unit_test(a_rider_can_drop_through_a_rising_or_sinking_one_way),
        cmocka_unit_test(a_fast_rising_lift_catches_a_falling_player_unharmed),
        cmocka_unit_test(a_lift_crushes_when_it_pins_unless_it_is_one_way),
        cmocka_unit_test(a_platform_pushes_the_player_along_and_crushes_it_at_the_wall),
        cmocka_unit_test(a_sinking_platform_crushes_against_the_floor),
        cmocka_unit_test(a_wall_scrapes_a_rider_off_unharmed),
        cmocka_unit_test(a_rider_astride_two_platforms_is_carried_once),
        cmocka_unit_test(two_platforms_crush_between_them),
        cmocka_unit_test(a_lift_with_a_moving_roof_does_not_crush_whichever_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
