#include "heap.h"
#include "knob_scale.h"
#include "mix.h"
#include "scratch.h"
#include "system.h"
#include "tuning/messages.h"
#include "tuning_file.h"

#include <stdlib.h>
#include <string.h>

#define checker_test(name) cmocka_unit_test_setup_teardown(name, enter, leave)

enum { TILE = 16, FLAT = 1, WALL, GAP, MOST_SLICES = 50000000 };

static const char *const MAPS[] = {[FLAT] = "flat.tmx", [WALL] = "wall.tmx", [GAP] = "gap.tmx"};

static Names pack;
static LiveChecker *checker;
static enum Way { IN_SLICES, BY_THREAD, BY_MESSAGE, WAY_COUNT } way;

// The checker that answers messages, and those on their way to it and back.
enum { POST_DELAY = 5 };
static LiveChecker *worker;
static Message *questions[POST_DELAY], *answers[POST_DELAY];
static LevelFile file;
static Tuning tuning;
static KnobsInSight sight;

static void go_to(const char *map)
{
    Problems problems = {0};
    level_file_free(&file);
    assert_true(level_file_load(&file, map, scratch_folders(), &problems));
    problems_free(&problems);
    live_checker_forget(checker, NULL);
}

static void stop(void)
{
    live_checker_free(checker);
    live_checker_free(worker);
    checker = worker = NULL;
    for (int i = 0; i < POST_DELAY; i++) {
        free(questions[i]);
        free(answers[i]);
        questions[i] = answers[i] = NULL;
    }
}

static void start(const char *map, enum Way how)
{
    stop();
    way = how;
    checker = live_checker_new(scratch_folders(), &pack);
    worker = way == BY_MESSAGE ? live_checker_new(scratch_folders(), &pack) : NULL;
    if (way != BY_THREAD) {
        live_checker_use_no_thread(checker);
    }
    Problems problems = {0};
    assert_true(tuning_file_load(&tuning, "tuning.ini", &problems));
    sight = (KnobsInSight){.moved = NO_KNOB};
    go_to(map);
}

// The jump is 45 px high and 90 px long. The wall is 32 px high, and the gap 64 px wide. Each
// goal is well past its obstacle, since a search that comes near one takes long to give up.
static int enter(void **state)
{
    scratch_enter(state);
    scratch_write("tuning.ini", "[world]\ngravity = 1000\n[jump]\nspeed = 300\n"
                                "[run]\nspeed = 150\n[player]\nsize = 14\n");
    scratch_write_map(MAPS[FLAT], "@..G\n"
                                  "####\n");
    scratch_write_map(MAPS[WALL], ".........G\n"
                                  "..########\n"
                                  "@.########\n"
                                  "##########\n");
    scratch_write_map(MAPS[GAP], "@...........G\n"
                                 "##....#######\n");
    for (int i = FLAT; i <= GAP; i++) {
        names_add(&pack, MAPS[i]);
    }
    return 0;
}

static int leave(void **state)
{
    stop();
    level_file_free(&file);
    names_free(&pack);
    return scratch_leave(state);
}

static const CheckResults *ask(void)
{
    live_checker_ask(checker, &file, &tuning, &sight);
    const CheckResults *results = live_checker_hold(checker);
    live_checker_release(checker);
    return results;
}

// Each takes some turns to arrive, so that questions and answers cross.
static void carry_messages(void)
{
    static int turn;
    turn = (turn + 1) % POST_DELAY;
    if (questions[turn]) {
        live_checker_receive_question(worker, questions[turn]);
    }
    if (answers[turn]) {
        live_checker_receive_answer(checker, answers[turn]);
    }
    free(questions[turn]);
    free(answers[turn]);
    live_checker_work(worker, 0);
    questions[turn] = live_checker_send_question(checker);
    answers[turn] = live_checker_send_answer(worker);
}

static const CheckResults *work_a_little(void)
{
    if (way == IN_SLICES) {
        live_checker_work(checker, 0);
    } else if (way == BY_THREAD) {
        system_sleep_ms(1);
    } else {
        carry_messages();
    }
    return ask();
}

static const CheckResults *settle(void)
{
    for (int i = 0; !ask()->settled; i++) {
        assert_true(i < (way == BY_THREAD ? 300000 : MOST_SLICES));
        work_a_little();
    }
    return ask();
}

static void show(Knob knob)
{
    sight.knobs[sight.count++] = knob;
}

static void turn(Knob knob, double value)
{
    knob_set(knob, &tuning, value);
    sight.moved = knob;
}

static Knob key(const char *name)
{
    return knob_of_key(tuning_find(name));
}

static const char *letters_of(const CheckResults *results)
{
    static char letters[MOST_VERDICTS + 1];
    memset(letters, 0, sizeof letters);
    for (int i = 0; i < results->verdict_count; i++) {
        letters[i] = ".yn?-"[results->verdicts[i]];
    }
    return letters;
}

static bool is_beatable(const char *map, const Tuning *under)
{
    LevelFile copy;
    Problems problems = {0};
    assert_true(level_file_load(&copy, map, scratch_folders(), &problems));
    bool beatable = level_file_place_spawn(&copy, under);
    if (beatable) {
        SearchResult finding =
            search_level(&copy.level, under, (SearchLimits){SEARCH_DEFAULT_NODES, SIZE_MAX});
        beatable = finding.verdict == VERDICT_BEATABLE;
        search_result_free(&finding);
    }
    level_file_free(&copy);
    problems_free(&problems);
    return beatable;
}

static bool is_beatable_at(const char *map, Knob knob, double value, int steps_on)
{
    KnobScale scale = knob_scale(knob, TILE);
    Tuning turned = tuning;
    knob_set(knob, &turned, scale_nudge(&scale, value, steps_on));
    return is_beatable(map, &turned);
}

static const Fix *fix_by(const CheckResults *results, Knob knob)
{
    for (int i = 0; i < results->fix_count; i++) {
        if (results->fixes[i].knob == knob) {
            return &results->fixes[i];
        }
    }
    fail_msg("no fix by %s", knob_name(knob));
    return results->fixes;
}

static void assert_same_range(Range range, Range other)
{
    assert_true(range.any == other.any && range.least == other.least && range.most == other.most);
    assert_true(range.least_is_edge == other.least_is_edge &&
                range.most_is_edge == other.most_is_edge);
}

TEST(a_range_ends_where_a_search_stops_finding_routes)
{
    start(MAPS[FLAT], IN_SLICES);
    show(KNOB_JUMP_HEIGHT);
    show(KNOB_RUN_SPEED);
    const CheckResults *results = settle();
    assert_string_equal(letters_of(results), "yyyy");
    int edges = 0;
    for (int i = 0; i < sight.count; i++) {
        for (int level = FLAT; level <= GAP; level++) {
            Knob knob = sight.knobs[i];
            Range range = results->ranges[knob][level];
            assert_true(range.any && range.done);
            assert_true(is_beatable_at(MAPS[level], knob, range.least, 0));
            assert_true(is_beatable_at(MAPS[level], knob, range.most, 0));
            assert_false(range.least_is_edge && is_beatable_at(MAPS[level], knob, range.least, -1));
            assert_true(range.least_is_edge || range.least == knob_scale(knob, TILE).least);
            assert_true(!range.most_is_edge && range.most == knob_scale(knob, TILE).most);
            edges += range.least_is_edge;
        }
    }
    assert_int_equal(edges, 2); // the wall's on the height, and the gap's on the speed
    assert_near(results->ranges[KNOB_JUMP_HEIGHT][WALL].least, 32, 0.81);
    assert_same_range(results->ranges[KNOB_RUN_SPEED][0], results->ranges[KNOB_RUN_SPEED][FLAT]);
}

TEST(a_broken_level_gets_the_jump_that_falls_short_and_fixes_that_work)
{
    start(MAPS[WALL], IN_SLICES);
    show(KNOB_JUMP_HEIGHT);
    settle();
    turn(KNOB_JUMP_HEIGHT, 24);
    const CheckResults *results = settle();
    assert_string_equal(letters_of(results), "nyny");
    assert_true(results->cause.blocked.known && results->cause.blocked.too_high &&
                results->fixes_done);
    assert_near(results->cause.blocked.short_by, 8, 0.5);
    assert_non_null(results->reached.visits);

    Fix first = results->fixes[0];
    assert_int_equal(first.knob, KNOB_JUMP_HEIGHT);
    assert_near(first.value, results->ranges[KNOB_JUMP_HEIGHT][0].least, 0);
    assert_false(is_beatable_at(MAPS[WALL], first.knob, first.value, -1));
    for (int i = 0; i < results->fix_count; i++) {
        const Fix *fix = &results->fixes[i];
        assert_true(is_beatable(MAPS[WALL], &fix->tuning));
        assert_near(knob_get(fix->knob, &fix->tuning), fix->value, fix->value / 100);
    }
}

TEST(a_break_made_by_any_key_gets_a_fix_by_that_key)
{
    scratch_write_map("tunnel.tmx", "##########\n"
                                    "..##......\n"
                                    "@........G\n"
                                    "##########\n");
    start("tunnel.tmx", IN_SLICES);
    assert_int_equal(settle()->verdicts[0], LEVEL_BEATABLE);
    knob_set(key("player.size"), &tuning, 20); // as by an edit of the file, with no slider
    const Fix *fix = fix_by(settle(), key("player.size"));
    assert_near(fix->value, 16, 1);
    assert_true(is_beatable("tunnel.tmx", &fix->tuning));
}

TEST(a_larger_player_is_moved_clear_of_the_wall_behind_the_spawn)
{
    scratch_write_map("corner.tmx", "#....\n"
                                    "#....\n"
                                    "#@..G\n"
                                    "#####\n");
    start("corner.tmx", IN_SLICES);
    names_free(&pack);
    show(key("player.size"));
    assert_true(settle()->ranges[key("player.size")][0].most > 1.5 * TILE);
}

TEST(the_first_fix_is_one_that_breaks_no_other_level)
{
    // A faster take-off is the smallest change that clears the gap, but it meets these spikes.
    scratch_write_map(MAPS[FLAT], "^^^^^^^^^^^^\n"
                                  "............\n"
                                  "............\n"
                                  "............\n"
                                  "@..^.......G\n"
                                  "############\n");
    start(MAPS[GAP], IN_SLICES);
    turn(KNOB_RUN_SPEED, 68);
    ask();
    turn(key("jump.speed"), 305);
    const CheckResults *results = settle();
    assert_string_equal(letters_of(results), "nyyn");
    bool any_breaks = false;
    for (int i = 0; i < results->fix_count; i++) {
        const Fix *fix = &results->fixes[i];
        assert_int_equal(fix->breaks, is_beatable(MAPS[FLAT], &fix->tuning) ? 0 : FLAT);
        assert_true(fix->breaks || !any_breaks);
        any_breaks |= fix->breaks > 0;
    }
    assert_int_equal(results->fixes[0].breaks, 0);
    assert_int_equal(fix_by(results, key("jump.speed"))->breaks, FLAT);
}

static int64_t sum_of_visits(const DistanceField *field)
{
    int64_t sum = 0;
    for (int cell = 0; cell < field->columns * field->rows; cell++) {
        sum += (int64_t)field->visits[cell] * cell;
    }
    return sum;
}

TEST(slices_a_thread_and_messages_find_the_same)
{
    static CheckResults first;
    int64_t first_visits = 0;
    for (enum Way how = IN_SLICES; how < WAY_COUNT; how++) {
        start(MAPS[GAP], how);
        show(KNOB_RUN_SPEED);
        turn(KNOB_RUN_SPEED, 60);
        const CheckResults *found = settle();
        if (how == IN_SLICES) {
            first = *found;
            first_visits = sum_of_visits(&found->reached);
        }
        assert_string_equal(letters_of(found), "nyyn");
        assert_ptr_equal(found->pack, &pack);
        for (int level = 0; level <= GAP; level++) {
            assert_same_range(first.ranges[KNOB_RUN_SPEED][level],
                              found->ranges[KNOB_RUN_SPEED][level]);
        }
        assert_true(first.fix_count > 0 && first.fix_count == found->fix_count);
        for (int i = 0; i < first.fix_count; i++) {
            assert_true(tuning_equal(&first.fixes[i].tuning, &found->fixes[i].tuning));
        }
        assert_near(first.cause.blocked.short_by, found->cause.blocked.short_by, 0);
        assert_true(first_visits > 0 && first_visits == sum_of_visits(&found->reached));
    }
}

TEST(a_message_names_the_legend_that_was_given)
{
    scratch_write("own.txt", "P..E\nXXXX\n");
    scratch_write("own.ini", "[legend]\nsolid = char:X\nspawn = char:P\ngoal = char:E\n");
    start(MAPS[FLAT], BY_MESSAGE);
    Problems problems = {0};
    level_file_free(&file);
    assert_true(level_file_load_with(&file, "own.txt", "own.ini", 0, scratch_folders(), &problems));
    problems_free(&problems);
    assert_string_equal(letters_of(settle()), "yyyy");
}

TEST(no_answer_to_an_earlier_question_is_ever_shown)
{
    for (enum Way how = IN_SLICES; how < WAY_COUNT; how++) {
        bool threaded = how == BY_THREAD;
        start(MAPS[WALL], how);
        show(KNOB_JUMP_HEIGHT);
        int verdicts = 0;
        uint64_t dice = 7;
        for (int change = 0; change < 40; change++) {
            dice = hash_mix(dice, 1);
            bool works = change % 2 == 0;
            turn(KNOB_JUMP_HEIGHT, (works ? 40 : 12) + (double)(dice >> 61));
            const CheckResults *results = ask();
            assert_true(threaded || strcmp(letters_of(results), "....") == 0);
            for (uint64_t waits = (dice >> 20) % (threaded ? 12 : 3000); waits > 0; waits--) {
                LevelVerdict verdict = results->verdicts[0];
                assert_true(verdict == LEVEL_WAITING || (verdict == LEVEL_BEATABLE) == works);
                assert_true((results->route_count > 0) == (verdict == LEVEL_BEATABLE));
                assert_false(works && (results->fix_count > 0 || results->cause.blocked.known));
                verdicts += verdict != LEVEL_WAITING;
                results = work_a_little();
            }
        }
        assert_true(threaded || verdicts > 0);
    }
}

TEST(a_drag_keeps_the_ranges_of_its_own_slider_and_drops_the_rest)
{
    start(MAPS[WALL], IN_SLICES);
    show(KNOB_JUMP_HEIGHT);
    show(KNOB_RUN_SPEED);
    Range before = settle()->ranges[KNOB_JUMP_HEIGHT][0];
    for (int px = 44; px >= 20; px -= 8) {
        turn(KNOB_JUMP_HEIGHT, px);
        assert_false(ask()->ranges[KNOB_RUN_SPEED][0].any);
        while (ask()->verdicts[GAP] == LEVEL_WAITING) {
            assert_same_range(work_a_little()->ranges[KNOB_JUMP_HEIGHT][0], before);
        }
    }
    knob_set(key("player.size"), &tuning, 12); // which the height's slider cannot have done
    assert_false(ask()->ranges[KNOB_JUMP_HEIGHT][0].any);
}

TEST(going_to_another_level_keeps_what_is_known_of_the_pack)
{
    start(MAPS[FLAT], IN_SLICES);
    show(KNOB_JUMP_HEIGHT);
    turn(KNOB_JUMP_HEIGHT, 24);
    Range wall = settle()->ranges[KNOB_JUMP_HEIGHT][WALL];
    go_to(MAPS[WALL]);
    assert_string_equal(letters_of(ask()), ".yny");
    live_checker_work(checker, 0); // far too little for a search
    const CheckResults *results = work_a_little();
    assert_string_equal(letters_of(results), "nyny");
    assert_same_range(results->ranges[KNOB_JUMP_HEIGHT][0], wall);
    assert_near(fix_by(results, KNOB_JUMP_HEIGHT)->value, wall.least, 0);
    assert_true(settle()->cause.blocked.known);
}

TEST(a_level_that_was_edited_is_checked_afresh)
{
    start(MAPS[FLAT], IN_SLICES);
    assert_string_equal(letters_of(settle()), "yyyy");
    scratch_write_map(MAPS[FLAT], "@.............G\n"
                                  "#.............#\n");
    go_to(MAPS[FLAT]);
    assert_string_equal(letters_of(ask()), "..yy");
    assert_string_equal(letters_of(settle()), "nnyy");
}

TEST(a_key_with_choices_and_a_level_with_no_goal_have_no_range)
{
    scratch_write_map("yard.tmx", "@.\n"
                                  "##\n");
    start("yard.tmx", IN_SLICES);
    show(key("world.integrator"));
    show(KNOB_SHORT_HOP);
    const CheckResults *results = settle();
    assert_string_equal(letters_of(results), "-yyy");
    Range ranges[] = {results->ranges[sight.knobs[0]][FLAT], results->ranges[KNOB_SHORT_HOP][0]};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        assert_true(!ranges[i].any && ranges[i].done);
    }
}

TEST(a_slider_that_comes_into_sight_is_filled_in)
{
    for (enum Way how = BY_THREAD; how <= BY_MESSAGE; how++) {
        start(MAPS[GAP], how);
        assert_false(settle()->ranges[KNOB_RUN_SPEED][0].any);
        show(KNOB_RUN_SPEED);
        assert_string_equal(letters_of(ask()), "yyyy");
        assert_true(settle()->ranges[KNOB_RUN_SPEED][0].least_is_edge);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        checker_test(a_range_ends_where_a_search_stops_finding_routes),
        checker_test(a_broken_level_gets_the_jump_that_falls_short_and_fixes_that_work),
        checker_test(a_break_made_by_any_key_gets_a_fix_by_that_key),
        checker_test(a_larger_player_is_moved_clear_of_the_wall_behind_the_spawn),
        checker_test(the_first_fix_is_one_that_breaks_no_other_level),
        checker_test(slices_a_thread_and_messages_find_the_same),
        checker_test(a_message_names_the_legend_that_was_given),
        checker_test(no_answer_to_an_earlier_question_is_ever_shown),
        checker_test(a_drag_keeps_the_ranges_of_its_own_slider_and_drops_the_rest),
        checker_test(going_to_another_level_keeps_what_is_known_of_the_pack),
        checker_test(a_level_that_was_edited_is_checked_afresh),
        checker_test(a_key_with_choices_and_a_level_with_no_goal_have_no_range),
        checker_test(a_slider_that_comes_into_sight_is_filled_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
