// `hangtime check --write-baseline`: which levels the file holds, and when it is written.
#include "check_shelf.h"

TEST(the_file_is_the_same_however_the_levels_are_named)
{
    scratch_write("game/a b%.txt", SHELF);
    scratch_write("game/c.txt", "S.o.G\n#####\n");
    assert_status(check("game/*.txt --write-baseline game/ci/base --threads 1"), 0);
    const char *first = scratch_read("game/ci/base");
    assert_contains(first, "\nlevel ../c.txt\n");
    assert_status(shell("cd game/ci && rm base && '" HANGTIME_PROGRAM
                        "' check --config ../../t.ini "
                        "../c.txt .././a*.txt ../c.txt --write-baseline base --threads 3"),
                  0);
    assert_string_equal(scratch_read("game/ci/base"), first);
    assert_status(shell("mv game moved"), 0);
    assert_string_equal(entry(check("moved/a*.txt --baseline moved/ci/base --json"), 0, "baseline"),
                        "\"../a b%.txt\"");
}

TEST(writing_some_levels_keeps_the_others)
{
    record_shelf();
    scratch_write("flat.txt", "S.o.G\n#####\n");
    assert_contains(check("flat.txt --baseline base").out, "It is not in the baseline");
    assert_contains(check("flat.txt --write-baseline base").out, "and kept 1 more");
    assert_status(check("shelf.txt --baseline base" LOWER), 1);

    assert_status(shell("rm shelf.txt"), 0);
    Ran ran = check("flat.txt --baseline base");
    assert_status(ran, 0);
    assert_contains(ran.err, "the level shelf.txt is gone");
    assert_contains(check("flat.txt --write-baseline base").err, "so its record is dropped");
    assert_null(strstr(scratch_read("base"), "shelf"));
}

TEST(a_renamed_level_keeps_its_record)
{
    record_shelf();
    assert_status(shell("mv shelf.txt one.txt"), 0);
    Ran ran = check("one.txt --baseline base" LOWER);
    assert_status(ran, 1);
    assert_contains(ran.out, "The baseline has it as shelf.txt.");
}

TEST(a_level_that_is_renamed_and_broken_at_once_fails)
{
    record_shelf();
    scratch_write("gap.txt", "S.....G.\n###.####\n");
    assert_status(check("gap.txt --write-baseline base"), 0);
    assert_status(shell("rm gap.txt"), 0);
    scratch_write(
        "wide.txt",
        "S...................................G.\n###...............................####\n");
    Ran ran = check("wide.txt --baseline base");
    assert_status(ran, 1);
    assert_contains(ran.out, "The baseline has it as gap.txt.");
}

TEST(a_search_that_is_cut_short_is_neither_written_nor_passed)
{
    record_shelf();
    const char *before = scratch_read("base");
    assert_status(check("shelf.txt --write-baseline base --max-nodes 1"), 1);
    Ran ran = check("shelf.txt --baseline base --max-nodes 1 --json");
    assert_status(ran, 1);
    assert_string_equal(entry(ran, 0, "cut_short"), "[\"baseline\"]");
    assert_string_equal(entry(ran, 0, "lost"), NOTHING);

    scratch_write("bad.txt", "S\t.G\n####\n");
    ran = check("shelf.txt bad.txt --write-baseline base" LOWER);
    assert_status(ran, 2);
    assert_contains(ran.err, "the baseline was not written");
    assert_string_equal(scratch_read("base"), before);
}

TEST(both_options_at_once_take_in_gains_and_never_losses)
{
    record_shelf();
    const char *before = scratch_read("base");
    assert_status(check("shelf.txt --baseline base --write-baseline ./base" LOWER), 1);
    assert_string_equal(scratch_read("base"), before);
    assert_status(check("shelf.txt --baseline base --write-baseline base --set jump.speed=650"), 0);
    assert_status(check("shelf.txt --baseline base"), 1);
}

TEST(a_sweep_says_where_something_is_lost)
{
    record_shelf();
    Ran ran = check("shelf.txt --baseline base --sweep jump.speed=300:400:2");
    assert_status(ran, 1);
    assert_contains(ran.out, "Nothing is lost at 400.");
    assert_status(check("shelf.txt --write-baseline base --sweep jump.speed=300:400:2"), 2);
}

TEST(only_a_baseline_is_written_over)
{
    scratch_write("shelf.txt", SHELF);
    Ran ran = check("shelf.txt --write-baseline shelf.txt");
    assert_status(ran, 2);
    assert_contains(ran.err, "shelf.txt:1: this is not a baseline");
    assert_string_equal(scratch_read("shelf.txt"), SHELF);
    assert_status(check("shelf.txt --baseline missing"), 2);
    scratch_write("empty", "");
    assert_status(check("shelf.txt --baseline empty"), 2);
    assert_status(check("shelf.txt --write-baseline empty"), 0);
}

TEST(the_action_takes_a_baseline)
{
    record_shelf();
    Ran ran =
        shell("LEVELS=shelf.txt CONFIG=t.ini BASELINE=base OPTIONS='" LOWER "' MAX_SECONDS=600 "
              "'" HANGTIME_SOURCE "/.github/actions/check/check' '" HANGTIME_PROGRAM "'");
    assert_status(ran, 1);
    assert_contains(ran.out, "::Lost: 1 ledge");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_file_is_the_same_however_the_levels_are_named),
        scratch_test(writing_some_levels_keeps_the_others),
        scratch_test(a_renamed_level_keeps_its_record),
        scratch_test(a_level_that_is_renamed_and_broken_at_once_fails),
        scratch_test(a_search_that_is_cut_short_is_neither_written_nor_passed),
        scratch_test(both_options_at_once_take_in_gains_and_never_losses),
        scratch_test(a_sweep_says_where_something_is_lost),
        scratch_test(only_a_baseline_is_written_over),
        scratch_test(the_action_takes_a_baseline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
