#include "godot/stand_ins.h"

#include "scratch.h"

static const char *applied(const char *source)
{
    return scratch_keep(stand_ins_apply(source));
}

TEST(the_clock_and_randomness_are_replaced_in_place)
{
    assert_string_equal(applied("\trandomize()\r\n\tdice.randomize()\n\tt = Time.get_ticks_msec()"),
                        "\trandi()\r\n\tdice.randi()\n\tt = HangtimeStandIns.ticks_msec()");
    assert_string_equal(applied("self.get_tree().quit.call_deferred()"),
                        "HangtimeStandIns.quit.call_deferred()");
}

TEST(other_names_are_left_alone)
{
    static const char *const SOURCES[] = {"get_tree().quit_on_go_back = false",
                                          "_randomize()",
                                          "MyTime.get_ticks_msec()",
                                          "FileAccess.open_encrypted(path)",
                                          "owner.get_tree().quit()",
                                          "func randomize():\n\tpass\nfunc f():\n\trandomize()"};
    for (size_t i = 0; i < sizeof SOURCES / sizeof *SOURCES; i++) {
        assert_string_equal(applied(SOURCES[i]), SOURCES[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_clock_and_randomness_are_replaced_in_place),
        scratch_test(other_names_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
