#include "stage.h"

#include <stdio.h>

static HangtimeVerdict verdict_with(HangtimeCheckOptions options)
{
    HangtimeCheck *check = hangtime_check(level, tuning, &options, &error);
    HangtimeVerdict verdict = hangtime_check_verdict(check);
    hangtime_check_free(check);
    return verdict;
}

static void draw_wide_gap(void)
{
    draw(".@............G\n"
         "###.........###\n");
}

TEST(a_route_replays_to_the_goal_on_its_last_tick)
{
    draw("......H.......G\n"
         "......H...#####\n"
         ".@..^.H...#####\n"
         "#######...#####\n");
    HangtimeCheck *check = hangtime_check(level, tuning, NULL, &error);
    assert_int_equal(hangtime_check_verdict(check), HANGTIME_BEATABLE);
    start();
    for (int64_t tick = 0; tick < hangtime_check_route_ticks(check); tick++) {
        assert_false(player().finished);
        hold(hangtime_check_route_buttons(check, tick), 1);
    }
    assert_true(player().finished);
    hangtime_check_free(check);
}

TEST(a_level_can_be_mended_and_checked_again)
{
    draw_wide_gap();
    assert_int_equal(verdict_with((HangtimeCheckOptions){0}), HANGTIME_NOT_FOUND);
    assert_true(hangtime_level_add_law(level, (HangtimeBox){0, 0, 240, 32}, "Moon",
                                       "world.gravity=*0.5", &error));
    assert_int_equal(verdict_with((HangtimeCheckOptions){.threads = 2}), HANGTIME_BEATABLE);
    HangtimeCheckOptions unbent = {.law = HANGTIME_LAW_NEVER};
    assert_int_equal(verdict_with(unbent), HANGTIME_NOT_FOUND);
    start();
    assert_true(hangtime_level_set_tile(level, 7, 1, HANGTIME_TILE_SOLID, &error));
    assert_int_equal(verdict_with(unbent), HANGTIME_BEATABLE);
}

TEST(limits_are_kept_and_bad_ones_are_refused)
{
    draw_wide_gap();
    assert_int_equal(verdict_with((HangtimeCheckOptions){.most_nodes = 1}), HANGTIME_OUT_OF_BUDGET);
    assert_int_equal(verdict_with((HangtimeCheckOptions){.most_seconds = 1e-9}),
                     HANGTIME_OUT_OF_BUDGET);
    assert_refused(verdict_with((HangtimeCheckOptions){.threads = -1}), "threads is -1");
    draw("@.\n"
         "##\n");
    assert_refused(verdict_with((HangtimeCheckOptions){0}), "no goal");
}

TEST(the_search_ends_even_if_every_first_step_is_death)
{
    draw_wide_gap();
    assert_true(hangtime_level_add_box(level, HANGTIME_HAZARD, 0, 0, 64, 16));
    assert_int_equal(verdict_with((HangtimeCheckOptions){0}), HANGTIME_NOT_FOUND);
}

TEST(the_blocked_jump_is_named_and_each_fix_works)
{
    draw_wide_gap();
    HangtimeCheck *check =
        hangtime_check(level, tuning, &(HangtimeCheckOptions){.explain = true}, &error);
    HangtimeBlocked blocked;
    assert_true(hangtime_check_blocked(check, &blocked));
    assert_true(blocked.from_column == 2 && blocked.from_row == 1 && blocked.to_column == 12);
    assert_near(blocked.short_by, 144 - 14 - 96, 4);

    int count = 0;
    for (HangtimeFix fix; hangtime_check_fix(check, count, &fix); count++) {
        char assignment[80];
        snprintf(assignment, sizeof assignment, "%s=%.17g", fix.key, fix.value);
        draw_wide_gap();
        tune(assignment);
        assert_int_equal(verdict_with((HangtimeCheckOptions){0}), HANGTIME_BEATABLE);
    }
    assert_true(count >= 3 && !hangtime_check_shut(check));
    hangtime_check_free(check);
}

TEST(a_low_tunnel_shuts_the_way_and_is_named)
{
    draw("########\n"
         "....#...\n"
         ".@.....G\n"
         "########\n");
    tune("player.size=18");
    HangtimeCheck *check =
        hangtime_check(level, tuning, &(HangtimeCheckOptions){.explain = true}, &error);
    HangtimeOpening opening = {0};
    assert_true(hangtime_check_shut(check) && hangtime_check_opening(check, &opening));
    assert_true(opening.column == 4 && opening.row == 2 && opening.too_low && !opening.too_narrow);
    assert_near(opening.short_by, 2, 1e-9);
    assert_false(hangtime_check_blocked(check, &(HangtimeBlocked){0}));
    hangtime_check_free(check);
}

TEST(no_jump_is_blamed_by_a_search_that_was_cut_short)
{
    draw_wide_gap();
    tune("run.speed=300");
    HangtimeCheckOptions options = {.most_nodes = 10, .explain = true};
    HangtimeCheck *check = hangtime_check(level, tuning, &options, &error);
    assert_int_equal(hangtime_check_verdict(check), HANGTIME_OUT_OF_BUDGET);
    assert_false(hangtime_check_blocked(check, &(HangtimeBlocked){0}));
    hangtime_check_free(check);
}

TEST(a_jump_is_measured_by_the_names_of_the_command)
{
    tuning = hangtime_tuning_new();
    assert_near(hangtime_measure(tuning, "jump_height", &error), 76.8, 0.01);
    assert_near(hangtime_measure(tuning, "jump_distance", &error), 96, 1.25);
    assert_refused(hangtime_measure(tuning, "height", &error) >= 0, "no figure 'height'");
    tune("world.gravity=0");
    tune("world.tick_rate=10");
    assert_refused(hangtime_measure(tuning, "air_time", &error) >= 0, "has not landed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(a_route_replays_to_the_goal_on_its_last_tick),
        stage_test(a_level_can_be_mended_and_checked_again),
        stage_test(limits_are_kept_and_bad_ones_are_refused),
        stage_test(the_search_ends_even_if_every_first_step_is_death),
        stage_test(the_blocked_jump_is_named_and_each_fix_works),
        stage_test(a_low_tunnel_shuts_the_way_and_is_named),
        stage_test(no_jump_is_blamed_by_a_search_that_was_cut_short),
        stage_test(a_jump_is_measured_by_the_names_of_the_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
