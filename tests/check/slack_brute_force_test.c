// Holds slack to two figures that brute force finds with world_step alone: see exact_slack.h.
//
// HANGTIME_SEEDS=2000 is the full run. HANGTIME_SEED=N tries one course, and prints it and its
// routes.
#include "brute_force/exact_slack.h"
#include "brute_force/obstacle_course.h"
#include "brute_force/planned_slack.h"
#include "slack.h"

#include <stdio.h>

enum { USUAL_SEEDS = 24, MOST_NODES = 100000, SLACK_MIB = 256, SPREAD_BINS = 7 };

typedef struct {
    TimedRoute lower, upper; // `upper` has no changes if only the lower figure is known
} SlackBounds;

static SlackBounds bounds_of(const Rig *rig, bool on_lattice)
{
    int untimed = untimed_ticks(&rig->tuning);
    SlackBounds bounds = {.upper.slack_ticks = untimed};
    StateGraph graph;
    if (!on_lattice) {
        bounds.lower = planned_slack(&rig->level, &rig->tuning);
    } else if (state_graph_build(&graph, &rig->level, &rig->tuning, MOST_NODES)) {
        bounds.lower = exact_slack(&graph, OPPONENT_PICKS, untimed);
        bounds.upper = exact_slack(&graph, PLAYER_PICKS, untimed);
        state_graph_free(&graph);
    }
    assert_true(bounds.lower.slack_ticks <= bounds.upper.slack_ticks);
    assert_true(!bounds.lower.count || timed_route_wins(&bounds.lower, &rig->level, &rig->tuning));
    assert_true(!bounds.upper.count || timed_route_wins(&bounds.upper, &rig->level, &rig->tuning));
    return bounds;
}

static void bounds_free(SlackBounds *bounds)
{
    timed_route_free(&bounds->lower);
    timed_route_free(&bounds->upper);
}

// The player is 8 px wide and runs 4 px a tick. A jump lasts 16 ticks.
#define LATTICE "world.tick_rate=32 world.gravity=1024 run.speed=128 jump.speed=256 player.size=8 "

static void assert_bounds(const Rig *rig, int lower, int upper)
{
    SlackBounds bounds = bounds_of(rig, true);
    assert_int_equal(bounds.lower.slack_ticks, lower);
    assert_int_equal(bounds.upper.slack_ticks, upper);
    bounds_free(&bounds);
    bounds = bounds_of(rig, false);
    assert_int_equal(bounds.lower.slack_ticks, lower);
    bounds_free(&bounds);
}

static Rig *rig_with_gap(int run_up, int tiles, const char *settings)
{
    char rows[] = "@...........G\n"
                  "#############\n";
    memset(strchr(rows, '#') + run_up, '.', (size_t)tiles);
    return rig_drawn(rows, settings);
}

// The last take-off is with the centre over the edge. A jump covers 64 px, and lands if the
// player's front gets to the far edge, so the first is 68 px short of that.
TEST(brute_force_counts_the_take_offs_that_clear_a_gap)
{
    assert_bounds(rig_with_gap(3, 3, LATTICE NO_STOPPING), 6, 6);
    assert_bounds(rig_with_gap(3, 4, LATTICE NO_STOPPING), 2, 2);
    assert_bounds(rig_with_gap(3, 5, LATTICE NO_STOPPING), 0, 0);
}

// With this run-up, ticks 13 to 18 clear the gap. A jump at tick 0, let go at tick 1, lands in time
// for the last three, and a press in mid-air does no harm. That makes a window of ticks 2 to 18.
TEST(only_the_upper_figure_counts_a_press_that_does_nothing)
{
    assert_bounds(rig_with_gap(5, 3, LATTICE NO_STOPPING), 6, 17);
}

// The edge is 19 ticks from the left wall, and a jump at any of them can be steered back to safety.
TEST(only_the_upper_figure_counts_a_jump_that_must_be_taken_back)
{
    SlackBounds bounds = bounds_of(rig_with_gap(5, 4, LATTICE), true);
    assert_int_equal(bounds.lower.slack_ticks, 2);
    assert_true(bounds.upper.slack_ticks >= 19);
    bounds_free(&bounds);
}

TEST(brute_force_does_not_time_a_jump_from_against_a_wall)
{
    assert_bounds(rig_drawn("....G\n"
                            "@.###\n"
                            "#####\n",
                            LATTICE),
                  32, 32);
}

// Dropped from 72 px, the ball bounces every 24 ticks, and is low enough to hurt for half a tick
// either side. The player is under it for 2.2 ticks either side of its middle. So 5 ticks of the 24
// are deadly.
TEST(brute_force_times_a_run_under_a_ball)
{
    Level level = level_drawn("......\n"
                              "......\n"
                              "......\n"
                              "......\n"
                              "......\n"
                              "@..b.G\n"
                              "######\n");
    level.balls[0].feet.y -= 72;
    SlackBounds bounds = bounds_of(rig_start(level, LATTICE "jump.speed=0"), true);
    assert_int_equal(bounds.lower.slack_ticks, 19);
    bounds_free(&bounds);
}

// The two brute forces share nothing but the step.
TEST(no_plan_does_better_than_the_value_of_the_game)
{
    for (int seed = 0; seed < 3 + seed_count(USUAL_SEEDS) / 20; seed++) {
        ObstacleCourse course = obstacle_course(seed);
        if (!course.on_lattice) {
            continue;
        }
        SlackBounds exact = bounds_of(course.rig, true);
        SlackBounds planned = bounds_of(course.rig, false);
        bool too_large = !exact.lower.count && exact.upper.slack_ticks > 0;
        assert_true(too_large || planned.lower.slack_ticks <= exact.lower.slack_ticks);
        bounds_free(&exact);
        bounds_free(&planned);
    }
}

typedef struct {
    int tried, exact, pinned; // `pinned` have figures within a tick of each other
    int passed_wrongly, failed_wrongly, above_game;
    int spread[SPREAD_BINS]; // of the lower figure
} SlackTally;

static void print_case(const ObstacleCourse *course, const SlackBounds *bounds)
{
    const Rig *rig = course->rig;
    obstacle_course_print(course);
    printf("the lower figure's route, as the opponent picks:\n");
    timed_route_print(&bounds->lower, &rig->level, &rig->tuning);
    if (bounds->upper.count > 0) {
        printf("the upper figure's route:\n");
        timed_route_print(&bounds->upper, &rig->level, &rig->tuning);
    }
}

// In ticks, up to a second's worth; 0 if it is not found.
static double measured_ticks(const Rig *rig, bool verbose)
{
    Slack slack =
        slack_of_level(&rig->level, &rig->tuning, (SlackRequest){(size_t)SLACK_MIB << 20});
    double ticks = slack.found ? min_of(slack.seconds, 1) * rig->tuning.world.tick_rate : 0;
    for (int i = 0; verbose && i < slack.route.count; i++) {
        printf("the measured route holds buttons 0x%02x until tick %d\n",
               slack.route.spans[i].input, (int)slack.route.spans[i].end);
    }
    slack_free(&slack);
    return ticks;
}

static void judge(int seed, const ObstacleCourse *course, const SlackBounds *bounds, bool verbose,
                  SlackTally *tally)
{
    const double rounding = 1e-6;
    int untimed = untimed_ticks(&course->rig->tuning);
    int lower = bounds->lower.slack_ticks;
    int upper = bounds->upper.slack_ticks;
    double measured = measured_ticks(course->rig, verbose);
    bool passes = measured > upper + rounding;
    bool fails = measured == 0 || measured < lower - max_of(1, lower / 10.0) - rounding;
    bool above_game = course->on_lattice && measured > lower + rounding;
    if (above_game || fails || verbose) {
        const char *verdict = passes       ? "PASSES WRONGLY"
                              : fails      ? "FAILS WRONGLY"
                              : above_game ? "allowed, but above the game"
                                           : "right";
        printf("seed %d: %s: measured %g, lower %d, upper %d, of %d ticks (%s%s%s%s)\n", seed,
               verdict, measured, lower, upper, untimed, course->obstacles[0],
               *course->obstacles[1] ? ", " : "", course->obstacles[1],
               course->on_lattice ? "" : "; assisted");
    }
    tally->tried++;
    tally->exact += course->on_lattice;
    tally->pinned += course->on_lattice && upper - lower <= 1;
    tally->passed_wrongly += passes;
    tally->failed_wrongly += fails;
    tally->above_game += above_game;
    tally->spread[lower == untimed ? SPREAD_BINS - 1 : (int)min_of(ceil(log2(lower)), 5)]++;
}

static void try_seed(int seed, bool verbose, SlackTally *tally)
{
    ObstacleCourse course = obstacle_course(seed);
    SlackBounds bounds = bounds_of(course.rig, course.on_lattice);
    if (bounds.lower.count > 0) {
        if (verbose) {
            print_case(&course, &bounds);
        }
        judge(seed, &course, &bounds, verbose, tally);
    } else if (verbose) {
        obstacle_course_print(&course);
        printf("seed %d is left out: it has no known route, or too many states\n", seed);
    }
    bounds_free(&bounds);
}

static void print_tally(const SlackTally *tally)
{
    static const char *const BINS[SPREAD_BINS] = {"1", "2", "3-4", "5-8", "9-16", "17+", "untimed"};
    printf("levels by the lower figure, in ticks:");
    for (int i = 0; i < SPREAD_BINS; i++) {
        printf("  %s: %d", BINS[i], tally->spread[i]);
    }
    printf("\n%d have both figures; in %d those are within a tick, and %d measure above the game\n",
           tally->exact, tally->pinned, tally->above_game);
    printf("of %d levels, %d pass wrongly and %d fail wrongly\n", tally->tried,
           tally->passed_wrongly, tally->failed_wrongly);
}

// In these courses a window seems wider if a button may go down and up within one tick.
TEST(a_finger_does_not_move_twice_in_a_tick)
{
    static const int SEEDS[] = {749, 1370, 1962};
    SlackTally tally = {0};
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        try_seed(SEEDS[i], false, &tally);
    }
    assert_int_equal(tally.tried, COUNT_OF(SEEDS));
    assert_int_equal(tally.passed_wrongly, 0);
}

TEST(slack_lies_between_the_two_figures)
{
    SlackTally tally = {0};
    const char *only = getenv("HANGTIME_SEED");
    if (only) {
        try_seed((int)strtol(only, NULL, 10), true, &tally);
    } else {
        for (int seed = 0; tally.tried < seed_count(USUAL_SEEDS); seed++) {
            try_seed(seed, false, &tally);
        }
        print_tally(&tally);
    }
    assert_int_equal(tally.passed_wrongly, 0);
    assert_true(tally.failed_wrongly <= tally.tried / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brute_force_counts_the_take_offs_that_clear_a_gap),
        cmocka_unit_test(only_the_upper_figure_counts_a_press_that_does_nothing),
        cmocka_unit_test(only_the_upper_figure_counts_a_jump_that_must_be_taken_back),
        cmocka_unit_test(brute_force_does_not_time_a_jump_from_against_a_wall),
        cmocka_unit_test(brute_force_times_a_run_under_a_ball),
        cmocka_unit_test(no_plan_does_better_than_the_value_of_the_game),
        cmocka_unit_test(a_finger_does_not_move_twice_in_a_tick),
        cmocka_unit_test(slack_lies_between_the_two_figures),
    };
    if (getenv("HANGTIME_SEED")) {
        cmocka_set_test_filter("slack_lies_*");
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
