// What the options that write a file will replace, and what they will not.
#include "program.h"

#define ROWS "S  G\n####\n"

static void assert_spared(const char *command, const char *path, const char *cause)
{
    const char *before = scratch_read(path);
    Ran ran = hangtime("%s %s", command, path);
    assert_status(ran, 2);
    assert_contains(ran.err, cause);
    assert_string_equal(scratch_read(path), before);
}

TEST(no_option_writes_over_a_file_of_another_kind)
{
    static const char *const COMMANDS[] = {"render a.txt --out", "measure --plot",
                                           "play a.txt --record", "play a.txt --trace", "--trace"};
    static const char *const FILES[][2] = {{"b.txt", ROWS},
                                           {"b.json", "{\"tilewidth\": 16}"},
                                           {"layer.csv", "1,0,1\n"},
                                           {"inputs", "30 right\n"},
                                           {"b.xml", "<?xml version=\"1.0\"?>\n<map/>"}};
    scratch_write("a.txt", ROWS);
    for (int f = 0; f < COUNT_OF(FILES); f++) {
        scratch_write(FILES[f][0], FILES[f][1]);
        for (int c = 0; c < COUNT_OF(COMMANDS); c++) {
            assert_spared(COMMANDS[c], FILES[f][0], "will not write over this file, which is not");
        }
    }
    scratch_write("run.replay", "hangtime-replay 2\n");
    assert_spared("play --trace", "run.replay", "which is not a trace");
}

TEST(a_command_replaces_its_own_output_under_any_name_and_an_empty_file)
{
    scratch_write("a.txt", ROWS);
    scratch_write("picture", "");
    for (int run = 0; run < 2; run++) {
#ifdef HANGTIME_APP
        assert_status(hangtime("render a.txt --out picture"), 0);
#endif
        assert_status(hangtime("measure --plot arcs.txt"), 0);
        assert_status(hangtime("check a.txt --save . --map ."), 0);
    }
#ifdef HANGTIME_APP
    // The level is looked for only once the outputs have been allowed.
    assert_status(hangtime("simulate > trace.txt"), 0);
    scratch_write("run.txt", scratch_read("a.replay"));
    assert_contains(hangtime("play gone.tmx --trace trace.txt --record run.txt").err, "no such");
#endif
}

TEST(the_picture_of_a_check_spares_an_image_that_the_map_uses)
{
    scratch_write("a.svg", "<svg/>");
    scratch_write("a.tmx", "<map width='4' height='2' tilewidth='16' tileheight='16'><imagelayer>"
                           "<image source='a.svg'/></imagelayer><objectgroup>"
                           "<object type='spawn' x='8' y='16'/><object type='goal' x='8' y='32'/>"
                           "</objectgroup></map>");
    assert_contains(hangtime("check a.tmx --map .").err, "a.svg: the map uses this image");
    assert_string_equal(scratch_read("a.svg"), "<svg/>");
}

TEST(a_draft_and_a_tuning_are_written_once_and_never_over_a_file)
{
    static const char *const COMMANDS[][2] = {{"inspect a.txt --draft", "hangtime-legend.ini"},
                                              {"config --set jump.air_jumps=1", "mine.ini"}};
    scratch_write("a.txt", ROWS);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *writing = scratch_keep(text_format("%s --out", COMMANDS[i][0]));
        const char *path = COMMANDS[i][1];
        assert_status(hangtime("%s %s", writing, path), 0);
        assert_string_equal(scratch_read(path), hangtime("%s", COMMANDS[i][0]).out);
        scratch_write(path, "# edited\n");
        assert_spared(writing, path, "--out will not write over a file");
    }
    assert_contains(hangtime("inspect a.txt --out new.ini").err, "needs --draft");
    assert_status(hangtime("inspect gone.txt --draft --out new.ini"), 2);
    assert_false(path_exists("new.ini"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_option_writes_over_a_file_of_another_kind),
        scratch_test(a_command_replaces_its_own_output_under_any_name_and_an_empty_file),
        scratch_test(the_picture_of_a_check_spares_an_image_that_the_map_uses),
        scratch_test(a_draft_and_a_tuning_are_written_once_and_never_over_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
