// Fixes by keys that nobody changed, and fixes that keep the slack.
#include "explained.h"

TEST(a_ladder_that_cannot_be_climbed_is_mended_by_the_climb)
{
    Level level = level_drawn("....G\n..H##\n..H..\n..H..\n..H..\n..H..\n@.H..\n#####\n");
    const Report *report =
        explained(rig_start(level, "world.gravity=1600 jump.speed=0 climb.speed=0"));
    assert_true(fix_by(report, "climb.speed") > 0);
}

TEST(a_slope_that_is_too_steep_is_mended_by_the_steepest_slope)
{
    Level level = level_drawn(".......G\n....../#\n...../##\n..../###\n@../####\n########\n");
    const Report *report = explained(rig_start(level, "jump.speed=0 run.max_slope=0.9"));
    assert_string_equal(knob_name(report->fixes[0].knob), "run.max_slope");
    assert_near(report->fixes[0].value, 1.005, 0.0051);
}

static Rig *gap_of(double px)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 16, 6);
    level.spawn = vec(24, 80);
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, 80, 80, 16));
    box_set_add(&level.sets[BOXES_SOLID], box_at(80 + px, 80, 160, 16));
    box_set_add(&level.sets[BOXES_GOAL], box_at(240, 64, 16, 16));
    return rig_start(level, PARABOLA);
}

// The jump clears 89 px. Each 1.25 px to spare is a tick in which it can be pressed.
static void assert_fixes_keep_100_ms(double gap)
{
    Rig *rig = gap_of(gap);
    Question question = {.slack = true, .least_slack_ms = 100};
    const Report *report = explained_with(rig, question);
    assert_int_equal(report_is_beatable(report), gap < 89);
    assert_int_equal(report->cause.blocked.known, gap > 89);
    assert_near(fix_by(report, "run.speed") / ((gap - 14) / 0.4), 1, 0.06);
    Report first = *report;
    for (const Fix *fix = first.fixes; fix < first.fixes + first.fix_count; fix++) {
        rig->tuning = fix->tuning;
        report = explained_with(rig, question);
        assert_true(report_is_beatable(report) && slack_ms(&report->slack) >= 100);
        assert_int_equal(report->has.explain, ANSWER_NONE);
    }
}

TEST(the_fixes_of_a_broken_level_keep_the_slack_that_is_asked_for)
{
    assert_fixes_keep_100_ms(94);
}

TEST(a_level_that_is_only_too_tight_gets_fixes_too)
{
    assert_fixes_keep_100_ms(84);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ladder_that_cannot_be_climbed_is_mended_by_the_climb),
        cmocka_unit_test(a_slope_that_is_too_steep_is_mended_by_the_steepest_slope),
        cmocka_unit_test(the_fixes_of_a_broken_level_keep_the_slack_that_is_asked_for),
        cmocka_unit_test(a_level_that_is_only_too_tight_gets_fixes_too),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
