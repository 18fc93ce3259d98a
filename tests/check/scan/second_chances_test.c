// Routes that a first, plain search would miss.
#include "checker/checker.h"
#include "level_file.h"
#include "random_level.h"
#include "scan/second_chances.h"
#include "scratch.h"

static const SearchLimits LIMITS = {SEARCH_DEFAULT_NODES, (size_t)256 << 20};

// A route is played again here, in the rig's own world.
static bool is_beatable(Rig *rig, SearchLimits limits)
{
    CheckerState *checker = checker_new((CheckedLevel){&rig->level});
    checker_ask(checker, &(Question){rig->tuning, limits});
    while (checker_work(checker)) {
    }
    const Report *report = checker_report(checker);
    bool beatable = report_is_beatable(report);
    world_start(&rig->world, &rig->level, &rig->tuning);
    for (int64_t tick = 0; tick < script_ticks(&report->search.route); tick++) {
        rig_run(rig, script_input(&report->search.route, tick), 1);
    }
    assert_true(report->has.verdict);
    assert_int_equal(rig->world.player.state == PLAYER_FINISHED, beatable);
    checker_free(checker);
    return beatable;
}

// So few nodes make the first search fail often, where one with fewer choices does not.
TEST(with_a_free_button_it_finds_whatever_it_finds_with_a_restricted_one)
{
    int rescued = 0;
    for (int seed = 0; seed < seed_count(40); seed++) {
        Level level = random_level_room(seed, ROOM_WITH_MOVERS);
        Law law = {.changes = {{tuning_find("world.gravity"), seed % 2 ? 0.5 : 2, true}},
                   .change_count = 1};
        level_add_law(&level, level.bounds, &law);
        Rig *rig = rig_start(level, random_level_tuning(seed));
        SearchLimits limits = {400 << seed % 4, LIMITS.most_bytes};
        bool restricted = false;
        for (LawUse use = LAW_NEVER; use <= LAW_GROUND; use++) {
            restricted |=
                is_beatable(rig, (SearchLimits){limits.most_nodes, limits.most_bytes, .law = use});
        }
        SearchResult first = search_level(&rig->level, &rig->tuning, limits);
        rescued += restricted && first.verdict != VERDICT_BEATABLE;
        search_result_free(&first);
        assert_true(!restricted || is_beatable(rig, limits));
    }
    assert_true(rescued > 0);
}

// This jump is 50 px high.
static Rig *before_a_wall(double height)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 10, 8);
    level.spawn = vec(24, 112);
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, 112, 160, 16));
    box_set_add(&level.sets[BOXES_SOLID], box_at(64, 112 - height, 96, height));
    box_set_add(&level.sets[BOXES_GOAL], box_at(150, 104 - height, 8, 8));
    return rig_start(level, "world.gravity=1600 jump.speed=400 run.speed=100");
}

TEST(a_route_under_an_easier_tuning_counts_only_if_it_can_be_repaired)
{
    for (int height = 49; height <= 51; height += 2) {
        Rig *rig = before_a_wall(height);
        SearchResult result = {VERDICT_NOT_FOUND};
        SecondChances *chances =
            second_chances_begin((CheckedLevel){&rig->level}, &rig->tuning, LIMITS, &result);
        while (second_chances_go_on(chances)) {
        }
        second_chances_end(chances, &result);
        for (int64_t tick = 0; tick < script_ticks(&result.route); tick++) {
            rig_run(rig, script_input(&result.route, tick), 1);
        }
        assert_int_equal(rig->counts[EVENT_GOAL], height < 50);
        assert_int_equal(result.verdict, height < 50 ? VERDICT_BEATABLE : VERDICT_NOT_FOUND);
        search_result_free(&result);
    }
}

TEST(second_chances_that_run_out_of_time_do_not_say_not_found)
{
    Rig *rig = before_a_wall(80);
    SearchLimits limits = LIMITS;
    limits.deadline = 1e-9; // long past
    SearchResult result = {VERDICT_NOT_FOUND};
    SecondChances *chances =
        second_chances_begin((CheckedLevel){&rig->level}, &rig->tuning, limits, &result);
    while (second_chances_go_on(chances)) {
    }
    second_chances_end(chances, &result);
    assert_true(result.verdict == VERDICT_OUT_OF_BUDGET && result.out_of_time);
}

// The player floats up between thorns with no steering. Near the lowest jump that will do, it must
// be drifting a little all the way.
TEST(a_precise_route_does_not_come_and_go_as_the_jump_is_lowered)
{
    LevelFile file;
    Problems problems = {0};
    assert_true(level_file_load(&file, "rooms/1-4-balloon", scratch_folders(), &problems));
    for (int step = 0; step < 4; step++) {
        Tuning tuning = tuning_with(ASSISTED);
        knob_set(KNOB_JUMP_HEIGHT, &tuning, (2.85 - 0.05 * step) * TILE);
        SearchResult result = search_level(&file.level, &tuning, LIMITS);
        assert_int_equal(result.verdict, VERDICT_BEATABLE);
        search_result_free(&result);
    }
    level_file_free(&file);
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_free_button_it_finds_whatever_it_finds_with_a_restricted_one),
        cmocka_unit_test(a_route_under_an_easier_tuning_counts_only_if_it_can_be_repaired),
        cmocka_unit_test(second_chances_that_run_out_of_time_do_not_say_not_found),
        scratch_test(a_precise_route_does_not_come_and_go_as_the_jump_is_lowered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
