#include "program.h"

static const char *record(void)
{
    scratch_write("t.ini", "[run]\nspeed=50\n");
    scratch_write_map("game/levels/a.tmx", "@...........G\n"
                                           "#############\n");
    scratch_write("game/routes/a.replay", "500 right\n"); // a script serves as a first try
    assert_status(hangtime("check game/levels/a.tmx --config t.ini --save game/routes"), 0);
    return scratch_read("game/routes/a.replay");
}

static Ran verify(const char *text)
{
    scratch_write("game/routes/a.replay", text);
    return hangtime("replay game/routes/a.replay --headless");
}

TEST(a_replay_verifies_after_its_folder_has_moved_and_with_other_line_ends)
{
    record();
    assert_status(shell("mv game 'moved é' && sed -i 's/$/\\r/' 'moved é/routes/a.replay'"), 0);
    assert_contains(hangtime("replay 'moved é/routes/a.replay' --headless").out,
                    "verified, 425 ticks");
}

TEST(a_run_that_differs_names_the_first_tick_found)
{
    Ran ran =
        verify(scratch_replaced(record(), "\n425 right\n", "\n130 right\n1 left\n294 right\n"));
    assert_status(ran, 1);
    assert_contains(ran.err, "differs from the recording at tick 180");
}

TEST(a_changed_level_a_cut_off_file_and_a_newer_version_each_have_their_message)
{
    const char *text = record();
    Ran newer = verify(scratch_replaced(text, "hangtime-replay 3", "hangtime-replay 4"));
    assert_status(newer, 2);
    assert_contains(newer.err, "a.replay:1: this replay is of a newer version");

    for (int length = 20; length < (int)strlen(text) - 1; length += 97) {
        Ran cut = verify(scratch_keep(text_format("%.*s", length, text)));
        assert_status(cut, 2);
        assert_contains(cut.err, "cut off");
    }

    scratch_write_map("game/levels/a.tmx", "@..........G.\n"
                                           "#############\n");
    Ran changed = verify(text);
    assert_status(changed, 1);
    assert_contains(changed.err, "has changed since this was recorded");
}

TEST(simulate_takes_a_replays_inputs_under_its_own_tuning)
{
    record();
    int count = 0;
    Ran ran = hangtime("simulate --input game/routes/a.replay --config t.ini --set run.speed=120");
    const Row *rows = trace_rows(ran.out, &count);
    assert_contains(ran.err, "this is the flat stage");
    assert_int_equal(count, 426);
    assert_near(rows[425].x, 425, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_replay_verifies_after_its_folder_has_moved_and_with_other_line_ends),
        scratch_test(a_run_that_differs_names_the_first_tick_found),
        scratch_test(a_changed_level_a_cut_off_file_and_a_newer_version_each_have_their_message),
        scratch_test(simulate_takes_a_replays_inputs_under_its_own_tuning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
