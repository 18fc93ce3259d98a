// docs/jump.md quotes the code. Its figures come from assets/tuning.ini, which users may change, so
// .ci/run checks those, with scripts/test-jump-page.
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_line_of_code_on_the_page_is_in_the_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
