#include "slack/window.h"
#include "test.h"

enum { TICKS = 200, USUAL_SEEDS = 2000 };

static int longest_run(const bool *good)
{
    int longest = 0;
    for (int tick = 0, run = 0; tick < TICKS; tick++) {
        run = good[tick] ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return longest;
}

// Returns how many ticks it tried.
static int run_scan(WindowScan *scan, const bool *good)
{
    int tries = 0;
    window_begin(scan);
    for (int tick = 0; window_next(scan, &tick); tries++) {
        assert_in_range(tick, 0, TICKS - 1);
        assert_true(tries < TICKS);
        window_mark(scan, tick, good[tick]);
    }
    return tries;
}

TEST(a_window_is_found_exactly_when_there_is_one)
{
    for (int seed = 0; seed < seed_count(USUAL_SEEDS); seed++) {
        Dice dice = {(uint64_t)seed << 32};
        bool good[TICKS];
        for (int tick = 0, is_good = dice_below(&dice, 2); tick < TICKS; tick++) {
            is_good ^= dice_below(&dice, 12) == 0;
            good[tick] = is_good;
        }
        uint8_t marks[TICKS];
        WindowScan scan = {
            1 + dice_below(&dice, 50), TICKS - 1, dice_below(&dice, TICKS), 0, TICKS, 1, marks};
        run_scan(&scan, good);
        assert_int_equal(scan.is_found, longest_run(good) >= scan.width);
        for (int i = 0; scan.is_found && i < scan.width; i++) {
            assert_true(good[scan.first + i]);
        }
    }
}

TEST(ruling_out_a_window_takes_one_try_for_each_width)
{
    uint8_t marks[TICKS];
    WindowScan scan = {20, TICKS - 1, 70, 0, TICKS, 1, marks};
    assert_in_range(run_scan(&scan, (bool[TICKS]){0}), TICKS / 20, TICKS / 20 + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_is_found_exactly_when_there_is_one),
        cmocka_unit_test(ruling_out_a_window_takes_one_try_for_each_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
