// Standing on moving platforms, jumping from them, and bouncing off them.
#include "tracks.h"

// A huge empty level in which gravity points `down` everywhere.
static Level sky(Direction down)
{
    Level level = level_new(vec(-8192, -8192), vec(1024, 1024), 16, 16);
    level_add_zone(&level, level.bounds, down);
    return level;
}

// The player stands on a 48 px square platform, which sets off at `velocity`.
static Rig *on_a_platform(Direction down, Vec velocity, const char *settings)
{
    Level level = sky(down);
    level.spawn = vec_add(vec_scale(HEADINGS[down].unit, -31), vec(0, 7));
    Track track = {.size = vec(48, 48), .speed = sqrt(vec_dot(velocity, velocity))};
    Vec path[] = {vec(0, -24), vec_add(vec(0, -24), vec_scale(velocity, 10))};
    level_add_track(&level, track, path, 2, false);
    return rig_start(level, settings);
}

static Vec place_on_deck(const Rig *rig)
{
    return vec_sub(rig->world.player.body.position, box_centre(rig->world.movers.platforms[0].box));
}

TEST(a_plain_jump_comes_down_where_it_began_and_does_not_skid)
{
    const char *abilities[] = {"",
                               "world.tick_rate=30",
                               "jump.windup_time=0.1",
                               "jump.air_jumps=1",
                               "run.air_braking=instant run.air_turning=instant",
                               "world.integrator=euler",
                               "run.braking=50"};
    const double speeds[] = {64, -64, 17, 300};
    for (int i = 0; i < 4 * COUNT_OF(speeds) * COUNT_OF(abilities); i++) {
        Direction down = (Direction)(i % 4);
        Rig *rig = on_a_platform(down, floor_frame(down, speeds[i / 4 % 4], 0),
                                 assisted_with("%s", abilities[i / 16]));
        rig_run(rig, 0, 5);
        Vec before = place_on_deck(rig);
        rig_run(rig, JUMP, tuning_ticks(&rig->tuning, 0.3));
        rig_run(rig, 0, 1);
        rig_run_until(rig, JUMP, EVENT_LAND);
        for (int tick = 0; tick < 30; tick++) {
            assert_near(place_on_deck(rig).x, before.x, 1e-6);
            assert_near(place_on_deck(rig).y, before.y, 1e-6);
            rig_run(rig, 0, 1);
        }
    }
}

TEST(a_running_jump_covers_as_much_of_the_deck_as_it_would_of_the_ground)
{
    double lengths[2];
    for (int moving = 0; moving < 2; moving++) {
        Rig *rig = on_a_platform(DIRECTION_DOWN, vec(moving ? -90 : 1e-9, 0), ASSISTED);
        rig_run(rig, RIGHT, 5);
        rig_run(rig, RIGHT | JUMP, 40);
        lengths[moving] = place_on_deck(rig).x;
    }
    assert_near(lengths[1], lengths[0], 1e-6);
}

TEST(a_player_who_presses_nothing_keeps_their_place_on_any_platform)
{
    Dice dice = {12};
    for (int round = 0; round < 300; round++) {
        Direction down = (Direction)dice_below(&dice, 4);
        Level level = sky(down);
        Track track = {.size = vec(dice_between(&dice, 2, 90), dice_between(&dice, 2, 90)),
                       .speed = dice_between(&dice, 1, round % 3 ? 200 : 5000),
                       .wait_seconds = dice_below(&dice, 2) * 0.2,
                       .one_way = down == DIRECTION_DOWN && round % 2};
        Vec path[4] = {vec(0, -track.size.y / 2)};
        for (int i = 1; i < COUNT_OF(path); i++) {
            path[i] = vec(dice_between(&dice, -200, 200), dice_between(&dice, -200, 200));
        }
        level_add_track(&level, track, path, COUNT_OF(path), round % 5 == 0);
        Axis axis = HEADINGS[down].axis;
        double along = dice_between(&dice, -1, 1) * (track.size.on[axis_across(axis)] / 2 + 6);
        level.spawn = vec_add(floor_frame(down, along, -track.size.on[axis] / 2 - 7), vec(0, 7));
        Rig *rig = rig_start(level, assisted_with("world.tick_rate=%d player.bounce=%g",
                                                  10 + dice_below(&dice, 200), round % 4 * 0.3));
        Vec before = place_on_deck(rig);
        rig_run(rig, 0, 500);
        assert_near(place_on_deck(rig).x, before.x, 1e-6);
        assert_near(place_on_deck(rig).y, before.y, 1e-6);
    }
}

TEST(astride_a_ledge_and_a_leaving_platform_the_player_stays_with_the_one_under_its_middle)
{
    for (int on_deck = 1; on_deck <= 13; on_deck += 2) {
        Level level = level_empty(vec(93 + on_deck, 100));
        box_set_add(&level.sets[BOXES_SOLID], box_at(0, 100, 100, 16));
        add_shuttle(&level, vec(124, 100), vec(204, 100), 80);
        Rig *rig = rig_start(level, ASSISTED);
        rig_run(rig, 0, 120);
        assert_near(rig_feet(rig).x, 93 + on_deck + (on_deck >= 7 ? 80 : 0), 1e-6);
    }
}

// A ball and the player alike keep their share of the speed at which they met the platform.
TEST(a_bounce_is_relative_to_the_platform)
{
    const double cases[][2] = {{200, -60}, {200, 60}, {0, -60}, {-20, -60}}; // body, platform
    for (int i = 0; i < 4 * COUNT_OF(cases); i++) {
        const Heading *toward = &HEADINGS[i % 4];
        double speed = cases[i / 4][0];
        double deck = cases[i / 4][1];
        Level level = sky(DIRECTION_DOWN);
        level.spawn = vec_add(vec_scale(toward->unit, -50), vec(0, 7));
        Vec velocity = vec_scale(toward->unit, speed);
        Vec beside = floor_frame((Direction)(i % 4), 16, 0);
        *APPEND(level.balls, level.ball_count) =
            (BallStart){vec_add(level.spawn, beside), velocity, 14, 0.5};
        Vec path[] = {vec(0, -24), vec_add(vec(0, -24), vec_scale(toward->unit, 10 * deck))};
        level_add_track(&level, (Track){.size = vec(48, 48), .speed = 60}, path, 2, false);
        Rig *rig = rig_start(level, assisted_with("world.gravity=0 player.control=thrust "
                                                  "player.bounce=0.5 player.start_vx=%g "
                                                  "player.start_vy=%g",
                                                  velocity.x, velocity.y));
        rig_run(rig, 0, 120);
        double expected = deck - 0.5 * (speed - deck);
        assert_near(vec_dot(rig_velocity(rig), toward->unit), expected, 1e-6);
        assert_near(vec_dot(rig->world.movers.balls[0].body.velocity, toward->unit), expected,
                    1e-6);
        assert_int_equal(rig->counts[EVENT_BOUNCE], 1);
    }
}

TEST(bouncing_on_a_ferry_or_a_lift_dies_down_on_board)
{
    const Vec velocities[] = {vec(64, 0), vec(0, -64), vec(0, 64)};
    for (int i = 0; i < COUNT_OF(velocities); i++) {
        Rig *rig = on_a_platform(DIRECTION_DOWN, velocities[i], ASSISTED "player.bounce=0.6");
        rig_run(rig, 0, 5);
        rig_run(rig, JUMP, 600);
        assert_true(rig->counts[EVENT_BOUNCE] > 2 && player_grounded(&rig->world.player));
        assert_near(place_on_deck(rig).x, 0, 4);
        assert_near(place_on_deck(rig).y, -31, 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_jump_comes_down_where_it_began_and_does_not_skid),
        cmocka_unit_test(a_running_jump_covers_as_much_of_the_deck_as_it_would_of_the_ground),
        cmocka_unit_test(a_player_who_presses_nothing_keeps_their_place_on_any_platform),
        cmocka_unit_test(
            astride_a_ledge_and_a_leaving_platform_the_player_stays_with_the_one_under_its_middle),
        cmocka_unit_test(a_bounce_is_relative_to_the_platform),
        cmocka_unit_test(bouncing_on_a_ferry_or_a_lift_dies_down_on_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
