// Which jump is named, on levels where only one is right.
#include "explained.h"

static Rig *gap_under_a_low_roof(double gap)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 12, 3);
    level.spawn = vec(24, 32);
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, 0, 192, 16));
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, 32, 80, 16));
    box_set_add(&level.sets[BOXES_SOLID], box_at(80 + gap, 32, 100, 16));
    box_set_add(&level.sets[BOXES_GOAL], box_at(170, 16, 16, 16));
    return rig_start(level, PARABOLA);
}

TEST(a_gap_under_a_low_roof_is_missed_by_a_hair_and_not_by_its_width)
{
    Blocked blocked = explained_quickly(gap_under_a_low_roof(23.8))->cause.blocked;
    assert_true(blocked.known && !blocked.too_high && blocked.short_by < 0.5);
    Rig *rig = gap_under_a_low_roof(23.8 - blocked.short_by - 0.01);
    assert_true(is_beaten(&rig->level, &rig->tuning, LIMITS));
}

TEST(a_ledge_is_measured_from_its_end_and_not_through_the_rock_under_it)
{
    const Report *report =
        explained_quickly(rig_drawn("..............\n"
                                    ".G............\n"
                                    "##########....\n"
                                    "..............\n"
                                    "..............\n"
                                    "###...........\n"
                                    "####..........\n"
                                    "#####..@......\n"
                                    "##############\n",
                                    "world.gravity=1600 jump.speed=240 run.speed=150"));
    assert_true(report->cause.blocked.known && report->cause.blocked.too_high);
    assert_tile(report_tile_of_destination(report), 9, 2);
    assert_near(report->cause.blocked.short_by, 96 - 18, 0.02);
}

// The kick gets as high as the ledge, but to bring the ledge nearer would bring that wall too.
TEST(a_ledge_whose_own_wall_is_kicked_off_is_too_high_and_not_too_far)
{
    Level level = level_drawn("..........\n..........\n..........\n..........\n.........G\n"
                              "......####\n......####\n......####\n......####\n.@....####\n"
                              "##########\n");
    const Blocked *blocked = &explained_quickly(rig_start(level, ASSISTED))->cause.blocked;
    assert_true(blocked->known && blocked->too_high);
}

TEST(a_try_that_a_spring_throws_into_spikes_is_no_near_miss)
{
    const Report *report = explained_quickly(rig_drawn("^^^^^^^^^^^^^^\n"
                                                       "..............\n..............\n"
                                                       "..............\n..............\n"
                                                       "..............\n"
                                                       ".@..SSSSS....G\n"
                                                       "##############\n",
                                                       PARABOLA));
    assert_true(report->cause.blocked.known && !report->cause.blocked.too_high);
    assert_near(report->cause.blocked.short_by, 80 + 14 - 75, 8);
}

TEST(a_walker_that_fills_a_corridor_is_not_called_a_gap)
{
    Level level = level_drawn("############\n@......w...G\n############\n");
    level.walkers[0].speed = 0;
    assert_false(explained_quickly(rig_start(level, PARABOLA))->cause.blocked.known);
}

TEST(spikes_from_floor_to_ceiling_are_not_called_a_jump)
{
    const Cause *cause = &explained_quickly(rig_drawn("#########\n"
                                                      "....^....\n"
                                                      "@...^...G\n"
                                                      "#########\n",
                                                      PARABOLA))
                              ->cause;
    assert_false(cause_has_place(cause));
}

TEST(the_jump_to_a_coin_that_is_needed_is_named)
{
    Level level = level_drawn("......\n......\n......\n......\n......\n@..o..\n######\n");
    box_set_add(&level.sets[BOXES_COIN], box_at(64, 96 - 14 - 50 - 3 - 8, 8, 8));
    level.needs_all_coins = true;
    const Report *report = explained_quickly(rig_start(level, PARABOLA));
    assert_true(report->cause.blocked.known && report->cause.blocked.what == TO_COIN);
    assert_near(report->cause.blocked.short_by, 3, 0.02);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_under_a_low_roof_is_missed_by_a_hair_and_not_by_its_width),
        cmocka_unit_test(a_ledge_is_measured_from_its_end_and_not_through_the_rock_under_it),
        cmocka_unit_test(a_ledge_whose_own_wall_is_kicked_off_is_too_high_and_not_too_far),
        cmocka_unit_test(a_try_that_a_spring_throws_into_spikes_is_no_near_miss),
        cmocka_unit_test(a_walker_that_fills_a_corridor_is_not_called_a_gap),
        cmocka_unit_test(spikes_from_floor_to_ceiling_are_not_called_a_jump),
        cmocka_unit_test(the_jump_to_a_coin_that_is_needed_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
