// A player who runs, jumps and bounces. Plain bouncing bodies are in body_test.c.
#include "rig.h"

#include <stdio.h>

#define RUBBER "player.bounce=0.95 fall.max_speed=none "

// Plays through one bounce, and returns how high the player then rises.
static double next_rebound(Rig *rig, Input falling, Input rising)
{
    rig_run_until(rig, falling, EVENT_BOUNCE);
    double height = 0;
    while (rig_velocity(rig).y < 0) {
        rig_run(rig, rising, 1);
        height = max_of(height, -rig_feet(rig).y);
    }
    return height;
}

static double jump_to_apex(Rig *rig)
{
    do {
        rig_run(rig, JUMP, 1);
    } while (rig_velocity(rig).y < 0);
    return -rig_feet(rig).y;
}

TEST(a_bounce_ends_the_jump_so_the_button_makes_no_difference_to_it)
{
    const char *cuts[] = {"jump.release_gravity=3", "jump.release_speed=60", "jump.hold_time=0.1"};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        const char *settings = assisted_with(RUBBER "jump.apex_speed=0 %s", cuts[i]);
        Rig *rig = rig_flat(settings);
        double jump = jump_to_apex(rig);
        double held = next_rebound(rig, JUMP, JUMP);
        assert_near(held, jump * 0.95 * 0.95, 0.1);

        rig = rig_flat(settings);
        jump_to_apex(rig);
        assert_near(next_rebound(rig, 0, 0), held, 0);
    }
}

TEST(a_bounce_off_a_wall_leaves_a_short_hop_short)
{
    const char *rows = "....\n....\n....\n....\n....\n.@#.\n####\n";
    const char *settings = assisted_with(RUBBER "wall.slide_speed=none");
    double heights[2] = {0};
    for (int i = 0; i < 2; i++) {
        Rig *rig = rig_drawn(rows, settings);
        for (int tick = 0; tick < 20; tick++) {
            rig_run(rig, (tick == 0 ? JUMP : 0) | (i ? RIGHT : 0), 1);
            heights[i] = max_of(heights[i], 6 * TILE - rig_feet(rig).y);
        }
        assert_int_equal(rig->counts[EVENT_BOUNCE] > 0, i);
    }
    assert_near(heights[1], heights[0], 1e-9);
}

TEST(each_rebound_is_the_square_of_the_bounce_times_the_last_however_heavy_the_fall)
{
    for (int dives = 0; dives <= 1; dives++) {
        Input dive = dives ? DOWN : 0;
        Rig *rig = rig_flat(assisted_with(RUBBER));
        jump_to_apex(rig);
        double height = next_rebound(rig, dive, dive);
        for (int i = 0; i < 8; i++) {
            double next = next_rebound(rig, dive, dive);
            assert_near(next, height * 0.95 * 0.95, 0.1);
            height = next;
        }
    }
}

TEST(so_the_bouncing_ends)
{
    const char *falls[] = {"fall.gravity_multiplier=3", "fall.constant_speed=200"};
    for (int i = 0; i < COUNT_OF(falls); i++) {
        Rig *rig = rig_flat(assisted_with(RUBBER "%s", falls[i]));
        jump_to_apex(rig);
        rig_run_until(rig, 0, EVENT_LAND);
        assert_true(rig->counts[EVENT_BOUNCE] > 10);
    }
}

// A box with a floor that is flat, or a valley with sides of any steepness.
static Level random_bowl(Dice *dice, Direction down, bool flat)
{
    Level level = level_new(vec(-400, -400), vec(TILE, TILE), 50, 50);
    level_add_zone(&level, level.bounds, down);
    double steepness = flat ? 0 : dice_between(dice, 0, 2);
    Vec points[] = {vec(-100, -300), vec(-100, 300 - 100 * steepness), vec(0, 300),
                    vec(100, 300 - 100 * steepness), vec(100, -300)};
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = floor_frame(down, points[i].x, points[i].y);
    }
    level_add_outline(&level, points, COUNT_OF(points), false, TILE_SOLID);
    level.spawn = floor_frame(down, dice_between(dice, -80, 80), dice_between(dice, -100, 80));
    return level;
}

static const char *random_feel(Dice *dice)
{
    const char *keys[] = {"jump.release_gravity",    "jump.run_gravity",  "jump.apex_gravity",
                          "fall.gravity_multiplier", "fall.fast_gravity", "fall.max_speed",
                          "fall.constant_speed"};
    static char settings[512];
    int length =
        snprintf(settings, sizeof settings, "run.air_braking=0 player.bounce=%g world.tick_rate=%d",
                 min_of(dice_between(dice, 0.5, 1.3), 1), 60 * (1 + dice_below(dice, 3)));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const TuningKey *key = tuning_find(keys[i]);
        double value = dice_between(dice, max_of(key->min, key->slider_max / 10), key->slider_max);
        if (dice_below(dice, 2)) {
            length += snprintf(settings + length, sizeof settings - (size_t)length, " %s=%g",
                               key->name, value);
        }
    }
    return settings;
}

// Height is all the energy that a body at rest has, so it must never be above where it was dropped.
// In a valley Down stays as it is: a well-timed dive on to a slope gives speed to the side, which
// is the player's own work, as steering is.
TEST(a_bounce_never_gains_energy_under_the_exact_integrator)
{
    int bounces = 0;
    for (uint64_t seed = 0; seed < (uint64_t)seed_count(600); seed++) {
        Dice dice = {seed << 32};
        Direction down = (Direction)dice_below(&dice, 4);
        bool flat = dice_below(&dice, 2);
        Level level = random_bowl(&dice, down, flat);
        Rig *rig = rig_start(level, random_feel(&dice));
        const Player *player = &rig->world.player;
        double start = vec_dot(player->body.position, HEADINGS[down].unit);
        Input input = dice_below(&dice, 2) ? player_down_button(player) : 0;
        for (int tick = 0; tick < 1500; tick++) {
            input ^= flat && dice_below(&dice, 60) == 0 ? player_down_button(player) : 0;
            rig_run(rig, input, 1);
            double gain = start - vec_dot(player->body.position, HEADINGS[down].unit);
            if (gain > 0.01) {
                fail_msg("seed %d, tick %d: it is %g px higher than it began", (int)seed, tick,
                         gain);
            }
        }
        bounces += rig->counts[EVENT_BOUNCE];
    }
    assert_true(bounces > 6000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bounce_ends_the_jump_so_the_button_makes_no_difference_to_it),
        cmocka_unit_test(a_bounce_off_a_wall_leaves_a_short_hop_short),
        cmocka_unit_test(
            each_rebound_is_the_square_of_the_bounce_times_the_last_however_heavy_the_fall),
        cmocka_unit_test(so_the_bouncing_ends),
        cmocka_unit_test(a_bounce_never_gains_energy_under_the_exact_integrator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
