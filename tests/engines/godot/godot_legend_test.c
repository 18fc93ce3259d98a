#include "godot/godot_legend.h"

#include "scratch.h"

static const char *lines_of_legend(const char *text)
{
    Problems problems = {0};
    json_t *lines = godot_legend_parse(text, "legend.ini", &problems);
    assert_string_equal(scratch_messages(&problems), "");
    const char *dumped = scratch_keep(json_dumps(lines, JSON_COMPACT));
    json_decref(lines);
    return dumped;
}

static const char *errors_of(const char *text)
{
    Problems problems = {0};
    assert_null(godot_legend_parse(text, "legend.ini", &problems));
    return scratch_messages(&problems);
}

TEST(selectors_and_actions_are_read)
{
    const char *lines = lines_of_legend("[legend]\n"
                                        "Coin = Class:Area2D + name:\"A;+B\"  # a comment\n"
                                        "goal = signal:Events.level_completed\n"
                                        "goal = scene_change\n"
                                        "[game]\n"
                                        "up = none\n"
                                        "buttons = dash, Crouch Low,\n");
    assert_contains(lines, "\"line\":2,\"selectors\":[{\"kind\":\"class\",\"text\":\"Area2D\"},"
                           "{\"kind\":\"name\",\"text\":\"A;+B\"}]");
    assert_contains(lines, "{\"kind\":\"signal\",\"text\":\"Events.level_completed\"}");
    assert_contains(lines, "{\"kind\":\"scene_change\"");
    assert_contains(lines, "\"line\":6,\"actions\":[]");
    assert_contains(lines, "\"actions\":[\"dash\",\"Crouch Low\"]");
}

TEST(each_mistake_has_its_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"[legend]\ncoim = name:A", "unknown word 'coim'; did you mean 'coin'?"},
        {"[legend]\nplayer = name:A", "player belongs under [game]"},
        {"[map]\ntile_size = 16", "the legend of a Godot scene has [legend] and [game]"},
        {"[legend]\ncoin = layer:A", "expected name:, class:, group: or scene:, not 'layer:A'"},
        {"[legend]\ncoin = all:coin", "expected name:"},
        {"[legend]\ncoin = name:", "name: takes something to look for"},
        {"[legend]\ncoin =", "coin has nothing after its ="},
        {"[legend]\ncoin = name:\"A", "a double quote is not closed"},
        {"[legend]\ngoal = all:gem", "all: takes only coin"},
        {"[legend]\ngoal = signal:won", "signal: takes an autoload or a node, a dot"},
        {"[legend]\ngoal = name:A + all:coin", "'all:coin' cannot be joined with +"},
        {"[game]\njump = a, b", "jump takes one action"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_contains(errors_of(CASES[i][0]),
                        scratch_keep(text_format("legend.ini:2: %s", CASES[i][1])));
    }
    assert_contains(errors_of("[game]\nleft = a\nleft = b"),
                    ":3: left was already given on line 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(selectors_and_actions_are_read),
        scratch_test(each_mistake_has_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
