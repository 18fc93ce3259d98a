// A way that is shut, or that leads through too small an opening, in the checker's report.
#include "explained.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sealed_way_has_no_jump_and_no_search_for_a_fix),
        cmocka_unit_test(a_low_tunnel_is_mended_by_the_size_alone),
        cmocka_unit_test(of_a_tunnel_and_a_roof_over_it_the_nearer_miss_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
