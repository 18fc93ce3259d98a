// The places that can be reached, and the limits of a look at a whole level.
#include "../ask.h"
#include "hangtime/level_model.h"
#include "system.h"

static const char *const LEDGES = "..............\n"
                                  "###...........\n" // out of reach
                                  "..............\n"
                                  "..............\n"
                                  "..........#...\n"
                                  "..............\n"
                                  "......====....\n"
                                  "..............\n"
                                  "@o...........G\n"
                                  "####..########\n";

TEST(every_tile_of_each_ledge_in_reach_is_a_place_once_whatever_the_last_digit_of_the_tuning)
{
    const char *const tunings[] = {PARABOLA, PARABOLA "run.speed=150.3 jump.speed=400.2"};
    for (int i = 0; i < COUNT_OF(tunings); i++) {
        const Report *report = ask(rig_drawn(LEDGES, tunings[i]), (Question){.places = true});
        assert_int_equal(report->has.places, ANSWER_WHOLE);
        for (int column = 0; column < 12; column++) {
            assert_int_equal(has_place(report, column, 9), column < 4 || column > 5);
            assert_int_equal(has_place(report, column, 6), column >= 6 && column < 10);
        }
        assert_true(has_place(report, 10, 4) && has_place(report, 12, 9));
        assert_int_equal(report->reach.place_count, 11 + 4 + 1);
    }
}

TEST(a_level_with_no_goal_has_places_and_no_verdict_and_a_lift_is_no_place)
{
    Level level = level_drawn("......\n......\n......\n@.....\n######\n");
    level_add_track(&level, (Track){.size = vec(32, 8), .speed = 20, .one_way = true},
                    (Vec[]){vec(56, 40), vec(56, 24)}, 2, false);
    const Report *report = ask(rig_start(level, PARABOLA), (Question){.places = true});
    assert_true(!report->has.verdict && report->has.places == ANSWER_WHOLE);
    assert_int_equal(report->reach.place_count, 6);
}

TEST(a_ceiling_that_a_law_makes_a_floor_has_places)
{
    Level level = level_drawn("######\n......\n......\n......\n......\n......\n@.....\n######\n");
    level_add_law(&level, box_at(0, 0, 96, 128),
                  &(Law){.turns_gravity = true, .down = DIRECTION_UP});
    const Report *report = ask(rig_start(level, PARABOLA), (Question){.places = true});
    assert_true(has_place(report, 0, 0) && has_place(report, 5, 0));
    assert_int_equal(report->reach.place_count, 12);
}

TEST(an_expected_place_is_never_taken_on_trust)
{
    const Vec expected[] = {vec(24, 24), vec(168, 72), vec(5000, 5000)};
    const Report *report =
        ask(rig_drawn(LEDGES, PARABOLA),
            (Question){.places = true, .expected = expected, .expected_count = 3});
    assert_true(report->has.places == ANSWER_WHOLE && !has_place(report, 1, 1) &&
                has_place(report, 10, 4));
}

static uint64_t hash_of_places(const Reach *reach)
{
    uint64_t hash = 0;
    for (int i = 0; i < reach->place_count; i++) {
        hash = key_mix_point(hash, reach->places[i].centre, 0.001);
    }
    return hash;
}

TEST(any_number_of_threads_find_the_same)
{
    Level level = level_drawn(LEDGES);
    level_add_track(&level, (Track){.size = vec(32, 8), .speed = 9, .one_way = true},
                    (Vec[]){vec(72, 40), vec(72, 130)}, 2, false);
    Rig *rig = rig_start(level, PARABOLA);
    Question question = {.places = true, .traps = true};
    const Report *report = ask(rig, question);
    assert_true(has_place(report, 1, 1));
    uint64_t alone = hash_of_places(&report->reach);
    question.limits.threads = 3;
    assert_true(hash_of_places(&ask(rig, question)->reach) == alone);
}

static Explorer *begin_exploring(LevelModel *model, SearchLimits limits)
{
    level_model_show_all(model, true);
    return reach_begin(&model->model,
                       (ReachQuestion){.coin_count = 1, .places = true, .limits = limits});
}

static Reach explore(LevelModel *model, SearchLimits limits)
{
    Explorer *explorer = begin_exploring(model, limits);
    while (reach_go_on(explorer)) {
    }
    return reach_end(explorer);
}

static const SearchLimits ROOMY = {SEARCH_DEFAULT_NODES, (size_t)64 << 20};

TEST(each_limit_cuts_it_short)
{
    Rig *rig = rig_drawn(LEDGES, PARABOLA);
    atomic_bool cancel = true;
    SearchLimits limits[] = {ROOMY, ROOMY, ROOMY, ROOMY, ROOMY, ROOMY, ROOMY};
    limits[0].most_nodes = 50;
    limits[1].most_nodes = 5000; // enough for all but the last search
    limits[2].deadline = system_seconds() - 1e-9;
    limits[3].cancel = &cancel;
    limits[4].most_bytes = 1000;
    limits[5].most_bytes = 100000;
    limits[6].most_bytes = 1000000;
    for (int i = 0; i < COUNT_OF(limits); i++) {
        Reach reach = explore(level_model_new(&rig->level, &rig->tuning, LAW_FREE), limits[i]);
        assert_false(reach.finished);
        assert_int_equal(reach.confirmed, i < 2);
        assert_int_equal(reach.out_of_memory, i >= 4);
        reach_free(&reach);
    }
}

TEST(it_can_be_ended_after_any_slice)
{
    Rig *rig = rig_drawn(LEDGES, PARABOLA);
    for (int slices = 0; slices < 2000; slices = 3 * slices + 1) {
        Explorer *explorer =
            begin_exploring(level_model_new(&rig->level, &rig->tuning, LAW_FREE), ROOMY);
        for (int i = 0; i < slices; i++) {
            assert_true(reach_go_on(explorer));
        }
        Reach reach = reach_end(explorer);
        assert_false(reach.finished);
        reach_free(&reach);
    }
}

TEST(what_the_real_step_does_not_bear_out_is_not_believed)
{
    Rig *rig = rig_drawn("....\n@o..\n####\n", PARABOLA);
    Tuning slower = tuning_with(PARABOLA "run.speed=149");
    LevelModel *real = level_model_new(&rig->level, &slower, LAW_FREE);
    LevelModel *hopeful = level_model_new(&rig->level, &rig->tuning, LAW_FREE);
    hopeful->model.reference = &real->reference;
    Reach reach = explore(hopeful, ROOMY);
    assert_true(!reach.confirmed && !reach.finished);
    reach_free(&reach);
    real->model.destroy(&real->model);
}

TEST(a_model_needs_no_guide_of_either_kind)
{
    Rig *rig = rig_drawn(LEDGES, PARABOLA);
    LevelModel *model = level_model_new(&rig->level, &rig->tuning, LAW_FREE);
    model->model.guide = NULL;
    model->model.reach_guide = NULL;
    model->model.reference = NULL;
    Reach reach = explore(model, ROOMY);
    assert_true(reach.finished && reach.coins[0] == COIN_REACHED && reach.place_count >= 16);
    reach_free(&reach);
}

// Each of 40 floors has a ladder at one end, and a coin at the other. One search of it all would
// take several times these nodes.
TEST(a_large_level_is_answered_within_a_limit_that_suits_a_part_of_it)
{
    enum { FLOORS = 40, COLUMNS = 40, ROWS = 4 * FLOORS + 6 };
    static char rows[ROWS + 1][COLUMNS + 1];
    for (int row = 0; row < ROWS; row++) {
        bool is_left = (row + 1) / 4 % 2;
        memset(rows[row], row % 4 == 3 || row >= 4 * FLOORS ? '#' : '.', COLUMNS);
        rows[row][COLUMNS] = '\n';
        if (row >= 3 && row < 4 * FLOORS - 1) {
            rows[row][is_left ? 1 : COLUMNS - 2] = 'H';
        }
        if (row % 4 == 1 && row < 4 * FLOORS) {
            rows[row][COLUMNS / 2] = 'o';
        }
        if (row >= 4 * FLOORS - 1 && row < ROWS - 1) {
            memset(&rows[row][10], '.', 2);
        }
    }
    rows[2][COLUMNS / 2] = 'G';
    rows[4 * FLOORS - 2][5] = '@';
    const Report *report =
        ask(rig_drawn((const char *)rows, PARABOLA),
            (Question){.coins = true, .traps = true, .limits.most_nodes = 200000});
    assert_true(report->has.coins == ANSWER_WHOLE && report->has.traps == ANSWER_WHOLE);
    assert_int_equal(reach_count_coins(&report->reach, COIN_REACHED), FLOORS);
    assert_int_equal(report->reach.trap_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_tile_of_each_ledge_in_reach_is_a_place_once_whatever_the_last_digit_of_the_tuning),
        cmocka_unit_test(a_level_with_no_goal_has_places_and_no_verdict_and_a_lift_is_no_place),
        cmocka_unit_test(a_ceiling_that_a_law_makes_a_floor_has_places),
        cmocka_unit_test(an_expected_place_is_never_taken_on_trust),
        cmocka_unit_test(any_number_of_threads_find_the_same),
        cmocka_unit_test(each_limit_cuts_it_short),
        cmocka_unit_test(it_can_be_ended_after_any_slice),
        cmocka_unit_test(what_the_real_step_does_not_bear_out_is_not_believed),
        cmocka_unit_test(a_model_needs_no_guide_of_either_kind),
        cmocka_unit_test(a_large_level_is_answered_within_a_limit_that_suits_a_part_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
