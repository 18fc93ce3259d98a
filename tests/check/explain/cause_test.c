// Which cause is named, on levels where only one is right.
#include "explained.h"

static Vec take_off_tile(const Report *report)
{
    return report_tile_of_player(report, report->cause.blocked.from, DIRECTION_DOWN);
}

TEST(a_sealed_way_has_no_jump_and_no_search_for_a_fix)
{
    atomic_int_least64_t nodes = 0;
    Question question = {.limits = {20000, LIMITS.most_bytes, .tally = &nodes}};
    const Report *report = explained_with(rig_drawn("########\n"
                                                    "....#...\n"
                                                    "@...#..G\n"
                                                    "########\n",
                                                    PARABOLA),
                                          question);
    const Cause *cause = &report->cause;
    assert_true(cause->shut.proved && !cause->opening.known && !blocked_has_try(&cause->blocked));
    assert_int_equal(report->fix_count, 0);
    assert_int_equal(nodes, report->search.nodes);
}

TEST(a_low_tunnel_is_mended_by_the_size_alone)
{
    const Report *report = explained(rig_drawn("==.#########\n"
                                               ".......##...\n"
                                               ".......##...\n"
                                               ".......##...\n"
                                               ".......##...\n"
                                               ".@.........G\n"
                                               "############\n",
                                               PARABOLA "player.size=19"));
    assert_true(report->cause.shut.proved && !blocked_has_try(&report->cause.blocked));
    assert_near(report->cause.opening.short_by, 3, 1e-9);
    assert_tile(report_tile_of_opening(report), 7, 5);
    assert_int_equal(report->fix_count, 1);
    assert_near(fix_by(report, "player.size"), 16, 0);
}

static Level tunnel_under_a_block(double block_px)
{
    Level level = level_drawn("............\n............\n............\n............\n"
                              "............\n............\n............\n"
                              ".@.........G\n"
                              "############\n");
    box_set_add(&level.sets[BOXES_SOLID], box_at(80, 128 - block_px, 64, block_px - 10));
    return level;
}

TEST(of_a_tunnel_and_a_roof_over_it_the_nearer_miss_is_named)
{
    const Report *report = explained(rig_start(tunnel_under_a_block(96), PARABOLA));
    assert_true(!report->cause.shut.proved && !report->cause.blocked.known);
    assert_near(report->cause.opening.short_by, 4, 1e-6);
    assert_tile(report_tile_of_opening(report), 5, 7);
    assert_string_equal(knob_name(report->fixes[0].knob), "player.size");

    report = explained(rig_start(tunnel_under_a_block(51), PARABOLA));
    assert_true(report->cause.blocked.known && !report->cause.opening.known);
    assert_near(report->cause.blocked.short_by, 1, 0.02);
}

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

TEST(a_chimney_is_named_and_mended_by_the_wall_jump)
{
    const Report *report = explained(
        rig_drawn("#........\n"
                  "#.......G\n"
                  "#....####\n"
                  "#....####\n#....####\n#....####\n#....####\n"
                  "#....####\n#....####\n#....####\n#....####\n"
                  "#.@..####\n"
                  "#########\n",
                  PARABOLA "wall.jump_speed=190 wall.jump_push=150 wall.jump_lock_time=0.25"));
    const Blocked *blocked = &report->cause.blocked;
    assert_true(blocked->known && blocked->too_high && blocked->up_chimney);
    assert_near(take_off_tile(report).y, 12, 0);
    assert_tile(report_tile_of_destination(report), 5, 2);
    assert_true(fix_by(report, "wall.jump_speed") > 190);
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
        cmocka_unit_test(a_sealed_way_has_no_jump_and_no_search_for_a_fix),
        cmocka_unit_test(a_low_tunnel_is_mended_by_the_size_alone),
        cmocka_unit_test(of_a_tunnel_and_a_roof_over_it_the_nearer_miss_is_named),
        cmocka_unit_test(a_gap_under_a_low_roof_is_missed_by_a_hair_and_not_by_its_width),
        cmocka_unit_test(a_chimney_is_named_and_mended_by_the_wall_jump),
        cmocka_unit_test(a_ledge_is_measured_from_its_end_and_not_through_the_rock_under_it),
        cmocka_unit_test(a_ledge_whose_own_wall_is_kicked_off_is_too_high_and_not_too_far),
        cmocka_unit_test(a_try_that_a_spring_throws_into_spikes_is_no_near_miss),
        cmocka_unit_test(spikes_from_floor_to_ceiling_are_not_called_a_jump),
        cmocka_unit_test(the_jump_to_a_coin_that_is_needed_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
