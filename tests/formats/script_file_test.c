#include "replay_file.h"
#include "rig.h"
#include "scratch.h"

static const char *load(Script *script, const char *text)
{
    Problems problems = {0};
    scratch_write("in.txt", text);
    Replay inputs;
    inputs_load(&inputs, "in.txt", &problems);
    *script = inputs.script;
    return scratch_messages(&problems);
}

TEST(a_script_as_people_type_it_gives_its_spans)
{
    Script script;
    assert_string_equal(
        load(&script, "\xEF\xBB\xBF# run\r\n  2 Right\r\n\r\n0 left\n3\tjump  RIGHT # hold\n1"),
        "");
    const Input expected[] = {RIGHT, RIGHT, RIGHT | JUMP, RIGHT | JUMP, RIGHT | JUMP, 0, 0};
    assert_int_equal(script_ticks(&script), 6);
    for (int tick = 0; tick < COUNT_OF(expected); tick++) {
        assert_int_equal(script_input(&script, tick), expected[tick]);
    }
    script_free(&script);
}

TEST(every_bad_span_is_reported)
{
    Script script;
    const char *messages = load(&script, "right 30\n5 jmup\n-1\n2.5\n9999999999\n");
    assert_contains(messages, "in.txt:1: expected a whole number of ticks");
    assert_contains(messages, "in.txt:2: unknown button 'jmup'");
    assert_contains(messages, "in.txt:3: expected");
    assert_contains(messages, "in.txt:4: expected");
    assert_contains(messages, "in.txt:5: the input is too long");
    script_free(&script);
}

TEST(a_script_cut_anywhere_keeps_its_start)
{
    Dice dice = {3};
    Input inputs[200];
    Script script = {0};
    for (int tick = 0; tick < COUNT_OF(inputs); tick++) {
        inputs[tick] = (Input)(1 + dice_below(&dice, 2));
        script_add(&script, inputs[tick], 1);
    }
    for (int length = COUNT_OF(inputs); length >= 0; length--) {
        script_cut(&script, length);
        for (int tick = 0; tick < COUNT_OF(inputs); tick++) {
            assert_int_equal(script_input(&script, tick), tick < length ? inputs[tick] : 0);
        }
    }
    script_free(&script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_script_as_people_type_it_gives_its_spans),
        scratch_test(every_bad_span_is_reported),
        scratch_test(a_script_cut_anywhere_keeps_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
