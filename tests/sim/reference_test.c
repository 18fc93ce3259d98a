// The key reference in the manual is the tuning table.
#include "scratch.h"
#include "tuning_value.h"

#include <stdio.h>

TEST(the_manual_lists_exactly_the_keys_of_the_table)
{
    const char *expected = "| Key | Unit | Default | Range | Meaning |\n|---|---|---|---|---|\n";
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        expected = scratch_keep(text_format("%s| `%s` | %s | %s | %s | %s |\n", expected, key->name,
                                            key->unit, tuning_value_text(key, key->initial).text,
                                            tuning_value_range(key).text, key->help));
    }
    const char *table = strstr(scratch_read(HANGTIME_SOURCE "/docs/tuning.md"), "| Key | Unit |");
    if (!table || strcmp(table, expected) != 0) {
        printf("docs/tuning.md should end with:\n\n%s\n", expected);
        fail();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_manual_lists_exactly_the_keys_of_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
