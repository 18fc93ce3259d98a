// Walls that lean and ceilings that slope, as they come out when shapes are drawn by hand.
#include "rig.h"

enum { SIZE = 640, FLOOR = 200, WALL = 60 };

// The levels here are drawn for gravity that points down, and then turned. The floor is at FLOOR,
// and a wall rises from WALL px to the right of the middle.
static void add_turned(Level *level, Direction down, Vec *points, int count)
{
    for (int i = 0; i < count; i++) {
        points[i] = floor_frame(down, points[i].x, points[i].y);
    }
    level_add_outline(level, points, count, true, TILE_SOLID);
}

// The wall leans over the player by `lean` px for each px of its height, or away if negative.
static Level beside_a_wall(Direction down, double lean)
{
    Level level =
        level_new(vec(-SIZE / 2.0, -SIZE / 2.0), vec(TILE, TILE), SIZE / TILE, SIZE / TILE);
    level_add_zone(&level, level.bounds, down);
    add_turned(&level, down,
               (Vec[]){vec(-300, FLOOR), vec(300, FLOOR), vec(300, 300), vec(-300, 300)}, 4);
    add_turned(&level, down,
               (Vec[]){vec(WALL, FLOOR), vec(WALL - 400 * lean, FLOOR - 400), vec(300, FLOOR - 400),
                       vec(300, FLOOR)},
               4);
    level.spawn = vec_add(floor_frame(down, WALL - 30, FLOOR - 7), vec(0, 7));
    return level;
}

static double height_of(const Rig *rig)
{
    const Player *player = &rig->world.player;
    return FLOOR - 7 - vec_dot(player->body.position, HEADINGS[player->down].unit);
}

typedef struct {
    double height;
    int ticks, slides, kicks;
} Leap;

// Runs at the wall and jumps, pushing against it all the way. It may press again on the way down.
static Leap leap_at_wall(Direction down, double lean, const char *settings, int run_ticks,
                         int kick_tick)
{
    Rig *rig = rig_start(beside_a_wall(down, lean), settings);
    Input toward = input_toward(axis_across(HEADINGS[down].axis), 1);
    rig_run(rig, toward, run_ticks);
    Leap leap = {0};
    for (; leap.ticks == 0 || (height_of(rig) > 0.001 && leap.ticks < 1000); leap.ticks++) {
        rig_run(rig, leap.ticks == kick_tick ? toward : toward | JUMP, 1);
        leap.height = max_of(leap.height, height_of(rig));
        if (rig->counts[EVENT_BOUNCE] > 0 && player_falling_speed(&rig->world.player) > 0) {
            break; // it has left the wall
        }
    }
    assert_int_equal(rig->counts[EVENT_CEILING], 0);
    leap.slides = rig->counts[EVENT_WALL_SLIDE];
    leap.kicks = rig->counts[EVENT_WALL_JUMP];
    return leap;
}

TEST(a_wall_that_is_nearly_plumb_acts_nearly_as_a_plumb_one)
{
    const char *integrators[] = {"exact", "euler", "semi_implicit"};
    int slides = 0;
    int kicks = 0;
    for (uint64_t seed = 0; seed < (uint64_t)seed_count(400); seed++) {
        Dice dice = {seed << 32};
        Direction down = (Direction)dice_below(&dice, 4);
        double lean = dice_between(&dice, -1, 1) / (dice_below(&dice, 2) ? 50 : 5000);
        double speed = dice_between(&dice, 250, 450);
        int reach = 4 * dice_below(&dice, 2);
        int corner = 5 * dice_below(&dice, 2);
        double bounce = dice_below(&dice, 4) ? 0 : dice_between(&dice, 0.1, 1);
        const char *settings =
            assisted_with("jump.speed=%g wall.reach=%d jump.corner_correction=%d player.bounce=%g "
                          "world.integrator=%s jump.buffer_time=0",
                          speed, reach, corner, bounce, integrators[dice_below(&dice, 3)]);
        int run_ticks = bounce > 0 ? 20 : 20 + dice_below(&dice, 40);
        int kick_tick = bounce > 0 || dice_below(&dice, 2) ? -1 : 60 + dice_below(&dice, 10);
        Leap plumb = leap_at_wall(down, 0, settings, run_ticks, kick_tick);
        Leap leaning = leap_at_wall(down, lean, settings, run_ticks, kick_tick);
        if (fabs(leaning.height - plumb.height) > 0.07 * plumb.height ||
            abs(leaning.ticks - plumb.ticks) > 2 + 0.07 * plumb.ticks ||
            !leaning.slides != !plumb.slides || leaning.kicks != plumb.kicks) {
            fail_msg("seed %d, lean %g: %g px in %d ticks, %d slides and %d kicks, against %g, %d, "
                     "%d and %d",
                     (int)seed, lean, leaning.height, leaning.ticks, leaning.slides, leaning.kicks,
                     plumb.height, plumb.ticks, plumb.slides, plumb.kicks);
        }
        slides += leaning.slides;
        kicks += leaning.kicks;
    }
    assert_true(slides > 100 && kicks > 50);
}

TEST(a_jump_slides_up_an_overhang_steeper_than_45_degrees_and_is_stopped_by_a_flatter_one)
{
    double open = leap_at_wall(DIRECTION_DOWN, 0, "", 60, -1).height;
    assert_near(leap_at_wall(DIRECTION_DOWN, 0.04, "", 60, -1).height, open, 1e-6);
    assert_near(leap_at_wall(DIRECTION_DOWN, 0.7, "", 60, -1).height, open, 1e-6);

    Level level = beside_a_wall(DIRECTION_DOWN, 1.1);
    Rig *rig = rig_start(level, "");
    rig_run(rig, RIGHT, 60);
    rig_run(rig, RIGHT | JUMP, 2);
    assert_int_equal(rig->counts[EVENT_CEILING], 1);
}

TEST(a_ceiling_that_is_nearly_level_does_not_stop_a_run)
{
    for (Direction down = 0; down <= DIRECTION_RIGHT; down++) {
        Level level = beside_a_wall(down, 0);
        add_turned(&level, down,
                   (Vec[]){vec(-300, FLOOR - 32), vec(WALL, FLOOR - 30), vec(-300, 0)}, 3);
        Rig *rig = rig_start(level, ASSISTED);
        Axis along = axis_across(HEADINGS[down].axis);
        rig_run(rig, input_toward(along, -1), 150);
        rig_run(rig, input_toward(along, 1), 40);
        for (int tick = 0; tick < 30; tick++) {
            rig_run(rig, input_toward(along, 1) | JUMP, 1);
            assert_near(rig_velocity(rig).on[along], 140, 1e-9);
        }
        assert_int_equal(rig->counts[EVENT_CEILING], 1);
    }
}

TEST(a_lift_carries_the_player_up_along_a_leaning_wall_without_crushing_it)
{
    Level level = beside_a_wall(DIRECTION_DOWN, 0.02);
    Vec path[] = {vec(WALL - 20, FLOOR), vec(WALL - 20, 0)};
    level_add_track(&level, (Track){.size = vec(64, 8), .speed = 60}, path, 2, false);
    Rig *rig = rig_start(level, ASSISTED);
    rig_run(rig, RIGHT, 240);
    assert_int_equal(rig->counts[EVENT_CRUSH], 0);
    assert_near(height_of(rig), 120, 0.001);
}

TEST(a_player_wedged_by_steep_slopes_stands_and_can_jump_out)
{
    const char *integrators[] = {"exact", "euler", "semi_implicit"};
    const double leans[] = {0, -0.3, -0.8};
    for (Direction down = 0; down <= DIRECTION_RIGHT; down++) {
        for (int i = 0; i < COUNT_OF(integrators) * COUNT_OF(leans); i++) {
            Level level = beside_a_wall(down, leans[i % COUNT_OF(leans)]);
            add_turned(&level, down, (Vec[]){vec(WALL, FLOOR), vec(0, FLOOR - 100), vec(0, FLOOR)},
                       3);
            level.spawn = vec_add(floor_frame(down, WALL - 20, FLOOR - 80), vec(0, 7));
            Rig *rig = rig_start(
                level, assisted_with("world.integrator=%s", integrators[i / COUNT_OF(leans)]));
            rig_run(rig, 0, 120);
            for (int tick = 0; tick < 120; tick++) {
                rig_run(rig, 0, 1);
                assert_true(player_grounded(&rig->world.player));
            }
            double bottom = height_of(rig);
            rig_run(rig, JUMP, 20);
            assert_true(height_of(rig) > bottom + 30);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_that_is_nearly_plumb_acts_nearly_as_a_plumb_one),
        cmocka_unit_test(
            a_jump_slides_up_an_overhang_steeper_than_45_degrees_and_is_stopped_by_a_flatter_one),
        cmocka_unit_test(a_ceiling_that_is_nearly_level_does_not_stop_a_run),
        cmocka_unit_test(a_lift_carries_the_player_up_along_a_leaning_wall_without_crushing_it),
        cmocka_unit_test(a_player_wedged_by_steep_slopes_stands_and_can_jump_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
