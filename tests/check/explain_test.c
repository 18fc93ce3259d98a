// The figures of --explain and --margin, on levels where geometry gives them.
#include "checker/checker.h"
#include "rig.h"

static const SearchLimits LIMITS = {SEARCH_DEFAULT_NODES, (size_t)256 << 20};

// This jump is 50 px high and 0.5 s long, which at 150 px/s is 75 px.
#define PARABOLA "world.gravity=1600 jump.speed=400 run.speed=150"

// A floor at y = 160 up to x = 160, a gap, and the goal on a floor `rise` higher.
static Rig *step_and_gap(double gap, double rise, const char *settings)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 30, 11);
    level.spawn = vec(24, 160);
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, 160, 160, 16));
    box_set_add(&level.sets[BOXES_SOLID], box_at(160 + gap, 160 - rise, 400, 16 + rise));
    box_set_add(&level.sets[BOXES_GOAL], box_at(460, 144 - rise, 16, 16));
    return rig_start(level, settings);
}

static CheckerState *checker; // of the latest question

static int free_checker(void **state)
{
    (void)state;
    checker_free(checker);
    return 0;
}

static const Report *ask(const Rig *rig, Question question)
{
    checker_free(checker);
    checker = checker_new((CheckedLevel){&rig->level});
    question.tuning = rig->tuning;
    question.limits = LIMITS;
    checker_ask(checker, &question);
    while (checker_work(checker)) {
    }
    return checker_report(checker);
}

static bool has_route_with(const Rig *rig, const TuningKey *key, double value)
{
    Tuning changed = rig->tuning;
    tuning_set(&changed, key, value);
    SearchResult result = search_level(&rig->level, &changed, LIMITS);
    bool found = result.verdict == VERDICT_BEATABLE;
    search_result_free(&result);
    return found;
}

static const Report *explained(const Rig *rig)
{
    const Report *report = ask(rig, (Question){.explain = true});
    assert_int_equal(report->search.verdict, VERDICT_NOT_FOUND);
    for (const Fix *fix = report->fixes; fix < report->fixes + report->fix_count; fix++) {
        assert_true(has_route_with(rig, knob_key(fix->knob), fix->value));
    }
    return report;
}

static Margin margin_of(const Rig *rig, const char *name)
{
    const TuningKey *key = tuning_find(name);
    Margin margin = ask(rig, (Question){.margin = key})->margin;
    assert_true(isinf(margin.least) || has_route_with(rig, key, margin.least));
    assert_true(isinf(margin.most) || has_route_with(rig, key, margin.most));
    return margin;
}

// NaN if there is none.
static double fix_by(const Report *report, const char *key)
{
    for (int i = 0; i < report->fix_count; i++) {
        if (knob_key(report->fixes[i].knob) == tuning_find(key)) {
            return report->fixes[i].value;
        }
    }
    return NAN;
}

static void assert_tile(const Report *report, Vec centre, double column, double row)
{
    Vec tile = report_tile_of_player(report, centre, DIRECTION_DOWN);
    assert_near(tile.x, column, 0);
    assert_near(tile.y, row, 0);
}

TEST(a_ledge_is_too_high_by_its_rise_less_the_jump)
{
    const double rises[] = {50.2, 53, 64, 80};
    for (int i = 0; i < COUNT_OF(rises); i++) {
        Rig *rig = step_and_gap(0, rises[i], PARABOLA);
        const Report *report = explained(rig);
        assert_true(report->cause.blocked.known && report->cause.blocked.too_high);
        assert_near(report->cause.blocked.short_by, rises[i] - 50, 0.02);
        assert_tile(report, report->cause.blocked.to, 10, floor((160 - rises[i]) / TILE));
        assert_near(fix_by(report, "jump.speed") / sqrt(3200 * rises[i]), 1.005, 0.0051);
        assert_near(fix_by(report, "world.gravity") / (80000 / rises[i]), 0.995, 0.0051);
        assert_true(isnan(fix_by(report, "run.speed")));
    }
}

TEST(a_gap_is_too_wide_by_its_width_less_the_jump_and_the_players_own)
{
    const double gaps[] = {92, 100, 130};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        Rig *rig = step_and_gap(gaps[i], 0, PARABOLA);
        const Report *report = explained(rig);
        assert_true(report->cause.blocked.known && !report->cause.blocked.too_high);
        assert_near(report->cause.blocked.short_by, gaps[i] - 75 - 14, 1.5); // a tick is 1.25 px
        assert_tile(report, report->cause.blocked.from, 9, 10);
        assert_tile(report, report->cause.blocked.to, floor((160 + gaps[i]) / TILE), 10);
        assert_near(fix_by(report, "run.speed") / (2 * (gaps[i] - 14)), 1, 0.025);
        assert_true(fix_by(report, "jump.speed") > 400 && fix_by(report, "world.gravity") < 1600);
    }
}

TEST(a_jump_stated_by_its_height_is_mended_by_its_height)
{
    const Report *report = explained(step_and_gap(0, 60, "jump.height=50 jump.time_to_apex=0.3"));
    assert_near(fix_by(report, "jump.height"), 60.3, 0.31);
    assert_true(isnan(fix_by(report, "jump.speed")));
}

TEST(the_jump_named_is_the_one_on_the_way_and_not_a_nearer_miss_beside_it)
{
    Level level = level_drawn("....................\n"
                              "....................\n"
                              "..................G.\n"
                              "............########\n"
                              "............########\n"
                              "............########\n"
                              ".......@....########\n"
                              "####################\n");
    box_set_add(&level.sets[BOXES_ONE_WAY], box_at(0, 112 - 50.5, 32, 4));
    Rig *rig = rig_start(level, PARABOLA);
    const Report *report = explained(rig);
    assert_tile(report, report->cause.blocked.to, 12, 3);
    assert_near(report->cause.blocked.short_by, 14, 0.02);
}

TEST(a_goal_that_is_walled_in_has_no_fix)
{
    const Report *report = explained(rig_drawn("########\n"
                                               "@...#.G#\n"
                                               "########\n",
                                               PARABOLA));
    assert_int_equal(report->fix_count, 0);
}

TEST(a_margin_ends_where_the_jump_is_as_high_as_the_ledge)
{
    Rig *rig = step_and_gap(0, 32, PARABOLA);
    Margin speed = margin_of(rig, "jump.speed");
    assert_near(speed.least, 322, 2);
    assert_true(speed.most > 2000);
    Margin gravity = margin_of(rig, "world.gravity");
    assert_near(gravity.most, 2487, 13);
    Margin idle = margin_of(rig, "player.thrust");
    assert_true(isinf(idle.least) && isinf(idle.most));
}

TEST(a_new_question_can_be_asked_in_the_middle_of_any_part_of_an_answer)
{
    Rig *rig = step_and_gap(0, 64, PARABOLA);
    Report first = *explained(rig);
    Question question = {rig->tuning, LIMITS, .explain = true};
    bool paused = true;
    for (int slices = 1; paused; slices *= 2) {
        checker_ask(checker, &question);
        for (int i = 0; i < slices && paused; i++) {
            paused = checker_work(checker);
        }
    }
    const Report *last = checker_report(checker);
    assert_true(first.fix_count > 0 && last->fix_count == first.fix_count);
    for (int i = 0; i < first.fix_count; i++) {
        assert_true(tuning_equal(&last->fixes[i].tuning, &first.fixes[i].tuning));
    }
    assert_near(last->cause.blocked.short_by, first.cause.blocked.short_by, 0);
}

TEST(a_margin_that_is_cut_short_says_so_and_claims_no_more_than_was_found)
{
    Rig *rig = step_and_gap(0, 32, PARABOLA);
    ask(rig, (Question){0});
    Question question = {rig->tuning, LIMITS, .margin = tuning_find("jump.speed")};
    question.limits.deadline = 1e-9; // long past; the last route needs no search
    checker_ask(checker, &question);
    while (checker_work(checker)) {
    }
    const Report *report = checker_report(checker);
    assert_true(report_is_beatable(report) && report->has.margin == ANSWER_CUT_SHORT);
    assert_true(report->margin.least == 400 && report->margin.most == 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ledge_is_too_high_by_its_rise_less_the_jump),
        cmocka_unit_test(a_gap_is_too_wide_by_its_width_less_the_jump_and_the_players_own),
        cmocka_unit_test(a_jump_stated_by_its_height_is_mended_by_its_height),
        cmocka_unit_test(the_jump_named_is_the_one_on_the_way_and_not_a_nearer_miss_beside_it),
        cmocka_unit_test(a_goal_that_is_walled_in_has_no_fix),
        cmocka_unit_test(a_margin_ends_where_the_jump_is_as_high_as_the_ledge),
        cmocka_unit_test(a_new_question_can_be_asked_in_the_middle_of_any_part_of_an_answer),
        cmocka_unit_test(a_margin_that_is_cut_short_says_so_and_claims_no_more_than_was_found),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
