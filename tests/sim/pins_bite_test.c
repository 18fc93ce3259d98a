// The pinned replays are worth having only if they notice the smallest change. This program is
// linked with a copy of src/sim in which any one mechanic can be made wrong in its last digit.
#include "pinned.h"

// nudge.cmake makes the copy, which lists these and calls these.
extern const char *const MECHANICS[];
double nudged(int mechanic, double value);
double nudged_px(int mechanic, double distance);

static int wrong_mechanic = -1;

double nudged(int mechanic, double value)
{
    return mechanic == wrong_mechanic ? nextafter(value, 2 * value) : value;
}

double nudged_px(int mechanic, double distance)
{
    return distance + (nudged(mechanic, 128) - 128);
}

static bool all_hold(void)
{
    bool hold = true;
    for (int i = 0, count = pin_count(); hold && i < count; i++) {
        PinnedReplay pin;
        World world;
        pin_load(&pin, i);
        hold = pin_holds(&pin, &world);
        pin_free(&pin);
    }
    return hold;
}

// The same for a timer, whose last digit is one tick, and for what else is counted.
static bool all_hold_with_one_more(const char *key_name)
{
    const TuningKey *key = tuning_find(key_name);
    bool hold = true;
    for (int i = 0, count = pin_count(); hold && i < count; i++) {
        PinnedReplay pin;
        World world;
        pin_load(&pin, i);
        Tuning *tuning = &pin.replay.retunes[0].tuning;
        double value = tuning_get(tuning, key);
        double one = key->whole ? 1 : 1 / tuning->world.tick_rate;
        tuning_set(tuning, key, value > 0 ? value + one : 0);
        hold = pin_holds(&pin, &world);
        pin_free(&pin);
    }
    return hold;
}

TEST(a_change_in_the_last_digit_of_any_mechanic_fails_a_replay)
{
    assert_true(all_hold());
    int unnoticed = 0;
    for (wrong_mechanic = 0; MECHANICS[wrong_mechanic]; wrong_mechanic++) {
        if (all_hold()) {
            print_error("No replay notices %s. Is its line in nudge.cmake still in src/sim?\n",
                        MECHANICS[wrong_mechanic]);
            unnoticed++;
        }
    }
    wrong_mechanic = -1;
    assert_int_equal(unnoticed, 0);
}

TEST(so_does_one_more_tick_of_any_timer)
{
    const char *keys[] = {"jump.coyote_time",   "jump.buffer_time", "jump.hold_time",
                          "jump.windup_time",   "jump.air_jumps",   "jump.corner_correction",
                          "wall.jump_lock_time"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (all_hold_with_one_more(keys[i])) {
            fail_msg("no replay notices %s", keys[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_change_in_the_last_digit_of_any_mechanic_fails_a_replay),
        scratch_test(so_does_one_more_tick_of_any_timer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
