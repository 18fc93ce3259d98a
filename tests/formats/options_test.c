#include "options.h"
#include "test.h"

TEST(rebinding_never_leaves_an_action_keyless_or_a_key_with_two_actions)
{
    Dice dice = {9};
    Options options = options_defaults();
    for (int i = 0; i < 2000; i++) {
        Binding action = (Binding)dice_below(&dice, BINDING_COUNT);
        int key = 4 + dice_below(&dice, 26);
        bindings_bind(options.keys, action, key);
        assert_int_equal(options.keys[action][0], key);

        int uses[MOST_KEY_CODE + 1] = {0};
        for (int each = 0; each < BINDING_COUNT; each++) {
            assert_int_not_equal(options.keys[each][0], 0);
            assert_int_equal(uses[options.keys[each][0]]++, 0);
            assert_true(options.keys[each][1] == 0 || uses[options.keys[each][1]]++ == 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rebinding_never_leaves_an_action_keyless_or_a_key_with_two_actions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
