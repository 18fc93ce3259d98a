// Games that are not as tidy as ours: one of our levels, with its reports tampered with.
#include "asking.h"
#include "black_box/key_parts.h"

static const char LEVEL[] = "  o                       \n"
                            " ###                      \n"
                            "      @            o     G\n"
                            "##########   #############\n";

typedef enum {
    EACH_COPY_DIFFERS,    // from the twentieth tick
    RESET_LEAVES_A_TRACE, // so a copy that has played is never fresh again
    LOAD_LEAVES_A_TRACE,
    WINS_ONLY_AFTER_A_LOAD,
    COUNTS_DOWN,
    EXIT_NEEDS_COINS,
    CLOCK_IN_KEY, // and the exit needs the first coin, of which only the key tells
    EXIT_OPENS_LATE,
    NONE
} Oddity;

enum { PARTING_TICK = 20, COUNTDOWN_TICKS = 400, OPENING_TICK = 2400 };

static BlackBox honest;
static Oddity oddity;

// Of the one copy that is open.
static int opened, resets, tick, most_slot;
static bool has_loaded;

static GameCopy *open_copy(BlackBox *box, Problems *problems)
{
    opened++;
    resets = 0;
    return honest.open(box, problems);
}

static void tamper(TickReport *report)
{
    report->feet.x += oddity == EACH_COPY_DIFFERS && tick >= PARTING_TICK ? opened * 1e-9 : 0;
    report->feet.x += oddity == RESET_LEAVES_A_TRACE ? (resets - 1) * 1e-9 : 0;
    report->feet.x += oddity == LOAD_LEAVES_A_TRACE && has_loaded ? 1 : 0;
    bool has_first = report->got.words[0] & 1;
    if (oddity == CLOCK_IN_KEY) {
        key_parts_set(report, word_format("t=%d,door=%d", tick, has_first).text);
        report->got = (CoinSet){0};
    }
    bool is_shut = (oddity == CLOCK_IN_KEY && !has_first) ||
                   (oddity == EXIT_OPENS_LATE && tick < OPENING_TICK) ||
                   (oddity == WINS_ONLY_AFTER_A_LOAD && !has_loaded) ||
                   (oddity == EXIT_NEEDS_COINS && report->got.words[0] != 3);
    report->state = report->state == STATE_WON && is_shut ? STATE_DEAD : report->state;
}

static bool exchange(GameCopy *copy, const GameRequest *requests, int count, TickReport *reports,
                     Problems *problems)
{
    for (int i = 0; i < count; i++) {
        GameRequest request = requests[i];
        resets += request.action == DO_RESET;
        tick = request.action == DO_RESET ? 0 : tick + (request.action == DO_STEP);
        has_loaded = request.action == DO_LOAD || (has_loaded && request.action != DO_RESET);
        most_slot = request.slot > most_slot ? request.slot : most_slot;
        request.buttons = oddity == COUNTS_DOWN && tick <= COUNTDOWN_TICKS ? 0 : request.buttons;
        honest.exchange(copy, &request, 1, &reports[i], problems);
        tamper(&reports[i]);
    }
    return true;
}

static Rig *begin(Asking *asking, Oddity wanted, BlackBoxTraits traits)
{
    Rig *rig = rig_drawn(LEVEL, PLAIN_JUMP);
    asking_begin_rig(asking, rig, traits);
    honest = *asking->box;
    oddity = wanted;
    most_slot = 0;
    asking->box->open = open_copy;
    asking->box->exchange = exchange;
    return rig;
}

TEST(fresh_copies_that_part_are_reported_with_the_tick_even_if_both_win)
{
    Asking asking;
    begin(&asking, EACH_COPY_DIFFERS, REPLAYING);
    for (int beatable = 1; beatable >= 0; beatable--) {
        asking.values[JUMP_KEY] = beatable ? 300 : 1;
        assert_int_equal(ask(&asking)->verdict, VERDICT_NOT_DETERMINISTIC);
        assert_int_equal(asking.report.parting.kind, PARTED_FRESH);
        assert_int_equal(asking.report.parting.tick, PARTING_TICK);
        assert_int_equal(asking.report.routes.count, 0);
    }
    asking_end(&asking);
}

TEST(with_a_faulty_reset_no_route_is_not_taken_for_not_found)
{
    Asking asking;
    begin(&asking, RESET_LEAVES_A_TRACE, REPLAYING);
    asking.values[JUMP_KEY] = 1;
    assert_int_equal(ask(&asking)->verdict, VERDICT_NOT_DETERMINISTIC);
    assert_int_equal(asking.report.parting.kind, PARTED_AFTER_RESET);
    asking_end(&asking);
}

TEST(a_faulty_load_is_reported_and_done_without)
{
    Asking asking;
    Rig *rig = begin(&asking, LOAD_LEAVES_A_TRACE, SAVING);
    assert_int_equal(ask(&asking)->verdict, VERDICT_BEATABLE);
    assert_int_equal(asking.report.parting.kind, PARTED_AFTER_LOAD);
    assert_true(route_wins(rig, &asking.report.routes.items[0]));
    asking_end(&asking);
}

TEST(a_win_that_a_fresh_copy_does_not_repeat_is_not_believed)
{
    Asking asking;
    begin(&asking, WINS_ONLY_AFTER_A_LOAD, SAVING);
    assert_int_equal(ask(&asking)->verdict, VERDICT_NOT_FOUND);
    assert_int_equal(asking.report.parting.kind, PARTED_AFTER_LOAD);
    asking_end(&asking);
}

TEST(a_countdown_is_waited_out)
{
    Asking asking;
    begin(&asking, COUNTS_DOWN, REPLAYING);
    assert_int_equal(ask(&asking)->verdict, VERDICT_BEATABLE);
    assert_true(asking.report.path_count > COUNTDOWN_TICKS);
    asking_end(&asking);
}

TEST(an_exit_that_opens_for_the_coins_is_come_back_to)
{
    Asking asking;
    Rig *rig = begin(&asking, EXIT_NEEDS_COINS, SAVING);
    assert_int_equal(ask(&asking)->verdict, VERDICT_BEATABLE);
    assert_true(route_wins(rig, &asking.report.routes.items[0]));
    assert_int_equal(rig->world.coins.count, 2);
    asking_end(&asking);
}

TEST(a_locked_exit_is_explained_by_the_coin_that_is_too_high)
{
    Asking asking;
    begin(&asking, EXIT_NEEDS_COINS, (BlackBoxTraits){true, true, true});
    asking.values[JUMP_KEY] = 200;
    asking.question.explain = true;
    const GameReport *report = ask(&asking);
    assert_int_equal(report->verdict, VERDICT_NOT_FOUND);
    assert_true(report->goal_is_locked && report->blocked.known && report->blocked.too_high);
    assert_true(report->blocked.to.x < 5 * TILE && report->fix_count > 0);
    assert_int_equal(report->coins_reached.words[0], 1 << 1);
    asking_end(&asking);
}

TEST(a_clock_in_the_key_does_not_hide_the_door_beside_it)
{
    Asking asking;
    begin(&asking, CLOCK_IN_KEY, REPLAYING);
    asking.question.limits.most_nodes = 200000;
    assert_int_equal(ask(&asking)->verdict, VERDICT_BEATABLE);
    asking_end(&asking);
}

TEST(what_comes_only_after_a_long_time_is_waited_for)
{
    Asking asking;
    begin(&asking, EXIT_OPENS_LATE, REPLAYING);
    assert_int_equal(ask(&asking)->verdict, VERDICT_BEATABLE);
    assert_true(asking.report.path_count > OPENING_TICK);
    asking_end(&asking);
}

TEST(large_states_take_no_more_than_half_of_the_memory)
{
    Asking asking;
    begin(&asking, NONE, SAVING);
    asking.box->info.state_size = 100 << 10;
    asking.question.limits.most_bytes = 16 << 20;
    asking.question.places = true;
    assert_int_equal(ask(&asking)->verdict, VERDICT_BEATABLE);
    assert_int_equal(asking.report.has.places, ANSWER_WHOLE);
    assert_in_range((most_slot + 1) * (100 << 10), 4 << 20, 8 << 20);
    asking_end(&asking);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fresh_copies_that_part_are_reported_with_the_tick_even_if_both_win),
        cmocka_unit_test(with_a_faulty_reset_no_route_is_not_taken_for_not_found),
        cmocka_unit_test(a_faulty_load_is_reported_and_done_without),
        cmocka_unit_test(a_win_that_a_fresh_copy_does_not_repeat_is_not_believed),
        cmocka_unit_test(a_countdown_is_waited_out),
        cmocka_unit_test(an_exit_that_opens_for_the_coins_is_come_back_to),
        cmocka_unit_test(a_locked_exit_is_explained_by_the_coin_that_is_too_high),
        cmocka_unit_test(a_clock_in_the_key_does_not_hide_the_door_beside_it),
        cmocka_unit_test(what_comes_only_after_a_long_time_is_waited_for),
        cmocka_unit_test(large_states_take_no_more_than_half_of_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
