#include "rig.h"
#include "search.h"
#include "slack.h"

#include <stdlib.h>
#include <string.h>

#define REQUEST ((SlackRequest){(size_t)256 << 20})
#define TICK (1.0 / 120)

// A jump of 45 px that lasts 0.6 s, and so crosses 90 px, or 102 px from back edge to front edge.
#define PLAIN "world.tick_rate=120 world.gravity=1000 jump.speed=300 run.speed=150 player.size=12 "
#define LONGEST 102.0

enum { FLOOR = 200, EDGE = 200 };

static Slack slack_of(const Rig *rig)
{
    Slack slack = slack_of_level(&rig->level, &rig->tuning, REQUEST);
    slack_free(&slack);
    return slack;
}

static void assert_slack(const Rig *rig, double seconds, double tolerance)
{
    Slack slack = slack_of(rig);
    assert_true(slack.found);
    assert_near(slack.seconds, seconds, tolerance + 1e-9);
}

static void assert_untimed(const Rig *rig)
{
    Slack slack = slack_of(rig);
    assert_true(slack.found);
    assert_true(isinf(slack.seconds));
}

static void add_floor(Level *level, double left, double width)
{
    box_set_add(&level->sets[BOXES_SOLID], box_at(left, FLOOR, width, 10));
}

// At how many of so many ticks a change from `before` to `after` leads to the goal.
static int count_good_ticks(Rig *rig, Input before, Input after, int ticks)
{
    World start = rig->world;
    int good = 0;
    for (int tick = 0; tick < ticks; tick++) {
        rig->world = start;
        for (int i = 0; i < 3 * ticks && rig->world.player.state == PLAYER_ALIVE; i++) {
            rig_run(rig, i < tick ? before : after, 1);
        }
        good += rig->world.player.state == PLAYER_FINISHED;
    }
    rig->world = start;
    memset(rig->counts, 0, sizeof rig->counts);
    return good;
}

// A floor with the spawn on it as far as EDGE, and one with the goal from `gap` px further.
static Level level_with_gap(double gap)
{
    Level level = level_new(vec(0, 0), vec(10, 10), (int)(EDGE + gap) / 10 + 20, 21);
    level.spawn = vec(20, FLOOR);
    add_floor(&level, 0, EDGE);
    add_floor(&level, EDGE + gap, 200);
    box_set_add(&level.sets[BOXES_GOAL], box_at(EDGE + gap + 150, FLOOR - 10, 10, 10));
    return level;
}

TEST(a_gap_30_px_under_the_longest_has_200_ms_at_150_px_a_second)
{
    Slack slack = slack_of(rig_start(level_with_gap(LONGEST - 30), PLAIN));
    assert_near(slack.seconds, 0.2, TICK + 1e-9);
    assert_near(slack.hardest.window_first.x, EDGE + 6 - 30, 1.3);
    assert_near(slack.hardest.window_last.x, EDGE + 6, 1.3);
    assert_near(slack.hardest.from.x, EDGE + 6 - 15 - 150 * TICK, 1.3);
    assert_near(slack.hardest.from.y, FLOOR - 6, 0.01);
    assert_true(slack.hardest.to.x > EDGE + LONGEST - 30 - 6);
    assert_near(slack.hardest.to.y, FLOOR - 6, 0.01);

    double top = FLOOR;
    for (int i = 0; i < slack.hardest.arc_count; i++) {
        top = min_of(top, slack.hardest.arc[i].y);
    }
    assert_near(top, FLOOR - 6 - 45, 0.5);
    assert_near(slack.hardest.arc[0].x, slack.hardest.from.x, 0);
    assert_near(slack.hardest.arc[slack.hardest.arc_count - 1].x, slack.hardest.to.x, 0);
}

TEST(a_gap_has_the_time_that_it_takes_to_run_its_spare_width_and_any_coyote_time)
{
    Dice dice = {14};
    for (int i = 0; i < seed_count(4); i++) {
        double speed = dice_between(&dice, 90, 260);
        double size = dice_between(&dice, 6, 24);
        double spare = dice_between(&dice, 3, 50);
        Rig *rig = rig_start(level_with_gap(speed * 0.6 + size - spare), PLAIN);
        rig->tuning.run.speed = speed;
        rig->tuning.player.size = size;
        rig->tuning.jump.coyote_time = i % 2 ? 0.1 : 0;
        rig->tuning.run.acceleration = i % 3 ? 1500 : INFINITY;
        // A tick moves across before it moves down, so a jump goes a little further than its
        // parabola. A run-up of another length can shift the window's ends by one tick.
        double seconds = count_good_ticks(rig, RIGHT, RIGHT | JUMP, 400) * TICK;
        assert_near(seconds, spare / speed + rig->tuning.jump.coyote_time + TICK, 1.5 * TICK);
        assert_slack(rig, seconds, TICK);
    }
}

TEST(a_gap_that_is_too_wide_has_no_route)
{
    assert_false(slack_of(rig_start(level_with_gap(LONGEST + 3), PLAIN)).found);
}

TEST(a_walk_a_slope_a_spring_and_a_wall_to_stand_against_need_no_timing)
{
    assert_untimed(rig_start(level_with_gap(0), PLAIN));
    assert_untimed(rig_drawn("..........G\n"
                             "......./###\n"
                             "....../####\n"
                             "...../#####\n"
                             "@.../######\n"
                             "###########\n",
                             PLAIN "jump.speed=0"));
    assert_untimed(rig_drawn("..........G\n"
                             "......#####\n"
                             "......#####\n"
                             "......#####\n"
                             "......#####\n"
                             "@...S.#####\n"
                             "###########\n",
                             PLAIN));
    assert_untimed(rig_drawn("..............G\n"
                             "..........#####\n"
                             "@.........#####\n"
                             "###############\n",
                             PLAIN));
}

TEST(a_ladder_needs_no_timing)
{
    assert_untimed(rig_drawn("..........G\n"
                             ".....H#####\n"
                             ".....H.....\n"
                             ".....H.....\n"
                             ".....H.....\n"
                             "@....H.....\n"
                             "###########\n",
                             PLAIN));
}

TEST(a_drop_through_a_plank_has_the_time_that_it_takes_to_cross_it)
{
    assert_slack(rig_drawn("^^^^^^^^^^^^\n"
                           "............\n"
                           "@...........\n"
                           "#####===####\n"
                           "............\n"
                           "...........G\n"
                           "############\n",
                           PLAIN),
                 (3 * TILE - 12) / 150.0, 1.5 * TICK);
}

TEST(the_hardest_jump_of_a_route_counts)
{
    Level level = level_with_gap(LONGEST - 45 + 200 + LONGEST - 15);
    add_floor(&level, EDGE + LONGEST - 45, 200);
    Slack slack = slack_of(rig_start(level, PLAIN));
    assert_near(slack.seconds, 0.1, TICK + 1e-9);
    assert_true(slack.hardest.from.x > EDGE + 200);
}

TEST(of_two_routes_the_more_forgiving_counts)
{
    Level level = level_with_gap(LONGEST - 15);
    level.bounds.min.x = -400;
    add_floor(&level, -400, 400 - (LONGEST - 18));
    box_set_add(&level.sets[BOXES_GOAL], box_at(-390, FLOOR - 10, 10, 10));
    Slack slack = slack_of(rig_start(level, PLAIN));
    assert_near(slack.seconds, 18 / 150.0, TICK);
    assert_true(slack.hardest.to.x < 0);
}

TEST(a_narrow_pillar_has_the_time_that_it_takes_to_cross_it)
{
    Level level = level_with_gap(LONGEST - 36 + 4 + 70);
    add_floor(&level, EDGE + LONGEST - 36, 4);
    assert_slack(rig_start(level, PLAIN), (4 + 12) / 150.0, TICK);
}

TEST(the_way_that_gravity_points_makes_no_difference)
{
    for (Direction down = DIRECTION_DOWN; down <= DIRECTION_RIGHT; down++) {
        Level level = level_new(vec(-400, -400), vec(25, 25), 32, 32);
        const double spans[][2] = {{-200, 0}, {LONGEST - 30, 300}, {250, 260}};
        for (int i = 0; i < COUNT_OF(spans); i++) {
            Box box = box_union(box_of_point(floor_frame(down, spans[i][0], i < 2 ? 30 : 20)),
                                box_of_point(floor_frame(down, spans[i][1], 40)));
            box_set_add(&level.sets[i < 2 ? BOXES_SOLID : BOXES_GOAL], box);
        }
        level_add_zone(&level, box_grown(level.bounds, 100), down);
        level.spawn = floor_frame(down, -150, 0);
        assert_slack(rig_start(level, PLAIN), 0.2, TICK);
    }
}

// A deck of 60 px that crosses a gap of 400, and stops `short_by` px from the near side.
static Rig *ferry(double short_by, double wait_seconds)
{
    Level level = level_with_gap(400);
    Vec ends[] = {vec(EDGE + 370, FLOOR), vec(EDGE + short_by + 30, FLOOR)};
    level_add_track(&level, (Track){.size = vec(60, 8), .speed = 100, .wait_seconds = wait_seconds},
                    ends, 2, false);
    return rig_start(level, PLAIN);
}

TEST(a_ferry_that_docks_has_the_time_that_it_takes_to_stop_on_its_deck)
{
    assert_slack(ferry(0, 1), (60 + 12) / 150.0, 0.05);
}

TEST(a_ferry_that_stops_short_is_as_hard_as_the_gap_that_it_leaves)
{
    assert_slack(ferry(LONGEST - 30, 1), 0.2, TICK);
}

static Rig *chimney(double slide_speed)
{
    Rig *rig = rig_drawn("#GGG#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#.@.#\n"
                         "#####\n",
                         PLAIN "wall.jump_speed=300 wall.jump_push=150 wall.jump_lock_time=0.2");
    rig->tuning.wall.slide_speed = slide_speed;
    return rig;
}

// Each kick must be made no lower than the one before, give or take the height to spare. The far
// wall is met after 0.24 s. The jump tops out at 0.3 s, and then has 45 px to lose. That time
// is shared with letting go and turning, which a kick needs too.
TEST(a_chimney_has_at_most_the_time_until_the_height_gained_is_lost)
{
    Slack falling = slack_of(chimney(INFINITY));
    assert_true(falling.found);
    assert_in_range(falling.seconds * 1000, 180, 360);
    Slack sliding = slack_of(chimney(60));
    assert_in_range(sliding.seconds * 1000, falling.seconds * 1000 + 1, 60 + 750);
}

TEST(a_walker_is_landed_on_if_there_is_no_other_way)
{
    const char *rows = "..........G\n"
                       ".......####\n"
                       ".......####\n"
                       ".......####\n"
                       ".......####\n"
                       "@....w.####\n"
                       "###########\n";
    Slack slack = slack_of(rig_drawn(rows, PLAIN "player.stomp_speed=420"));
    assert_true(slack.found);
    assert_true(isfinite(slack.seconds));
    assert_false(slack_of(rig_drawn(rows, PLAIN "player.stomp_speed=100")).found);
}

TEST(an_air_jump_is_timed_too)
{
    Rig *rig = rig_start(level_with_gap(LONGEST + 60), PLAIN "jump.air_jumps=1");
    Slack slack = slack_of(rig);
    assert_true(slack.found);
    assert_in_range(slack.seconds * 1000, 100, 300);
}

// A law over the whole level, and well above it, that sets what `settings` names.
static Law *add_law(Level *level, const char *settings)
{
    Tuning bent = tuning_with(settings);
    Law law = {0};
    for (const char *name = settings; *name; name += strspn(name, " ")) {
        char *text = text_format("%.*s", (int)strcspn(name, "="), name);
        const TuningKey *key = tuning_find(text);
        law.changes[law.change_count++] = (LawChange){key, tuning_get(&bent, key)};
        name += strcspn(name, " ");
        free(text);
    }
    level_add_law(level, box_grown(level->bounds, 100), &law);
    return (Law *)level->sets[BOXES_LAW].data + level->sets[BOXES_LAW].count - 1;
}

static void assert_route_reaches_goal(Rig *rig)
{
    Slack slack = slack_of_level(&rig->level, &rig->tuning, REQUEST);
    for (int64_t tick = 0; tick < script_ticks(&slack.route); tick++) {
        rig_run(rig, script_input(&slack.route, tick), 1);
    }
    assert_int_equal(rig->counts[EVENT_GOAL], 1);
    slack_free(&slack);
}

#define NO_STEERING "run.air_acceleration=0 run.air_braking=0 run.air_turning=0 "

TEST(a_law_that_is_bent_at_a_standstill_needs_no_timing)
{
    Level level = level_drawn("..........G\n"
                              ".......####\n"
                              ".......####\n"
                              ".......####\n"
                              "@......####\n"
                              "###########\n");
    add_law(&level, "world.gravity=500");
    Rig *rig = rig_start(level, PLAIN);
    assert_untimed(rig);
    assert_route_reaches_goal(rig);
}

// Half the gravity doubles the 90 px that a jump crosses.
TEST(a_jump_under_a_law_has_the_time_that_the_law_gives_it)
{
    for (int always = 0; always < 2; always++) {
        Level level = level_with_gap(LONGEST + 90 - 30);
        add_law(&level, "world.gravity=500")->always = always;
        assert_slack(rig_start(level, PLAIN), 0.2, TICK);
    }
}

TEST(a_law_may_give_a_jump_to_a_player_that_has_none)
{
    Level level = level_with_gap(LONGEST - 30);
    add_law(&level, "jump.speed=300");
    assert_slack(rig_start(level, PLAIN "jump.speed=0"), 0.2, TICK);
}

// The flight is too short to be aimed by letting go.
TEST(a_bend_along_a_run_has_the_time_that_it_takes_to_pass_under_the_goal)
{
    Level level = level_with_gap(0);
    box_set_add(&level.sets[BOXES_HAZARD], box_at(-100, FLOOR - 60, 700, 20));
    level.sets[BOXES_GOAL].boxes[0] = box_at(EDGE, FLOOR - 40, 18, 4);
    Law *law = add_law(&level, "world.gravity=20000");
    law->turns_gravity = true;
    law->down = DIRECTION_UP;
    Rig *rig = rig_start(level, PLAIN NO_STEERING "jump.speed=0");
    double seconds = count_good_ticks(rig, RIGHT, RIGHT | BEND, 300) * TICK;
    assert_near(seconds, (18 + 12) / 150.0, 2.5 * TICK);
    assert_slack(rig, seconds, 2 * TICK);
    assert_route_reaches_goal(rig);
}

// With no gravity the player glides off the edge, and must let go so as to fall through a goal that
// is `width` px wide. The far wall hurts.
static Rig *glide_over_goal(double width)
{
    Level level = level_new(vec(0, 0), vec(10, 10), 60, 30);
    level.spawn = vec(20, FLOOR);
    add_floor(&level, 0, EDGE);
    box_set_add(&level.sets[BOXES_GOAL], box_at(400, FLOOR + 50, width, 1));
    box_set_add(&level.sets[BOXES_HAZARD], box_at(560, 0, 10, 300));
    add_law(&level, "world.gravity=0");
    return rig_start(level, PLAIN NO_STEERING "jump.speed=0");
}

TEST(letting_go_in_the_air_has_the_time_that_it_takes_to_pass_over_the_goal)
{
    double passing = sqrt(2 * (51 + 12) / 1000.0) - sqrt(2 * 50 / 1000.0); // from feet to head
    for (int width = 3; width < 60; width += 25) {
        assert_slack(glide_over_goal(width), (width + 12) / 150.0 + passing, 2 * TICK);
    }
    assert_route_reaches_goal(glide_over_goal(18));
}

// The law doubles the run and forbids the jump, and nothing brakes: 180 px in 0.6 s.
TEST(the_speed_that_a_law_gave_is_kept_for_the_jump_after_it)
{
    Level level = level_with_gap(LONGEST + 90 - 45);
    add_law(&level, "run.speed=300 jump.speed=0");
    Rig *rig = rig_start(level, PLAIN NO_STEERING "run.braking=1");
    assert_slack(rig, 45 / 300.0, 2 * TICK);
}

// The law forbids the jump, and all but stops a fall. So the jump comes first, and the bend before
// the player has sunk to a bed of spikes 40 px high: 0.3 s of rising, and 5 px of falling in 0.1 s.
TEST(a_jump_and_the_bend_after_it_each_have_their_own_window)
{
    Level level = level_with_gap(0);
    box_set_add(&level.sets[BOXES_HAZARD], box_at(EDGE, FLOOR - 40, 200, 40));
    level.sets[BOXES_GOAL].boxes[0] = box_at(EDGE + 100, FLOOR - 59, 10, 19);
    add_law(&level, "jump.speed=0 fall.max_speed=1");
    Rig *rig = rig_start(level, PLAIN);
    assert_slack(rig, 0.4, 2 * TICK);
    assert_route_reaches_goal(rig);
}

TEST(a_bounce_that_is_held_throughout_needs_no_timing)
{
    Level level = level_drawn("@...........\n"
                              "##..........\n"
                              "##.........G\n"
                              "##.......###\n"
                              "##.......###\n"
                              "##.......###\n"
                              "##.......###\n"
                              "##.......###\n"
                              "############\n");
    add_law(&level, "player.bounce=0.95");
    assert_untimed(rig_start(level, PLAIN "jump.speed=0"));
}

TEST(the_forgiving_route_reaches_the_goal)
{
    for (int i = 0; i < 3; i++) {
        Rig *rig = i == 0   ? rig_start(level_with_gap(80), PLAIN ASSISTED)
                   : i == 1 ? ferry(LONGEST - 30, 1)
                            : chimney(60);
        assert_route_reaches_goal(rig);
    }
}

// Whatever memory it has, it gives the true figure or says that it was cut short.
TEST(too_little_memory_cuts_it_short)
{
    const Rig *rig = rig_start(level_with_gap(LONGEST - 30), PLAIN);
    SearchResult found =
        search_level(&rig->level, &rig->tuning, (SearchLimits){100000, REQUEST.most_bytes});
    int cut_short = 0;
    for (size_t bytes = 1; bytes < 3000000; bytes *= 3) {
        LevelSlack *measuring =
            slack_begin(&rig->level, &rig->tuning, &found.route, (SlackRequest){bytes});
        while (slack_go_on(measuring)) {
        }
        Slack slack = slack_end(measuring);
        assert_true(slack.seconds < 0.2 + 2 * TICK);
        assert_true(slack.cut_short || slack.seconds > 0.2 - 2 * TICK);
        cut_short += slack.cut_short;
        slack_free(&slack);
    }
    assert_true(cut_short > 0);
    search_result_free(&found);
}

TEST(it_can_be_ended_after_any_slice)
{
    const Rig *rig = rig_start(level_with_gap(LONGEST - 30), PLAIN);
    SearchResult found =
        search_level(&rig->level, &rig->tuning, (SearchLimits){100000, REQUEST.most_bytes});
    for (int slices = 0, more = true; more; slices = 2 * slices + 1) {
        LevelSlack *measuring = slack_begin(&rig->level, &rig->tuning, &found.route, REQUEST);
        for (int i = 0; i < slices && more; i++) {
            more = slack_go_on(measuring);
        }
        Slack slack = slack_end(measuring);
        assert_int_equal(slack.cut_short, more);
        assert_true(more || slack.found);
        assert_true(slack.seconds < 0.2 + 2 * TICK);
        slack_free(&slack);
    }
    search_result_free(&found);
}

TEST(asking_only_for_a_least_slack_gives_the_same_yes_or_no)
{
    const Rig *rig = rig_start(level_with_gap(LONGEST - 30), PLAIN);
    double seconds = slack_of(rig).seconds;
    for (int more = 0; more < 2; more++) {
        Slack slack =
            slack_of_level(&rig->level, &rig->tuning,
                           (SlackRequest){REQUEST.most_bytes, seconds + more * TICK, true});
        assert_int_equal(slack.found, !more);
        slack_free(&slack);
    }
}

// The tunnel would need no timing, were it not for the walker, which fills it.
TEST(a_way_that_a_walker_blocks_does_not_count)
{
    const char *rows = "........................\n"
                       "........................\n"
                       "........................\n"
                       "........................\n"
                       "@......................G\n"
                       "##H#####.....########H##\n"
                       "##H#####^^^^^########H##\n"
                       "##H##################H##\n"
                       "##H.........w........H##\n"
                       "########################\n";
    Slack slack = slack_of(rig_drawn(rows, PLAIN));
    assert_near(slack.seconds, (LONGEST - 5 * TILE) / 150, 2 * TICK);

    Level empty = level_drawn(rows);
    empty.walker_count = 0;
    assert_true(slack_of(rig_start(empty, PLAIN)).seconds > 0.5);
}

// The player falls from a ledge past spikes, and must stop steering over a slot between them.
TEST(steering_into_a_slot_is_timed)
{
    for (int spare = 6; spare <= 18; spare += 6) {
        Level level = level_new(vec(0, 0), vec(10, 10), 30, 40);
        level.spawn = vec(20, FLOOR);
        add_floor(&level, 0, 60);
        box_set_add(&level.sets[BOXES_HAZARD], box_at(0, 300, 100, 40));
        box_set_add(&level.sets[BOXES_HAZARD], box_at(112 + spare, 300, 200, 40));
        box_set_add(&level.sets[BOXES_GOAL], box_at(0, 380, 300, 10));
        Rig *rig = rig_start(level, PLAIN "jump.speed=0");
        int good = count_good_ticks(rig, RIGHT, 0, 150);
        Slack slack = slack_of(rig);
        assert_in_range(good, spare * 120 / 150, 24);
        assert_near(slack.seconds, good * TICK, TICK);
        assert_true(slack.hardest.button & (LEFT | RIGHT));
    }
}

// A full jump meets the spikes overhead, and a tap does not clear the wall.
TEST(letting_go_of_jump_is_timed)
{
    Level level = level_with_gap(0);
    box_set_add(&level.sets[BOXES_SOLID], box_at(EDGE, FLOOR - 24, 200, 24));
    box_set_add(&level.sets[BOXES_HAZARD], box_at(0, FLOOR - 54, 400, 10));
    level.sets[BOXES_GOAL].boxes[0] = box_at(EDGE + 100, FLOOR - 34, 10, 10);
    Rig *rig = rig_start(level, PLAIN "jump.release_gravity=6");
    Slack slack = slack_of(rig);
    rig_run(rig, RIGHT, 200);
    int good = count_good_ticks(rig, RIGHT | JUMP, RIGHT, 60);
    assert_in_range(good, 3, 12);
    assert_near(slack.seconds, good * TICK, TICK);
    assert_int_equal(slack.hardest.button, JUMP);
    assert_false(slack.hardest.is_press);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_30_px_under_the_longest_has_200_ms_at_150_px_a_second),
        cmocka_unit_test(
            a_gap_has_the_time_that_it_takes_to_run_its_spare_width_and_any_coyote_time),
        cmocka_unit_test(a_gap_that_is_too_wide_has_no_route),
        cmocka_unit_test(a_walk_a_slope_a_spring_and_a_wall_to_stand_against_need_no_timing),
        cmocka_unit_test(a_ladder_needs_no_timing),
        cmocka_unit_test(a_drop_through_a_plank_has_the_time_that_it_takes_to_cross_it),
        cmocka_unit_test(the_hardest_jump_of_a_route_counts),
        cmocka_unit_test(of_two_routes_the_more_forgiving_counts),
        cmocka_unit_test(a_narrow_pillar_has_the_time_that_it_takes_to_cross_it),
        cmocka_unit_test(the_way_that_gravity_points_makes_no_difference),
        cmocka_unit_test(a_ferry_that_docks_has_the_time_that_it_takes_to_stop_on_its_deck),
        cmocka_unit_test(a_ferry_that_stops_short_is_as_hard_as_the_gap_that_it_leaves),
        cmocka_unit_test(a_chimney_has_at_most_the_time_until_the_height_gained_is_lost),
        cmocka_unit_test(a_walker_is_landed_on_if_there_is_no_other_way),
        cmocka_unit_test(an_air_jump_is_timed_too),
        cmocka_unit_test(a_law_that_is_bent_at_a_standstill_needs_no_timing),
        cmocka_unit_test(a_jump_under_a_law_has_the_time_that_the_law_gives_it),
        cmocka_unit_test(a_law_may_give_a_jump_to_a_player_that_has_none),
        cmocka_unit_test(a_bend_along_a_run_has_the_time_that_it_takes_to_pass_under_the_goal),
        cmocka_unit_test(letting_go_in_the_air_has_the_time_that_it_takes_to_pass_over_the_goal),
        cmocka_unit_test(the_speed_that_a_law_gave_is_kept_for_the_jump_after_it),
        cmocka_unit_test(a_jump_and_the_bend_after_it_each_have_their_own_window),
        cmocka_unit_test(a_bounce_that_is_held_throughout_needs_no_timing),
        cmocka_unit_test(the_forgiving_route_reaches_the_goal),
        cmocka_unit_test(too_little_memory_cuts_it_short),
        cmocka_unit_test(it_can_be_ended_after_any_slice),
        cmocka_unit_test(asking_only_for_a_least_slack_gives_the_same_yes_or_no),
        cmocka_unit_test(a_way_that_a_walker_blocks_does_not_count),
        cmocka_unit_test(steering_into_a_slot_is_timed),
        cmocka_unit_test(letting_go_of_jump_is_timed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
