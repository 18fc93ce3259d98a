// The children here are this same program, with a first argument that says what each is to do.
#include "child_process.h"

#include "path.h"
#include "program.h"
#include "system.h"

#include <errno.h>
#include <unistd.h>

static char *self;

static ChildProcess *start_self(const char *role)
{
    return child_start(&(Program){{(char *[]){self, (char *)role}, 2}});
}

// Until the child has printed a whole line, or with `to_end` until it ends. For the caller to free.
static char *read_output(ChildProcess *child, bool to_end)
{
    char *text = heap_string("");
    ChildOutput more;
    while ((to_end || !strchr(text, '\n')) && child_read(child, 1000, false, &more)) {
        text_append(&text, "%.*s", (int)more.size[CHILD_STDOUT], more.bytes[CHILD_STDOUT]);
    }
    return text;
}

static long read_process_id(ChildProcess *child)
{
    char *line = read_output(child, false);
    long id = strtol(line, NULL, 10);
    free(line);
    return id;
}

static int play_role(const Names *arguments)
{
    const char *role = arguments->items[1];
    if (text_same(role, "echo")) {
        for (int i = 2; i < arguments->count; i++) {
            printf("<%s>", arguments->items[i]);
        }
        printf("%s %s", system_path_variable("HOME"), path_file_name(system_real_path(".")));
        return 7;
    }
    if (text_same(role, "read")) {
        return getchar() == EOF ? 0 : 1;
    }
    long id =
        text_same(role, "parent") ? read_process_id(start_self("sleep")) : system_process_id();
#ifndef _WIN32
    if (text_same(role, "daemon") && fork() == 0) {
        setsid();
        id = system_process_id();
    } else if (text_same(role, "daemon")) {
        pause();
    }
#endif
    printf("%ld\n", id);
    fflush(stdout);
    system_sleep_ms(600 * 1000);
    return 0;
}

// The test's own time limit stops this if the process stays.
static void wait_until_gone(long id)
{
    while (system_process_exists(id)) {
        system_sleep_ms(5);
    }
}

TEST(arguments_the_environment_and_the_folder_arrive_as_they_were_given)
{
    scratch_write("été 猫/file", "");
    char *arguments[] = {self, "echo", "", "a b", "\"q\" $HOME; %PATH% & `x`", "猫🐈"};
    ChildProcess *child = child_start(
        &(Program){{arguments, COUNT_OF(arguments)}, {(char *[]){"HOME=chez Zoë"}, 1}, "été 猫"});
    assert_string_equal(scratch_keep(read_output(child, true)),
                        "<><a b><\"q\" $HOME; %PATH% & `x`><猫🐈>chez Zoë été 猫");
    assert_int_equal(child_end(child).status, 7);
    child_stop(child);
}

TEST(backslashes_arrive_too)
{
    char *arguments[] = {self, "echo", "a\\b", "a b\\", "\\\"", "\\\\ \\\\"};
    ChildProcess *child = child_start(&(Program){{arguments, COUNT_OF(arguments)}});
    char *expected = heap_string("<a\\b><a b\\><\\\"><\\\\ \\\\>");
#ifdef _WIN32 // where system_start turns them all
    for (char *slash; (slash = strchr(expected, '\\'));) {
        *slash = '/';
    }
#endif
    assert_contains(scratch_keep(read_output(child, true)), scratch_keep(expected));
    child_stop(child);
}

TEST(a_missing_program_does_not_start)
{
    assert_null(child_start(&(Program){{(char *[]){"no-such-program"}, 1}}));
    assert_int_equal(errno, ENOENT);
}

TEST(a_later_child_does_not_hold_an_earlier_ones_input_open)
{
    ChildProcess *first = start_self("read");
    ChildProcess *second = start_self("sleep");
    child_close_input(first);
    free(read_output(first, true));
    assert_int_equal(child_end(first).status, 0);
    child_stop(first);
    child_stop(second);
}

TEST(writing_to_a_child_that_has_ended_does_not_end_us)
{
    ChildProcess *child = start_self("echo");
    free(read_output(child, true));
    child_write(child, "late\n", 5);
    assert_int_equal(child_end(child).status, 7);
    child_stop(child);
}

TEST(a_grandchild_ends_with_the_child)
{
    ChildProcess *child = start_self("parent");
    long grandchild = read_process_id(child);
    assert_true(grandchild > 0 && system_process_exists(grandchild));
    child_stop(child);
    wait_until_gone(grandchild);
}

#ifdef __linux__
TEST(so_does_one_that_has_left_its_session)
{
    ChildProcess *child = start_self("daemon");
    long daemon = read_process_id(child);
    assert_true(daemon > 0 && system_process_exists(daemon));
    child_stop(child);
    assert_false(system_process_exists(daemon));
}

// The shell starts the parent, so that no supervisor of ours is there to clear up after it.
TEST(a_child_ends_when_we_are_killed)
{
    Ran ran =
        shell("mkfifo id; '%s' parent >id & read -r child <id; kill -KILL $!; echo $child", self);
    assert_true(strtol(ran.out, NULL, 10) > 0);
    wait_until_gone(strtol(ran.out, NULL, 10));
}
#endif

int main(int argc, char **argv)
{
    static Names arguments;
    arguments = system_start(argc, argv);
    self = system_executable_path();
    if (arguments.count > 1) {
        int status = play_role(&arguments);
        fflush(stdout);
        _Exit(status);
    }
    const struct CMUnitTest tests[] = {
        scratch_test(arguments_the_environment_and_the_folder_arrive_as_they_were_given),
        scratch_test(backslashes_arrive_too),
        scratch_test(a_missing_program_does_not_start),
        scratch_test(a_later_child_does_not_hold_an_earlier_ones_input_open),
        scratch_test(writing_to_a_child_that_has_ended_does_not_end_us),
        scratch_test(a_grandchild_ends_with_the_child),
#ifdef __linux__
        scratch_test(so_does_one_that_has_left_its_session),
        scratch_test(a_child_ends_when_we_are_killed),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
