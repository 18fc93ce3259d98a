// Which coins can be reached, and which only by dying.
#include "../ask.h"

// One letter for each coin, row by row: Reached, Dying or Unreached.
static void assert_coins(const Rig *rig, const char *expected)
{
    const Report *report = ask(rig, (Question){.coins = true});
    assert_int_equal(report->has.coins, ANSWER_WHOLE);
    char found[16] = {0};
    for (int i = 0; i < report->reach.coin_count; i++) {
        found[i] = "UDR"[report->reach.coins[i]];
    }
    assert_string_equal(found, expected);
}

// A pit that is too deep to leave, with these as its last two rows.
static Rig *pit(char goal, const char *above_floor, const char *floor)
{
    char *rows =
        text_format("@........%c\n###....###\n###....###\n###....###\n###....###\n%s\n%s\n", goal,
                    above_floor, floor);
    Rig *rig = rig_drawn(rows, PARABOLA);
    free(rows);
    return rig;
}

TEST(only_the_coins_above_the_jump_are_out_of_reach)
{
    assert_coins(rig_drawn("..o.......\n"
                           "....o.....\n" // the head gets to 64 px; this coin starts at 64
                           "......o...\n"
                           "..........\n"
                           "..........\n"
                           "@......G.o\n"
                           "##########\n",
                           PARABOLA),
                 "UURR");
}

TEST(a_coin_over_spikes_can_be_taken_only_by_dying_with_or_without_a_goal)
{
    assert_coins(pit('G', "###.o..###", "###^^^^###"), "D");
    assert_coins(pit('.', "###.o..###", "###^^^^###"), "D");
}

TEST(a_safe_floor_is_not_enough_if_only_death_leads_from_it_to_the_goal)
{
    assert_coins(pit('G', "###o..^###", "##########"), "D");
    assert_coins(pit('.', "###o..^###", "##########"), "R");
}

TEST(a_coin_in_a_trap_is_reached)
{
    assert_coins(pit('G', "###o...###", "##########"), "R");
}

TEST(a_coin_needs_no_landing_if_the_goal_is_just_beyond_it)
{
    assert_coins(rig_drawn("@.....\n"
                           "###.##\n"
                           "###.##\n"
                           "###.##\n"
                           "###o##\n"
                           "###G##\n"
                           "###^##\n",
                           PARABOLA),
                 "R");
}

TEST(a_coin_that_only_a_respawn_leads_to_can_be_taken_only_by_dying)
{
    Level level = level_drawn("@.^..G\n"
                              "######\n"
                              "#...o#\n"
                              "######\n");
    box_set_add(&level.sets[BOXES_CHECKPOINT], box_at(16, 8, 16, 40)); // down through the floor
    assert_coins(rig_start(level, PARABOLA), "D");
}

TEST(a_coin_is_kept_if_any_way_of_taking_it_lives)
{
    assert_coins(rig_drawn(".....o.....\n"
                           "...........\n"
                           "...........\n"
                           "@.........G\n"
                           "###......##\n"
                           "###^^^^^^##\n",
                           PARABOLA "run.speed=190"),
                 "R");
}

TEST(a_coin_that_takes_a_wait_for_a_lift_is_reached)
{
    Level level = level_drawn("....o.\n......\n......\n......\n......\n......\n......\n......\n"
                              "......\n......\n@G....\n######\n");
    level_add_track(&level, (Track){.size = vec(32, 8), .speed = 5, .one_way = true},
                    (Vec[]){vec(72, 40), vec(72, 160)}, 2, false);
    assert_coins(rig_start(level, PARABOLA), "R");
}

TEST(a_level_that_is_won_by_its_coins_has_them_all_and_its_pit_is_still_a_trap)
{
    Level level =
        level_drawn("@........o\n###....###\n###....###\n###....###\n###....###\n##########\n");
    level.needs_all_coins = true;
    const Report *report =
        ask(rig_start(level, PARABOLA), (Question){.coins = true, .traps = true});
    assert_true(report->has.coins == ANSWER_WHOLE && report->has.traps == ANSWER_WHOLE);
    assert_int_equal(reach_count_coins(&report->reach, COIN_REACHED), 1);
    assert_int_equal(report->reach.trap_count, 1);
    assert_near(report->reach.traps[0].centre.y, 80 - 7, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_coins_above_the_jump_are_out_of_reach),
        cmocka_unit_test(a_coin_over_spikes_can_be_taken_only_by_dying_with_or_without_a_goal),
        cmocka_unit_test(a_safe_floor_is_not_enough_if_only_death_leads_from_it_to_the_goal),
        cmocka_unit_test(a_coin_in_a_trap_is_reached),
        cmocka_unit_test(a_coin_needs_no_landing_if_the_goal_is_just_beyond_it),
        cmocka_unit_test(a_coin_that_only_a_respawn_leads_to_can_be_taken_only_by_dying),
        cmocka_unit_test(a_coin_is_kept_if_any_way_of_taking_it_lives),
        cmocka_unit_test(a_coin_that_takes_a_wait_for_a_lift_is_reached),
        cmocka_unit_test(a_level_that_is_won_by_its_coins_has_them_all_and_its_pit_is_still_a_trap),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
