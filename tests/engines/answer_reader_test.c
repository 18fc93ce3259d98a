// What a game may print, with no process.
#include "protocol/answer_reader.h"

#include "protocol/game_output.h"
#include "protocol/request_writer.h"
#include "scratch.h"

#define PLAIN                                                                                      \
    "\"version\": 1, \"buttons\": [\"left\", \"a\\\"b\"], \"tick_rate\": 60, \"tile_size\": 16"
#define STANDING "\"x\": 1, \"y\": 2, \"state\": \"ground\""

static Fault fault;

static BufferedLine object_of(const char *fields)
{
    const char *text = scratch_keep(text_format("{%s}", fields));
    return (BufferedLine){text, strlen(text)};
}

static GameInfo info_of(const char *fields)
{
    GameInfo info;
    if (answer_read_first(object_of(fields), &info, &fault) != ANSWER_READ) {
        fail_msg("%s", fault.text);
    }
    return info;
}

static const char *fault_of_first(const char *fields)
{
    GameInfo info;
    assert_int_equal(answer_read_first(object_of(fields), &info, &fault), ANSWER_NONSENSE);
    game_info_free(&info);
    return fault.text;
}

static AnswerOutcome read_report(const char *fields, TickReport *report)
{
    GameInfo info = info_of(PLAIN ", \"coins\": {\"a\": [0, 0], \"b\": [0, 0], \"7\": [0, 0]}");
    HashSet coins = coin_index_new(&info);
    AnswerOutcome outcome = answer_read_report(object_of(fields), &coins, report, &fault);
    coin_index_free(&coins);
    game_info_free(&info);
    return outcome;
}

static TickReport report_of(const char *fields)
{
    TickReport report;
    assert_int_equal(read_report(fields, &report), ANSWER_READ);
    return report;
}

static const char *fault_of_report(const char *fields)
{
    assert_int_equal(read_report(fields, &(TickReport){0}), ANSWER_NONSENSE);
    return fault.text;
}

TEST(a_first_line_is_read_whole)
{
    GameInfo info = info_of(
        PLAIN ", \"can_save\": true, \"state_size\": 100.0, \"goal\": [3, 4.5], \"size\": [10, 14],"
              "\"keys\": {\"g\": 9, \"n\": {\"value\": 2, \"whole\": true, \"file\": \"p.gd\", "
              "\"line\": 5}}, \"coins\": {\"z\": [1, 2], \"a\": [3, 4]}, \"assumed\": [\"a\\nb\"], "
              "\"shapes\": [{\"kind\": \"hazard\", \"points\": [0, 1, 2, 3]}], \"new\": {}");
    assert_true(info.can_save && info.has_goal_point && info.state_size == 100);
    assert_near(info.goal_point.y, 4.5, 0);
    assert_near(info.player_size.y, 14, 0);
    assert_true(!info.keys[0].whole && info.keys[1].whole && info.keys[1].line == 5);
    assert_string_equal(info.keys[1].file, "p.gd");
    assert_string_equal(info.coins[0].name, "z");
    assert_string_equal(info.assumed.items[0], "a\\x0Ab");
    assert_true(info.shapes[0].kind == SHAPE_HAZARD && info.shapes[0].count == 2);
    game_info_free(&info);

    info = info_of(PLAIN ", \"goal\": \"none\", \"keys\": [], \"coins\": null, \"can_save\": null");
    assert_true(info.goal == GOAL_NONE && !info.can_save && info.key_count == 0);
    game_info_free(&info);
}

TEST(a_wrong_first_line_is_refused_with_its_cause)
{
    static const char *const CASES[][3] = {
        {"\"version\": 1", "\"version\": 2", "speaks only 1"},
        {"\"tick_rate\": 60", "\"tick_rate\": 0", "tick_rate is 0, but must be from 1 to 10000"},
        {"\"tile_size\"", "\"tiles\"", "it has no \"tile_size\""},
        {"\"left\"", "3", "\"buttons\" must be a list of strings"},
        {"\"left\"", "\"up\", \"up\"", "two buttons are named 'up'"},
        {"\"left\"", "\"\\u001b[2J\"", "no control characters"},
        {"16", "16, \"coins\": {\"a\": [0, 0], \"a\": [1, 1]}", "duplicate object key"},
        {"16", "16, \"coins\": {\"a\": [0, 1e10]}", "a coin is at 0, 1e+10"},
        {"16", "16, \"coins\": {\"a\": [0]}", "the coin 'a' must be [x, y]"},
        {"16", "16, \"keys\": {\"g\": \"9\"}", "the key 'g' must be a number"},
        {"16", "16, \"keys\": {\"g\": {\"value\": 0.5, \"whole\": true}}", "said to be whole"},
        {"16", "16, \"goal\": \"all:coin\"", "it has no coins"},
        {"16", "16, \"goal\": \"flag\"", "\"goal\" must be [x, y]"},
        {"16", "16, \"can_save\": 1", "must be true or false"},
        {"16", "16, \"shapes\": [{\"kind\": \"solid\", \"points\": [0, 1, 2, 3, 4]}]",
         "\"points\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(fault_of_first(scratch_replaced(PLAIN, CASES[i][0], CASES[i][1])),
                        CASES[i][2]);
    }
}

static const char *with_keys(int count)
{
    char *fields = heap_string(PLAIN ", \"keys\": {\"first\": 0");
    for (int i = 1; i < count; i++) {
        text_append(&fields, ", \"k%d\": 0", i);
    }
    text_append(&fields, "}");
    return scratch_keep(fields);
}

TEST(a_count_is_taken_up_to_its_limit)
{
    GameInfo info = info_of(with_keys(256));
    assert_int_equal(info.key_count, 256);
    game_info_free(&info);
    assert_contains(fault_of_first(with_keys(257)), "it has 257 keys, and the limit is 256");
}

TEST(a_report_has_a_place_a_state_and_coins_by_name)
{
    TickReport report =
        report_of("\"x\": -0.0, \"y\": 2.5e1, \"state\": \"won\", \"got\": [\"b\", 7], \"hp\": 3");
    assert_true(report.feet.x == 0 && !signbit(report.feet.x) && report.feet.y == 25);
    assert_true(report.state == STATE_WON && report.got.words[0] == 6 && report.key == 0);
    assert_int_equal(report_of(STANDING ", \"key\": null, \"got\": {}").key, 0);
}

TEST(keys_differ_when_the_future_may)
{
    static const char *const EXTRAS[] = {"\"key\": \"a\"",   "\"key\": \"b\"",
                                         "\"key\": 1",       "\"key\": 9007199254740993",
                                         "\"key\": 0.5",     "\"key\": 9007199254740992",
                                         "\"key\": false",   "\"key\": 18446744073709551615",
                                         "\"got\": [\"x\"]", "\"got\": [\"x\", \"y\"]"};
    uint64_t keys[COUNT_OF(EXTRAS)];
    for (int i = 0; i < COUNT_OF(EXTRAS); i++) {
        keys[i] = report_of(scratch_keep(text_format(STANDING ", %s", EXTRAS[i]))).key;
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(keys[i], keys[j]);
        }
    }
    assert_int_equal(report_of(STANDING ", \"got\": [\"y\", \"x\"]").key, keys[COUNT_OF(keys) - 1]);
}

TEST(a_wrong_report_is_refused_with_its_cause)
{
    assert_contains(fault_of_report("\"x\": 1, \"state\": \"air\""), "it has no \"y\"");
    assert_contains(fault_of_report("\"x\": \"1\", \"y\": 2"), "\"x\" must be a number");
    assert_contains(fault_of_report("\"x\": 1e999, \"y\": 2"), "not a JSON object");
    assert_contains(fault_of_report("\"x\": 2e9, \"y\": 2"), "the player is at 2e+09, 2");
    assert_contains(fault_of_report("\"x\": 1, \"y\": 2, \"state\": \"up\""), "\"state\" must be");
    assert_contains(fault_of_report(STANDING ", \"got\": \"a\""), "\"got\" must be a list");
    assert_contains(fault_of_report(STANDING ", \"key\": [1]"), "\"key\" must be a string");
    assert_contains(fault_of_report(scratch_keep(text_format(STANDING "%1048576s", ""))),
                    "longer than 1 MiB");
}

TEST(answers_are_picked_out_however_the_output_is_cut_up)
{
    static const char PRINTED[] = "\xEF\xBB\xBFhangtime 1\r\n"
                                  "sent hangtime {}\n"
                                  "\x1B[0mhangtime 2\n"
                                  "\n"
                                  "hangtimes\n"
                                  "hangtime 3";
    for (size_t piece = 1; piece < sizeof PRINTED; piece++) {
        GameOutput output = {0};
        char *answers = NULL;
        for (size_t at = 0; at < strlen(PRINTED); at += piece) {
            game_output_add(&output,
                            &(ChildOutput){{PRINTED + at}, {strnlen(PRINTED + at, piece)}});
            for (BufferedLine json; game_output_next_answer(&output, &json);) {
                text_append(&answers, "<%.*s>", (int)json.length, json.text);
            }
        }
        assert_string_equal(scratch_keep(answers), "<1><2>");
        assert_true(output.has_answer_in_mid_line && game_output_has_unended_answer(&output));
        Names lines = game_output_last_lines(&output);
        assert_int_equal(lines.count, 3);
        assert_string_equal(lines.items[1], "hangtimes");
        names_free(&lines);
        game_output_free(&output);
    }
}

TEST(a_request_names_only_the_changed_keys_and_quotes_every_name)
{
    GameInfo info = info_of(PLAIN ", \"keys\": {\"a\": 1, \"\xC3\xA9\": 2, \"c\": 3}");
    RequestWriter writer = request_writer_new(&info);
    LineBuffer lines = {0};
    request_write(&writer, &(GameRequest){DO_RESET, .values = (double[]){1, 280, 0.1}}, &lines);
    request_write(&writer, &(GameRequest){DO_STEP, 3}, &lines);
    request_write(&writer, &(GameRequest){DO_LOAD, .slot = 7}, &lines);
    line_buffer_add(&lines, "", 1);
    assert_string_equal(lines.bytes,
                        "{\"do\": \"reset\", \"set\": {\"\\u00E9\": 280, \"c\": 0.1}}\n"
                        "{\"do\": \"step\", \"buttons\": [\"left\", \"a\\\"b\"]}\n"
                        "{\"do\": \"load\", \"slot\": 7}\n");
    line_buffer_free(&lines);
    request_writer_free(&writer);
    game_info_free(&info);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_first_line_is_read_whole),
        scratch_test(a_wrong_first_line_is_refused_with_its_cause),
        scratch_test(a_count_is_taken_up_to_its_limit),
        scratch_test(a_report_has_a_place_a_state_and_coins_by_name),
        scratch_test(keys_differ_when_the_future_may),
        scratch_test(a_wrong_report_is_refused_with_its_cause),
        scratch_test(answers_are_picked_out_however_the_output_is_cut_up),
        scratch_test(a_request_names_only_the_changed_keys_and_quotes_every_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
