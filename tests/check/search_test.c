#include "random_level.h"
#include "scan/route_finder.h"
#include "search.h"

static const SearchLimits LIMITS = {.most_nodes = 4000000, .most_bytes = (size_t)256 << 20};

// The verdict, after checking here too that a route really reaches the goal.
static Verdict verdict_of(Rig *rig)
{
    SearchResult finding = search_level(&rig->level, &rig->tuning, LIMITS);
    for (int64_t tick = 0; tick < script_ticks(&finding.route); tick++) {
        rig_run(rig, script_input(&finding.route, tick), 1);
    }
    assert_int_equal(rig->counts[EVENT_GOAL], finding.verdict == VERDICT_BEATABLE);
    search_result_free(&finding);
    return finding.verdict;
}

// A floor at y = 200 with the spawn on it, a gap after x = `edge`, and a goal on a floor `rise`
// higher beyond that.
static Rig *step_and_gap(double edge, double gap, double rise, const Tuning *tuning)
{
    Level level = level_new(vec(0, 0), vec(1, 1), (int)(edge + gap + 40), 210);
    level.spawn = vec(10, 200);
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, 200, edge, 10));
    box_set_add(&level.sets[BOXES_SOLID], box_at(edge + gap, 200 - rise, 40, 10 + rise));
    box_set_add(&level.sets[BOXES_GOAL], box_at(edge + gap + 30, 196 - rise, 4, 4));
    Rig *rig = rig_start(level, "");
    rig->tuning = *tuning;
    return rig;
}

static Tuning random_parabola(Dice *dice)
{
    Tuning tuning = tuning_with("");
    tuning.world.gravity = dice_between(dice, 1000, 2200);
    tuning.jump.speed = dice_between(dice, 280, 420);
    tuning.run.speed = dice_between(dice, 90, 160);
    return tuning;
}

TEST(a_wall_2_px_under_the_jump_is_beatable_and_one_2_px_over_is_not)
{
    Dice dice = {1};
    for (int i = 0; i < 12; i++) {
        Tuning tuning = random_parabola(&dice);
        double height = tuning.jump.speed * tuning.jump.speed / (2 * tuning.world.gravity);
        double edge = dice_between(&dice, 40, 80);
        assert_int_equal(verdict_of(step_and_gap(edge, 0, height - 2, &tuning)), VERDICT_BEATABLE);
        assert_int_equal(verdict_of(step_and_gap(edge, 0, height + 2, &tuning)), VERDICT_NOT_FOUND);
    }
}

TEST(a_gap_2_px_under_the_jump_is_beatable_and_one_2_px_over_is_not)
{
    Dice dice = {2};
    for (int i = 0; i < 12; i++) {
        Tuning tuning = random_parabola(&dice);
        if (i % 2) {
            tuning.run.acceleration = tuning.run.air_acceleration = tuning.run.air_braking = 900;
        }
        // The box takes off by its back edge and lands on its front edge.
        double reach =
            tuning.run.speed * 2 * tuning.jump.speed / tuning.world.gravity + tuning.player.size;
        double edge = dice_between(&dice, 40, 80);
        assert_int_equal(verdict_of(step_and_gap(edge, reach - 2, 0, &tuning)), VERDICT_BEATABLE);
        assert_int_equal(verdict_of(step_and_gap(edge, reach + 2, 0, &tuning)), VERDICT_NOT_FOUND);
    }
}

TEST(it_finds_a_route_that_leads_away_from_the_goal_first)
{
    assert_int_equal(verdict_of(rig_drawn("..............................G\n"
                                          "...############################\n"
                                          "...............................\n"
                                          "==.............................\n"
                                          "...............................\n"
                                          "..............................@\n"
                                          "###############################\n",
                                          "jump.speed=400")),
                     VERDICT_BEATABLE);
}

static Rig *ferry(double speed)
{
    Level level = level_drawn("........................\n"
                              "........................\n"
                              "@......................G\n"
                              "###..................###\n");
    Vec path[] = {vec(300, 48), vec(84, 48)};
    level_add_track(&level, (Track){.size = vec(32, 8), .speed = speed, .wait_seconds = 1}, path, 2,
                    false);
    return rig_start(level, "jump.speed=300");
}

TEST(it_waits_for_a_platform)
{
    assert_int_equal(verdict_of(ferry(20)), VERDICT_BEATABLE);
    assert_int_equal(verdict_of(ferry(0)), VERDICT_NOT_FOUND);
}

// Each level can be beaten with the mechanic, and not without.
TEST(it_uses_wall_jumps_air_jumps_and_stomps)
{
    static const char SHAFT[] = "#G.#\n"
                                "#..#\n"
                                "#..#\n"
                                "#..#\n"
                                "#..#\n"
                                "#..#\n"
                                "#@.#\n"
                                "####\n";
    assert_int_equal(verdict_of(rig_drawn(SHAFT, "jump.speed=300")), VERDICT_NOT_FOUND);
    assert_int_equal(verdict_of(rig_drawn(SHAFT, "jump.speed=300 jump.air_jumps=2")),
                     VERDICT_BEATABLE);
    assert_int_equal(
        verdict_of(rig_drawn(
            SHAFT,
            "jump.speed=300 wall.jump_speed=300 wall.jump_push=150 wall.jump_lock_time=0.2")),
        VERDICT_BEATABLE);

    static const char LEDGE[] = ".......G\n"
                                ".......#\n"
                                ".......#\n"
                                ".......#\n"
                                "@.....w#\n"
                                "########\n";
    assert_int_equal(verdict_of(rig_drawn(LEDGE, "jump.speed=300")), VERDICT_NOT_FOUND);
    assert_int_equal(verdict_of(rig_drawn(LEDGE, "jump.speed=300 player.stomp_speed=450")),
                     VERDICT_BEATABLE);
}

TEST(it_uses_springs_drops_and_turned_gravity)
{
    assert_int_equal(verdict_of(rig_drawn("...G\n"
                                          "...#\n"
                                          "...#\n"
                                          "...#\n"
                                          "@.S#\n"
                                          "####\n",
                                          "jump.speed=0")),
                     VERDICT_BEATABLE);
    assert_int_equal(verdict_of(rig_drawn(".@.\n"
                                          "===\n"
                                          "...\n"
                                          ".G.\n"
                                          "###\n",
                                          "")),
                     VERDICT_BEATABLE);
    Level level = level_drawn("....G#\n"
                              ".....#\n"
                              "....^#\n"
                              ".....#\n"
                              ".....#\n"
                              "@....#\n"
                              "######\n");
    level_add_zone(&level, box_at(32, 0, 48, 96), DIRECTION_RIGHT);
    assert_int_equal(verdict_of(rig_start(level, "jump.speed=300")), VERDICT_BEATABLE);
}

static const char WALLED[] = ".....\n"
                             "...#.\n"
                             "...#.\n"
                             "...#.\n"
                             "@..#G\n"
                             "#####\n";

TEST(a_failure_says_how_close_it_came_and_which_limit_it_hit)
{
    Rig *rig = rig_drawn(WALLED, "jump.speed=100");
    SearchResult finding = search_level(&rig->level, &rig->tuning, LIMITS);
    assert_int_equal(finding.verdict, VERDICT_NOT_FOUND);
    assert_int_equal(floor(finding.closest.x / TILE), 2);
    search_result_free(&finding);

    finding = search_level(&rig->level, &rig->tuning,
                           (SearchLimits){.most_nodes = 50, .most_bytes = 1 << 20});
    assert_true(finding.verdict == VERDICT_OUT_OF_BUDGET && !finding.out_of_memory);
    search_result_free(&finding);

    finding = search_level(&rig->level, &rig->tuning,
                           (SearchLimits){.most_nodes = 50000, .most_bytes = 9000});
    assert_true(finding.verdict == VERDICT_OUT_OF_BUDGET && finding.out_of_memory);
    search_result_free(&finding);
}

static SearchResult find_with_hint(const Rig *rig, const Script *hint)
{
    RouteFinder finder = {{&rig->level}, rig->tuning, LIMITS};
    route_finder_add_hint(&finder, hint);
    while (route_finder_go_on(&finder)) {
    }
    return route_finder_end(&finder);
}

TEST(a_hint_is_believed_only_if_it_reaches_the_goal)
{
    Script hint = {0};
    script_add(&hint, RIGHT | JUMP, 500);
    Rig *rig = rig_drawn(WALLED, "jump.speed=600");
    SearchResult finding = find_with_hint(rig, &hint);
    assert_true(finding.verdict == VERDICT_BEATABLE && finding.nodes == 0);
    assert_true(script_ticks(&finding.route) < 200);
    search_result_free(&finding);

    rig = rig_drawn(WALLED, "jump.speed=100");
    finding = find_with_hint(rig, &hint);
    assert_int_equal(finding.verdict, VERDICT_NOT_FOUND);
    search_result_free(&finding);
    script_free(&hint);
}

TEST(it_ends_even_when_the_player_can_fly_off_for_ever)
{
    assert_int_equal(verdict_of(rig_drawn(WALLED, "world.gravity=0")), VERDICT_NOT_FOUND);
    assert_int_equal(verdict_of(rig_drawn(WALLED, "jump.speed=5000")), VERDICT_BEATABLE);
}

TEST(it_waits_half_a_minute_for_a_walker_to_jump_on)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 64, 10);
    level.spawn = vec(1000, 144);
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, 144, 1024, 16));
    box_set_add(&level.sets[BOXES_HAZARD], box_at(940, 0, 16, 144));
    box_set_add(&level.sets[BOXES_GOAL], box_at(990, 30, 16, 16));
    *APPEND(level.walkers, level.walker_count) = (WalkerStart){vec(20, 144), 30, 1};
    assert_int_equal(verdict_of(rig_start(level, ASSISTED "player.stomp_speed=450")),
                     VERDICT_BEATABLE);
}

TEST(it_rides_a_lift_that_takes_over_a_minute)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 12, 18);
    level.spawn = vec(30, 272);
    level.ground_y = 272;
    box_set_add(&level.sets[BOXES_GOAL], box_at(170, 10, 16, 16));
    level_add_track(&level, (Track){.size = vec(48, 8), .speed = 4, .one_way = true},
                    (Vec[]){vec(110, 50), vec(110, 260)}, 2, false);
    assert_int_equal(verdict_of(rig_start(level, ASSISTED)), VERDICT_BEATABLE);
}

TEST(it_finds_a_tap_of_one_tick)
{
    // Over a low spike, and under a ceiling of them that any longer press would touch.
    Tuning tuning = tuning_with(ASSISTED);
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 20, 8);
    level.spawn = vec(20, 112);
    level.ground_y = 112;
    Rig *rig = rig_flat(ASSISTED);
    rig_run(rig, RIGHT, 30);
    double tap = rig_jump_height(rig, RIGHT | JUMP, 1, RIGHT);
    box_set_add(&level.sets[BOXES_HAZARD], box_at(0, 0, 320, 112 - 14 - tap + 3.5 - 0.5));
    box_set_add(&level.sets[BOXES_HAZARD], box_at(150, 104, 8, 8));
    box_set_add(&level.sets[BOXES_GOAL], box_at(300, 96, 16, 16));
    rig = rig_start(level, "");
    rig->tuning = tuning;
    assert_int_equal(verdict_of(rig), VERDICT_BEATABLE);
}

TEST(it_climbs_ladders_and_slopes)
{
    static const char TOWER[] = "G.......\n"
                                "######H#\n"
                                "......H.\n"
                                "......H.\n"
                                "..../###\n"
                                "@../####\n"
                                "########\n";
    assert_int_equal(verdict_of(rig_drawn(TOWER, "jump.speed=0")), VERDICT_BEATABLE);
    assert_int_equal(verdict_of(rig_drawn(TOWER, "jump.speed=0 climb.speed=0")), VERDICT_NOT_FOUND);
    assert_int_equal(verdict_of(rig_drawn(TOWER, "jump.speed=0 run.max_slope=0.9")),
                     VERDICT_NOT_FOUND);
}

TEST(a_route_may_leave_the_top_of_the_map_but_not_to_pass_a_wall)
{
    assert_int_equal(verdict_of(rig_drawn("@.#G\n####\n", "jump.speed=600")), VERDICT_NOT_FOUND);

    Rig *rig = rig_drawn("@....G\n##..##\n", "jump.speed=600 run.speed=30");
    SearchResult finding = search_level(&rig->level, &rig->tuning, LIMITS);
    assert_true(finding.verdict == VERDICT_BEATABLE && finding.leaves_top);
    search_result_free(&finding);

    rig = rig_drawn(".....\n@...G\n#####\n", "jump.speed=600");
    finding = search_level(&rig->level, &rig->tuning, LIMITS);
    assert_true(finding.verdict == VERDICT_BEATABLE && !finding.leaves_top);
    search_result_free(&finding);
}

TEST(any_number_of_threads_finds_the_same)
{
    for (int moving = 0; moving < 2; moving++) {
        Rig *rig = ferry(20 * moving);
        SearchLimits limits = LIMITS;
        limits.threads = 5;
        SearchResult one = search_level(&rig->level, &rig->tuning, LIMITS);
        SearchResult five = search_level(&rig->level, &rig->tuning, limits);
        assert_true(one.verdict == five.verdict && one.nodes == five.nodes);
        for (int64_t tick = 0; tick <= script_ticks(&one.route); tick++) {
            assert_int_equal(script_input(&one.route, tick), script_input(&five.route, tick));
        }
        search_result_free(&one);
        search_result_free(&five);
    }
}

TEST(a_walk_that_outgrows_the_memory_for_movers_is_still_found)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 600, 12);
    level.spawn = vec(20, 192);
    level.ground_y = 192;
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, 32, 9600, 16));
    box_set_add(&level.sets[BOXES_GOAL], box_at(9500, 160, 16, 32));
    for (int i = 0; i < 32; i++) { // 24 MiB of them in all
        *APPEND(level.walkers, level.walker_count) = (WalkerStart){vec(50 + 200 * i, 32), 30, 1};
    }
    Rig *rig = rig_start(level, "jump.speed=200");
    SearchResult finding = search_level(&rig->level, &rig->tuning,
                                        (SearchLimits){SEARCH_DEFAULT_NODES, (size_t)12 << 20});
    assert_int_equal(finding.verdict, VERDICT_BEATABLE);
    search_result_free(&finding);
}

// A gap that needs less gravity. Under a ceiling of spikes, that must wait for the top of the jump.
TEST(it_bends_a_law_only_when_it_is_let)
{
    const Verdict expected[][4] = {{[LAW_NEVER] = VERDICT_NOT_FOUND},
                                   {[LAW_NEVER] = VERDICT_NOT_FOUND,
                                    [LAW_ALWAYS] = VERDICT_NOT_FOUND,
                                    [LAW_GROUND] = VERDICT_NOT_FOUND}};
    for (int late = 0; late < 2; late++) {
        Level level = level_new(vec(0, 0), vec(TILE, TILE), 30, 12);
        level.spawn = vec(20, 160);
        box_set_add(&level.sets[BOXES_SOLID], box_at(0, 160, 100, 16));
        box_set_add(&level.sets[BOXES_SOLID], box_at(225, 160, 300, 16));
        box_set_add(&level.sets[BOXES_HAZARD], box_at(0, 0, 480, late ? 80 : 1));
        box_set_add(&level.sets[BOXES_GOAL], box_at(400, 144, 16, 16));
        Law law = {.changes = {{tuning_find("world.gravity"), 0.1, true}}, .change_count = 1};
        law.changes[0].value = late ? 0.12 : 0.4;
        level_add_law(&level, level.bounds, &law);
        Rig *rig = rig_start(level, "world.gravity=1600 jump.speed=400 run.speed=100");
        for (LawUse use = LAW_FREE; use <= LAW_GROUND; use++) {
            SearchLimits limits = LIMITS;
            limits.law = use;
            SearchResult finding = search_level(&rig->level, &rig->tuning, limits);
            assert_int_equal(finding.verdict, expected[late][use]);
            search_result_free(&finding);
        }
    }
}

// Under Euler's rule each bounce is a few pixels higher than the last.
TEST(it_waits_for_bounces_that_grow_by_themselves)
{
    const char *settings[] = {"world.integrator=euler player.bounce=1", "player.bounce=1"};
    for (int i = 0; i < 2; i++) {
        Level level = level_new(vec(0, 0), vec(TILE, TILE), 3, 24);
        level.spawn = vec(8, 368);
        box_set_add(&level.sets[BOXES_SOLID], box_at(0, 368, 48, 16));
        box_set_add(&level.sets[BOXES_GOAL], box_at(32, 16, 16, 16));
        assert_int_equal(verdict_of(rig_start(level, settings[i])),
                         i == 0 ? VERDICT_BEATABLE : VERDICT_NOT_FOUND);
    }
}

// The fall from this jump takes twenty minutes. With a roof over the goal there is no way in.
TEST(a_jump_far_into_the_sky_is_followed_down_again_in_few_nodes)
{
    for (int roofed = 0; roofed < 2; roofed++) {
        Rig *rig = rig_drawn(roofed ? "................\n"
                                      "............###.\n"
                                      ".@..^^^^^^^.#G#.\n"
                                      "################\n"
                                    : "................\n"
                                      "............#.#.\n"
                                      ".@..^^^^^^^.#G#.\n"
                                      "################\n",
                             "world.gravity=1000 jump.speed=30000 fall.max_speed=400");
        SearchResult result =
            search_level(&rig->level, &rig->tuning, (SearchLimits){1000000, LIMITS.most_bytes});
        assert_int_equal(result.verdict, roofed ? VERDICT_NOT_FOUND : VERDICT_BEATABLE);
        search_result_free(&result);
    }
}

// These levels' goals take the search long to find by itself.
TEST(the_trace_of_a_route_leads_a_search_past_where_it_is_stuck)
{
    const int seeds[] = {613, 1099};
    for (int i = 0; i < 2; i++) {
        Rig *rig = random_level_beatable(seeds[i]);
        SearchLimits limits = LIMITS;
        limits.keeps_trace = true;
        SearchResult alone = search_level(&rig->level, &rig->tuning, limits);
        assert_int_equal(alone.trace.count, script_ticks(&alone.route));
        Search *search = search_begin(&rig->level, &rig->tuning, LIMITS);
        search_follow(search, alone.trace);
        while (search_go_on(search)) {
        }
        SearchResult led = search_end(search);
        assert_true(led.verdict == VERDICT_BEATABLE && led.nodes < alone.nodes);
        search_result_free(&alone);
        search_result_free(&led);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_2_px_under_the_jump_is_beatable_and_one_2_px_over_is_not),
        cmocka_unit_test(a_gap_2_px_under_the_jump_is_beatable_and_one_2_px_over_is_not),
        cmocka_unit_test(it_finds_a_route_that_leads_away_from_the_goal_first),
        cmocka_unit_test(it_waits_for_a_platform),
        cmocka_unit_test(it_uses_wall_jumps_air_jumps_and_stomps),
        cmocka_unit_test(it_uses_springs_drops_and_turned_gravity),
        cmocka_unit_test(a_failure_says_how_close_it_came_and_which_limit_it_hit),
        cmocka_unit_test(a_hint_is_believed_only_if_it_reaches_the_goal),
        cmocka_unit_test(it_ends_even_when_the_player_can_fly_off_for_ever),
        cmocka_unit_test(it_waits_half_a_minute_for_a_walker_to_jump_on),
        cmocka_unit_test(it_rides_a_lift_that_takes_over_a_minute),
        cmocka_unit_test(it_finds_a_tap_of_one_tick),
        cmocka_unit_test(it_climbs_ladders_and_slopes),
        cmocka_unit_test(a_route_may_leave_the_top_of_the_map_but_not_to_pass_a_wall),
        cmocka_unit_test(any_number_of_threads_finds_the_same),
        cmocka_unit_test(a_walk_that_outgrows_the_memory_for_movers_is_still_found),
        cmocka_unit_test(it_bends_a_law_only_when_it_is_let),
        cmocka_unit_test(it_waits_for_bounces_that_grow_by_themselves),
        cmocka_unit_test(a_jump_far_into_the_sky_is_followed_down_again_in_few_nodes),
        cmocka_unit_test(the_trace_of_a_route_leads_a_search_past_where_it_is_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
