// docs/jump.md quotes the code and a trace, and both must still be true.
#include "program.h"

#define PAGE HANGTIME_SOURCE "/docs/jump.md"

TEST(every_line_of_code_on_the_page_is_in_the_source)
{
    Ran ran = shell("sed -n '/^```c/,/^```$/{/```/!p}' '" PAGE "' | while read -r line; do "
                    "grep -rqF -- \"$line\" '" HANGTIME_SOURCE "/src' && echo found || "
                    "echo \"$line\" >&2; done");
    assert_contains(ran.out, "found");
    assert_string_equal(ran.err, "");
}

TEST(the_table_on_the_page_is_the_real_trace)
{
    scratch_write("jump.txt", "30 right\n120 right jump\n");
    int count = 0;
    const Row *rows = trace_rows(hangtime("simulate --input jump.txt --config '" HANGTIME_SOURCE
                                          "/tests/fixtures/v1/tuning.ini'")
                                     .out,
                                 &count);
    const int ticks[] = {1, 2, 33, 44, 81};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        const Row *row = &rows[30 + ticks[i]];
        assert_contains(scratch_read(PAGE), scratch_keep(text_format("| %d | %.2f | %.2f |",
                                                                     ticks[i], row->y, row->vy)));
    }
    assert_string_equal(rows[30 + 82].events, "land");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_line_of_code_on_the_page_is_in_the_source),
        scratch_test(the_table_on_the_page_is_the_real_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
