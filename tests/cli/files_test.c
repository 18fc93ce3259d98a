// What the program does when files misbehave: odd names, a size limit, and a kill in mid-write.
#include "escape.h"
#include "file_out.h"
#include "program.h"
#include "system.h"

#include <jansson.h>
#include <signal.h>

static const struct {
    const char *raw, *shown, *in_json;
} NAMES[] = {
#ifndef _WIN32 // where a name is Unicode, and has no ASCII control characters
    {"caf\xE9", "caf\\xE9", "caf\\xE9"},
    {"two\nlines\r", "two\\x0Alines\\x0D", "two\nlines\r"},
    {"\033[31mred", "\\x1B[31mred", "\033[31mred"},
    {"far\xF4\x90\x80\x80", "far\\xF4\\x90\\x80\\x80", "far\\xF4\\x90\\x80\\x80"},
#endif
    {"csi\xC2\x9B", "csi\\xC2\\x9B", "csi\xC2\x9B"},
    {"no\xEF\xBF\xBF", "no\\xEF\\xBF\\xBF", "no\xEF\xBF\xBF"},
    {" 100%41 \xC3\xA9#", " 100%41 \xC3\xA9#", " 100%41 \xC3\xA9#"},
};

static const char *named(const char *stem, const char *ending)
{
    return scratch_keep(text_format("%s%s", stem, ending));
}

TEST(a_level_of_any_name_is_checked_saved_and_replayed)
{
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *level = named(NAMES[i].raw, ".tmx");
        const char *shown = named(NAMES[i].shown, ".tmx");
        scratch_write_map(level, "@.G\n###\n");
        Ran ran = hangtime("check '%s' --save . --map . --json", level);
        assert_status(ran, 0);
        json_t *root = json_loads(ran.out, 0, NULL);
        const char *name = NULL;
        assert_int_equal(json_unpack(root, "{s:[{s:s}]}", "levels", "level", &name), 0);
        assert_string_equal(name, named(NAMES[i].in_json, ".tmx"));
        json_decref(root);

        assert_contains(scratch_read(named(NAMES[i].raw, ".svg")), shown);
        assert_contains(hangtime("check '%s'", level).out, shown);
        assert_contains(hangtime("check 'no/%s'", level).err, shown);
        ran = hangtime("replay --headless '%s.replay'", NAMES[i].raw);
        assert_status(ran, 0);
        assert_contains(ran.out, named(NAMES[i].shown, ".replay: verified"));
        assert_contains(ran.out, shown);
    }
}

TEST(a_tuning_of_any_name_is_shown_as_text)
{
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *path = named(NAMES[i].raw, ".ini");
        scratch_write(path, "[jump]\nspeed = 300\n");
        scratch_write(named("user/hangtime/presets/", path), "");
        assert_contains(hangtime("config --config '%s'", path).out, NAMES[i].shown);
        assert_contains(hangtime("measure --config '%s'", path).out, NAMES[i].shown);
        assert_contains(hangtime("measure --compare '%s' --plot a.svg", path).out, NAMES[i].shown);
        assert_contains(scratch_read("a.svg"), NAMES[i].shown);
        assert_contains(hangtime("list").out, NAMES[i].shown);
    }
}

TEST(any_bytes_escape_to_valid_text_and_survive_percent_encoding)
{
    Dice dice = {12};
    for (int round = 0; round < 2000; round++) {
        char bytes[8] = "";
        for (int i = 0; i < COUNT_OF(bytes) - 1; i++) {
            bytes[i] = (char)(1 + dice_below(&dice, 255));
        }
        const char *line = scratch_keep(escape_to_line(bytes));
        json_t *string = json_string(line);
        assert_non_null(string);
        json_decref(string);
        assert_null(strpbrk(line, "\n\r\033"));
        assert_string_equal(scratch_keep(percent_decode(scratch_keep(percent_encode(bytes)))),
                            bytes);
    }
}

static int temporary_count(const char *folder)
{
    Names names = path_list(folder, ".tmp");
    int count = names.count;
    names_free(&names);
    return count;
}

TEST(a_limit_on_file_size_is_reported_and_the_old_file_stays)
{
    skip_on_windows("it has no limit on file size");
    scratch_write("a.svg", "old");
    Ran ran = shell("ulimit -f 1; '" HANGTIME_PROGRAM "' measure --plot a.svg >/dev/null");
    assert_status(ran, 2);
    assert_contains(ran.err, "a.svg: cannot write: File too large");
    assert_string_equal(scratch_read("a.svg"), "old");
    assert_int_equal(temporary_count("."), 0);
}

static const char *this_program;

// What this program does when it is given a path.
static int write_half_and_die(const char *path)
{
    FileOut out;
    if (file_out_open(&out, path, &(Problems){0})) {
        fputs("half", out.stream);
        fflush(out.stream);
    }
    return raise(SIGTERM);
}

static void be_killed_while_writing(const char *path)
{
    scratch_write(path, "old");
    assert_int_not_equal(shell(HOST_RUNNER "'%s' '%s'", this_program, path).status, 0);
    assert_string_equal(scratch_read(path), "old");
}

TEST(what_a_kill_leaves_is_cleared_by_the_next_write_of_that_file)
{
    be_killed_while_writing("a.svg");
    be_killed_while_writing("another.svg");
    const char *in_use = scratch_keep(text_format("a.svg.%ld.tmp", system_process_id()));
    scratch_write(in_use, "");
    assert_int_equal(temporary_count("."), 3);
    assert_status(hangtime("measure --plot a.svg"), 0);
    assert_int_equal(temporary_count("."), 2);
    assert_true(path_exists(in_use));
}

TEST(starting_the_game_clears_what_a_kill_left_in_the_users_folder)
{
    be_killed_while_writing("user/hangtime/progress.ini");
    be_killed_while_writing("user/hangtime/ghosts/a.replay");
    be_killed_while_writing("user/hangtime/presets/a.ini");
    scratch_write("user/hangtime/notes.tmp", "");
    assert_status(hangtime("play gone.tmx"), 2);
    assert_int_equal(temporary_count("user/hangtime"), 1);
    assert_int_equal(temporary_count("user/hangtime/ghosts"), 0);
    assert_int_equal(temporary_count("user/hangtime/presets"), 0);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        return write_half_and_die(argv[1]);
    }
    this_program = system_executable_path();
    const struct CMUnitTest tests[] = {
        scratch_test(a_level_of_any_name_is_checked_saved_and_replayed),
        scratch_test(a_tuning_of_any_name_is_shown_as_text),
        scratch_test(any_bytes_escape_to_valid_text_and_survive_percent_encoding),
        scratch_test(a_limit_on_file_size_is_reported_and_the_old_file_stays),
        scratch_test(what_a_kill_leaves_is_cleared_by_the_next_write_of_that_file),
        scratch_test(starting_the_game_clears_what_a_kill_left_in_the_users_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
