// The update step against closed-form answers.
#include "rig.h"

TEST(the_exact_arc_is_the_true_parabola_at_every_tick_rate)
{
    for (int rate = 1; rate <= 1000; rate++) {
        Rig *rig = rig_flat("world.gravity=100 jump.speed=260 run.speed=37");
        rig->tuning.world.tick_rate = rate;
        for (int tick = 1; tick <= 5 * rate; tick++) {
            rig_run(rig, RIGHT | JUMP, 1);
            double t = (double)tick / rate;
            assert_near(rig_feet(rig).y, -260 * t + 50 * t * t, 1e-7);
            assert_near(rig_feet(rig).x, 37 * t, 1e-7);
            assert_near(rig_velocity(rig).y, -260 + 100 * t, 1e-7);
        }
    }
}

TEST(euler_and_semi_implicit_miss_the_parabola_by_half_a_tick_each_way)
{
    const char *settings[] = {"world.integrator=euler", "world.integrator=semi_implicit"};
    for (int i = 0; i < 2; i++) {
        Rig *rig = rig_flat(settings[i]);
        rig_run(rig, JUMP, 30);
        double t = 30.0 / 120;
        double miss = 1500 * t / 120 / 2;
        assert_near(rig_feet(rig).y, -480 * t + 750 * t * t + (i == 0 ? -miss : miss), 1e-9);
    }
}

TEST(standing_still_stays_exactly_still_under_every_integrator)
{
    const char *settings[] = {"", "world.integrator=euler", "world.integrator=semi_implicit",
                              "world.gravity=0"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Rig *rig = rig_flat(settings[i]);
        for (int tick = 0; tick < 200; tick++) {
            assert_true(player_grounded(&rig->world.player));
            assert_near(rig_feet(rig).y, 0, 0);
            assert_near(rig_velocity(rig).y, 0, 0);
            rig_run(rig, 0, 1);
        }
        assert_int_equal(rig->counts[EVENT_LAND], 0);
    }
}

TEST(a_whole_jump_can_fit_inside_one_tick)
{
    Rig *rig = rig_flat("world.tick_rate=1");
    rig_run(rig, JUMP, 1);
    assert_true(events_have(rig->events, EVENT_JUMP) && events_have(rig->events, EVENT_LAND));
    assert_near(rig_feet(rig).y, 0, 1e-9);
}

TEST(without_gravity_a_jump_goes_on_for_ever)
{
    Rig *rig = rig_flat("world.gravity=0 jump.speed=50000");
    rig_run(rig, JUMP, 1200);
    assert_near(rig_feet(rig).y, -500000, 1e-3);
}

TEST(a_change_of_size_keeps_the_feet_and_waits_for_room)
{
    Rig *rig = rig_drawn("###...\n"
                         ".@....\n"
                         "######\n",
                         "");
    rig->tuning.player.size = 24;
    rig_run(rig, 0, 5);
    assert_near(rig->world.player.body.half.x, 7, 0);
    rig_run(rig, RIGHT, 40);
    assert_near(rig->world.player.body.half.x, 12, 0);
    assert_near(rig_feet(rig).y, 32, 1e-9);
}

static const char BOX[] = "#########\n"
                          "#.......#\n"
                          "#.......#\n"
                          "#.......#\n"
                          "#...@...#\n"
                          "#.......#\n"
                          "#.......#\n"
                          "#.......#\n"
                          "#########\n";

// Per unit of mass, above the lowest corner or wall that the box's centre can reach.
static double energy(const Rig *rig)
{
    const Body *body = &rig->world.player.body;
    Vec down = HEADINGS[rig->world.player.down].unit;
    Vec lowest = vec(down.x > 0 ? 121 : 23, down.y > 0 ? 121 : 23);
    return vec_dot(body->velocity, body->velocity) / 2 +
           588 * vec_dot(vec_sub(lowest, body->position), down);
}

TEST(a_perfect_bounce_keeps_its_energy_for_an_hour_in_all_eight_directions)
{
    const Input arrows[] = {DOWN,        UP,           LEFT,      RIGHT,
                            DOWN | LEFT, DOWN | RIGHT, UP | LEFT, UP | RIGHT};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        Level level = level_drawn(BOX);
        level.spawn = vec(72, 79); // dead centre, so that each diagonal goes right into its corner
        Rig *rig = rig_start(
            level, "player.control=gravity player.bounce=1 world.gravity=588 world.tick_rate=60");
        rig_run(rig, arrows[i], 1);
        assert_int_equal(rig->world.player.down, i);
        double first = energy(rig);
        for (int minute = 0; minute < 60; minute++) {
            rig_run(rig, 0, 3600);
            assert_near(energy(rig) / first, 1, 0.001);
        }
        assert_true(rig->counts[EVENT_BOUNCE] > 3000);
    }
}

TEST(a_lossy_bounce_comes_to_rest_without_jitter)
{
    const double bounces[] = {0.1, 0.5, 0.9, 0.99};
    for (int i = 0; i < COUNT_OF(bounces); i++) {
        Rig *rig = rig_drawn(BOX, "player.control=gravity world.gravity=588 world.tick_rate=60");
        rig->tuning.player.bounce = bounces[i];
        rig_run(rig, i % 2 ? DOWN | RIGHT : DOWN, 60 * 120);
        for (int tick = 0; tick < 100; tick++) {
            rig_run(rig, 0, 1);
            assert_int_equal(rig->events.bits, 0);
            assert_true(player_grounded(&rig->world.player));
            assert_near(energy(rig), 0, 1e-6);
        }
    }
}

TEST(a_bounce_under_euler_gains_energy)
{
    Rig *rig = rig_drawn(
        BOX, "player.control=gravity player.bounce=1 world.gravity=588 world.integrator=euler");
    double first = energy(rig);
    rig_run(rig, 0, 1200);
    assert_true(energy(rig) > 1.3 * first);
}

TEST(width_and_height_follow_the_size_unless_they_are_set)
{
    const char *rows = "......##\n"
                       ".@......\n"
                       "###.####\n";
    Rig *rig = rig_drawn(rows, "player.size=12 player.height=28 world.gravity=0");
    assert_near(body_size(&rig->world.player.body).x, 12, 0);
    rig_run(rig, RIGHT, 100); // too tall for the tunnel
    assert_near(rig_feet(rig).x, 96 - 6, 1e-9);

    rig = rig_drawn(rows, "player.width=20 run.speed=10");
    rig_run(rig, RIGHT, 1200); // too wide for the hole, and low enough for the tunnel
    assert_near(rig_feet(rig).x, 128 - 10, 1e-9);
    assert_int_equal(rig->counts[EVENT_LAND], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exact_arc_is_the_true_parabola_at_every_tick_rate),
        cmocka_unit_test(euler_and_semi_implicit_miss_the_parabola_by_half_a_tick_each_way),
        cmocka_unit_test(standing_still_stays_exactly_still_under_every_integrator),
        cmocka_unit_test(a_whole_jump_can_fit_inside_one_tick),
        cmocka_unit_test(without_gravity_a_jump_goes_on_for_ever),
        cmocka_unit_test(a_change_of_size_keeps_the_feet_and_waits_for_room),
        cmocka_unit_test(a_perfect_bounce_keeps_its_energy_for_an_hour_in_all_eight_directions),
        cmocka_unit_test(a_lossy_bounce_comes_to_rest_without_jitter),
        cmocka_unit_test(a_bounce_under_euler_gains_energy),
        cmocka_unit_test(width_and_height_follow_the_size_unless_they_are_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
