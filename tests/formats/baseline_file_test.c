#include "baseline_file.h"
#include "scratch.h"

static const char SAMPLE[] =
    "hangtime-baseline 1\n"
    "# What can be reached in each level, by `hangtime check --write-baseline`.\n"
    "\n"
    "level caves/två gångar.txt\n"
    "verdict not_found\n"
    "start 0,3\n"
    "coin -2,1 unreached\n"
    "ledge -3,4 2,4 reached\n"
    "ledge 3,4 3,4 barely\n"
    "ledge 5,0 5,2 reached right\n"
    "\n"
    "shipped starter\n"
    "verdict no_goal\n"
    "\n"
    "end\n";

// The text as it would be written again, or else the error.
static const char *read_back(const char *text)
{
    scratch_write("b", text);
    Baseline baseline;
    Problems problems = {0};
    const char *result = baseline_load(&baseline, "b", &problems)
                             ? scratch_keep(baseline_text(&baseline))
                             : scratch_messages(&problems);
    baseline_free(&baseline);
    return result;
}

TEST(a_baseline_reads_back_as_it_was_written)
{
    assert_string_equal(read_back(SAMPLE), SAMPLE);
}

TEST(line_ends_and_a_byte_order_mark_make_no_difference)
{
    char *text = heap_string("\xEF\xBB\xBF");
    for (const char *at = SAMPLE; *at; at++) {
        text_append(&text, "%s%c", *at == '\n' ? " \r" : "", *at);
    }
    assert_string_equal(read_back(scratch_keep(text)), SAMPLE);
}

TEST(any_name_stays_on_its_line)
{
    static const char *const NAMES[] = {"a\nend", " a", "100%41", "\xFF.txt", "w.ldtk#One+"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        LevelRecord record = {heap_string(NAMES[i])};
        Baseline again;
        Problems problems = {0};
        assert_true(baseline_save(&(Baseline){&record, 1}, "b", &problems));
        assert_true(baseline_load(&again, "b", &problems));
        assert_string_equal(again.records[0].name, NAMES[i]);
        baseline_free(&again);
        record_free(&record);
    }
}

TEST(a_fault_is_named_with_its_line)
{
    static const char *const FAULTS[][3] = {
        {"baseline 1", "baseline 2", "b:1: a later release"},
        {"start", "<<<<<<< HEAD\nstart", "b:6: this is a merge conflict"},
        {"not_found", "maybe", "b:5: expected beatable, not_found or no_goal, not 'maybe'"},
        {"verdict not_found\n", "", "b:4: this level has no verdict"},
        {"-2,1", "-2;1", "b:7: expected a tile such as 12,7, not '-2;1'"},
        {"1 unreached", "1", "b:7: expected reached or unreached, not the end of the line"},
        {"2,4 reached", "2,5 reached", "b:8: this ledge must run from left to right"},
        {"2,4 reached", "3,4 reached", "b:9: this ledge overlaps the one on line 8"},
        {"2,4 reached", "99999999,4 reached", "b:8: one baseline can hold at most"},
        {"right", "sideways", "b:10: expected a direction"},
        {"end\n", "shipped starter\n", "b:15: this level is in the baseline already"},
        {"end\n", "", "the baseline is cut off"},
        {"end\n", "end\nlevel a\n", "b:16: expected nothing after"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_contains(read_back(scratch_replaced(SAMPLE, FAULTS[i][0], FAULTS[i][1])),
                        FAULTS[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_baseline_reads_back_as_it_was_written),
        scratch_test(line_ends_and_a_byte_order_mark_make_no_difference),
        scratch_test(any_name_stays_on_its_line),
        scratch_test(a_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
