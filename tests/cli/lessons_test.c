// The lessons' levels through the built program: their classic figures, and their traces.
#include "level_file.h"
#include "program.h"

typedef struct {
    const Row *rows;
    int count;
} Trace;

static Trace simulate(const char *lesson, const char *script, const char *options)
{
    scratch_write("input.txt", script);
    Ran ran = hangtime("simulate lessons/%s --input input.txt %s", lesson, options);
    assert_status(ran, 0);
    Trace trace;
    trace.rows = trace_rows(ran.out, &trace.count);
    return trace;
}

// The first row after `from` that has the event.
static int next_with(Trace trace, int from, const char *event)
{
    int row = from + 1;
    while (row < trace.count && !strstr(trace.rows[row].events, event)) {
        row++;
    }
    assert_true(row < trace.count);
    return row;
}

static double highest_y(Trace trace, int from, int to)
{
    double y = INFINITY;
    for (int row = from; row <= to; row++) {
        y = min_of(y, trace.rows[row].y);
    }
    return y;
}

static void check_jump(const char *options, double height, int ticks)
{
    Trace trace = simulate("jump", "1 up\n99\n", options);
    assert_near(trace.rows[0].y, 400, 0);
    assert_near(400 - highest_y(trace, 0, 100), height, 0.005);
    assert_int_equal(next_with(trace, 0, "land"), ticks);
}

TEST(jump_rises_75_px_for_19_ticks_and_more_than_doubles_at_half_the_gravity)
{
    check_jump("", 75, 19);
    check_jump("--set world.gravity=3000", 158.33, 39);
}

TEST(jump_runs_at_500_stops_at_once_and_only_jumps_from_the_ground)
{
    Trace trace = simulate("jump", "1 right\n1 left\n1\n1 up\n1\n1 up\n", "");
    assert_near(trace.rows[1].vx, 500, 0);
    assert_near(trace.rows[2].vx, -500, 0);
    assert_near(trace.rows[3].vx, 0, 0);
    assert_near(trace.rows[4].vy, -900, 0);
    assert_near(trace.rows[6].vy, -700, 0);
}

TEST(jump_depends_on_the_tick_rate_unless_the_integrator_is_exact)
{
    check_jump("--set world.gravity=3000 --set world.integrator=exact", 166.67, 40);
    check_jump("--set world.tick_rate=30", 66.67, 9);
    check_jump("--set world.tick_rate=240", 81.25, 79);
    check_jump("--set world.tick_rate=30 --set world.integrator=exact", 83.33, 10);
    check_jump("--set world.tick_rate=240 --set world.integrator=exact", 83.33, 80);
}

TEST(acceleration_gives_its_table)
{
    const double table[] = {0, -3, -5, -6, -6, -5, -3, 0, 4, 9, 15};
    Trace trace = simulate("acceleration", "10\n", "");
    assert_int_equal(trace.count, COUNT_OF(table));
    for (int tick = 0; tick < COUNT_OF(table); tick++) {
        assert_near(trace.rows[tick].time, tick, 0);
        assert_near(trace.rows[tick].y - trace.rows[0].y, table[tick], 0);
        assert_near(trace.rows[tick].vy, tick - 3, 0);
    }
    trace = simulate("acceleration", "10\n", "--set world.integrator=exact");
    assert_near(trace.rows[3].y - trace.rows[0].y, -4.5, 0);
    assert_near(trace.rows[10].y - trace.rows[0].y, 20, 0);
}

TEST(thrust_coasts_and_nothing_vertical_changes_x)
{
    Trace plain = simulate("thrust", "30 right\n60\n", "");
    assert_near(plain.rows[90].x - plain.rows[0].x, 125, 1e-6);
    assert_near(plain.rows[90].vx, 100, 1e-6);
    assert_near(plain.rows[90].y, plain.rows[0].y, 0);

    Trace lifted = simulate("thrust", "30 right up\n60 down\n", "");
    Trace pulled = simulate("thrust", "30 right\n60\n", "--set world.gravity=100");
    assert_near(lifted.rows[30].y - lifted.rows[0].y, -25, 1e-6);
    assert_near(pulled.rows[90].y - pulled.rows[0].y, 112.5, 1e-6);
    for (int row = 0; row < plain.count; row++) {
        assert_near(lifted.rows[row].x, plain.rows[row].x, 0);
        assert_near(pulled.rows[row].x, plain.rows[row].x, 0);
    }
}

TEST(constant_fall_has_a_walker_that_falls_beside_the_player)
{
    LevelFile file;
    Problems problems = {0};
    assert_true(level_file_load(&file, "lessons/constant-fall", scratch_folders(), &problems));
    assert_int_equal(file.level.walker_count, 1);
    assert_near(file.level.walkers[0].feet.y, file.level.spawn.y, 0);
    level_file_free(&file);
}

TEST(constant_fall_covers_75_px_in_any_quarter_second)
{
    Trace trace = simulate("constant-fall", "60\n12 right\n", "");
    int landing = next_with(trace, 0, "land");
    assert_true(trace.rows[landing].y - trace.rows[0].y >= 150);
    for (int row = 15; row < landing; row++) {
        assert_near(trace.rows[row].y - trace.rows[row - 15].y, 75, 1e-6);
    }
    assert_near(trace.rows[72].x - trace.rows[60].x, 50, 1e-6);

    trace = simulate("constant-fall", "30\n", "--set fall.constant_speed=0");
    assert_near(trace.rows[15].y - trace.rows[0].y, 46.875, 1e-6);
    assert_near(trace.rows[30].y - trace.rows[15].y, 140.625, 1e-6);
}

static void check_hops(const char *options, double height, int ticks)
{
    Trace trace = simulate("hop", "600\n", options);
    int landing = next_with(trace, 0, "land");
    for (int hop = 0; hop < 4; hop++) {
        assert_near(trace.rows[landing].y, 23 * 16 - 10, 0);
        assert_near(trace.rows[landing].vy, 0, 0);
        int next = next_with(trace, landing, "land");
        assert_near(trace.rows[landing].y - highest_y(trace, landing, next), height, 1e-6);
        assert_int_equal(next - landing, ticks);
        landing = next;
    }
}

TEST(hop_hops_122_and_a_half_px_by_itself)
{
    check_hops("", 122.5, 99);
    check_hops("--set world.gravity=720", 60, 49);
}

TEST(hop_has_a_ledge_within_reach)
{
    Trace trace = simulate("hop", "60\n70 right\n60\n", "");
    assert_near(trace.rows[next_with(trace, next_with(trace, 0, "land"), "land")].y, 17 * 16, 0);
}

// The ball's greatest height above the floor, from its first bounce in the trace to its second.
static double bounce_height(Trace trace, int from)
{
    int bounce = next_with(trace, from, "bounce");
    return 320 - highest_y(trace, bounce, next_with(trace, bounce, "bounce"));
}

TEST(ball_reaches_the_same_apex_after_an_hour)
{
    Ran ran = hangtime("simulate lessons/ball --ticks 216300 | sed -n '1,301p;216002,$p'");
    Trace trace;
    trace.rows = trace_rows(ran.out, &trace.count);
    assert_int_equal(trace.count, 601);
    assert_near(trace.rows[300].time, 3600, 0.001);
    assert_near(bounce_height(trace, 0), 176, 0.03);
    assert_near(bounce_height(trace, 300) / bounce_height(trace, 0), 1, 0.001);
}

TEST(ball_climbs_under_euler_and_sinks_with_a_lossy_bounce)
{
    Trace trace = simulate("ball", "900\n", "--set world.integrator=euler");
    assert_near(bounce_height(trace, 0), 183.7, 0.05);
    assert_true(bounce_height(trace, 600) > 1.2 * 176);
    trace = simulate("ball", "300\n", "--set player.bounce=0.8");
    assert_near(bounce_height(trace, 0), 0.8 * 0.8 * 176, 0.03);
}

TEST(ball_gravity_stays_where_the_arrows_point_and_is_as_strong_on_a_diagonal)
{
    const char *scripts[] = {"1 down\n29\n",    "1 up\n29\n",        "1 left\n29\n",
                             "1 right\n29\n",   "1 down left\n29\n", "1 down right\n29\n",
                             "1 up left\n29\n", "1 up right\n29\n"};
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Row last = simulate("ball", scripts[way], "").rows[30];
        assert_near(hypot(last.vx, last.vy), 588 * 0.5, 1e-5);
        assert_int_equal(direction_from_signs(sign_of(last.vx), sign_of(last.vy), DIRECTION_COUNT),
                         way);
    }
}

TEST(a_users_own_tuning_does_not_leak_into_a_lesson)
{
    scratch_write("user/hangtime/tuning.ini", "[jump]\nhold_time = 1\n");
    check_jump("", 75, 19);
}

// The sums are of what version 1 printed.
TEST(the_six_first_lessons_give_the_traces_that_they_were_released_with)
{
    static const char *const SUMS[][2] = {
        {"acceleration", "1495706512 18133"},  {"ball", "1291345469 19346"},
        {"constant-fall", "3868301341 18260"}, {"hop", "2556844034 18865"},
        {"jump", "316557888 17914"},           {"thrust", "1251900273 18964"}};
    scratch_write("input.txt",
                  "5\n20 right jump\n15 left up\n30\n10 down right\n1 jump\n40 left\n200\n");
    for (int i = 0; i < COUNT_OF(SUMS); i++) {
        scratch_write("trace.csv",
                      hangtime("simulate lessons/%s --input input.txt", SUMS[i][0]).out);
        assert_contains(shell("cksum trace.csv").out, SUMS[i][1]);
    }
}

TEST(every_lesson_opens_without_a_warning)
{
    Names names = folders_levels(scratch_folders(), "lessons");
    assert_true(names.count > 0);
    for (int i = 0; i < names.count; i++) {
        assert_string_equal(hangtime("config %s", names.items[i]).err, "");
    }
    names_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(jump_rises_75_px_for_19_ticks_and_more_than_doubles_at_half_the_gravity),
        scratch_test(jump_runs_at_500_stops_at_once_and_only_jumps_from_the_ground),
        scratch_test(jump_depends_on_the_tick_rate_unless_the_integrator_is_exact),
        scratch_test(acceleration_gives_its_table),
        scratch_test(thrust_coasts_and_nothing_vertical_changes_x),
        scratch_test(constant_fall_has_a_walker_that_falls_beside_the_player),
        scratch_test(constant_fall_covers_75_px_in_any_quarter_second),
        scratch_test(hop_hops_122_and_a_half_px_by_itself),
        scratch_test(hop_has_a_ledge_within_reach),
        scratch_test(ball_reaches_the_same_apex_after_an_hour),
        scratch_test(ball_climbs_under_euler_and_sinks_with_a_lossy_bounce),
        scratch_test(ball_gravity_stays_where_the_arrows_point_and_is_as_strong_on_a_diagonal),
        scratch_test(a_users_own_tuning_does_not_leak_into_a_lesson),
        scratch_test(the_six_first_lessons_give_the_traces_that_they_were_released_with),
        scratch_test(every_lesson_opens_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
