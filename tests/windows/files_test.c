// What only Windows does to paths and files.
#include "file_out.h"
#include "headless.h"
#include "system.h"
#include "windows/wide.h"

#include <errno.h>

#define NAME "Żółw 猫 🐈" // no code page holds all of this

static void check_path(char *path, const char *expected)
{
    assert_string_equal(scratch_keep(path), expected);
}

// As a careless program does: nobody else may open it meanwhile.
static HANDLE lock(const wchar_t *path)
{
    return CreateFileW(path, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
}

TEST(drives_shares_and_backslashes_are_parts_of_a_path)
{
    check_path(path_folder("C:\\a.tmx"), "C:\\");
    check_path(path_folder("C:/"), "C:/");
    check_path(path_folder("C:a.tmx"), "C:");
    check_path(path_folder("//host/share/a.tmx"), "//host/share/");
    check_path(path_folder("//host/share/"), "//host/share/");
    check_path(path_stem("C:\\maps.old\\a.tmx"), "a");
    check_path(path_beside("C:a.tmx", "b.tsx"), "C:b.tsx");
    check_path(path_beside("maps\\a.tmx", "..\\b.tsx"), "maps\\..\\b.tsx");
    check_path(path_beside("maps/a.tmx", "D:\\b.tsx"), "D:\\b.tsx");
    check_path(path_beside("maps/a.tmx", "\\\\host\\share\\b.tsx"), "\\\\host\\share\\b.tsx");
}

TEST(a_file_has_the_name_that_windows_shows)
{
    scratch_write(NAME "\\" NAME ".ini", "text");
    assert_int_not_equal(GetFileAttributesW(L"" NAME "\\" NAME ".ini"), INVALID_FILE_ATTRIBUTES);
    Names names = path_list(NAME, ".ini");
    assert_int_equal(names_find(&names, NAME), 0);
    names_free(&names);
    check_path(path_from("a.replay", NAME "\\" NAME ".INI"), NAME "/" NAME ".ini");
    assert_true(system_remove(NAME "/" NAME ".ini"));
    assert_null(system_open(NAME "/" NAME ".ini", "rb"));
    assert_int_equal(errno, ENOENT);
}

TEST(a_path_may_be_longer_than_260_characters)
{
    const char *path = scratch_keep(text_format("%0150d/%0150d/a.tmx", 1, 2));
    scratch_write_map(path, "@.G\n###\n");
    assert_status(hangtime("check %s", path), 0);
}

static void write_in_place(const char *path, const char *text, DWORD tenths_of_microseconds)
{
    FILE *file = system_open(path, "wb");
    fputs(text, file);
    fflush(file);
    SetFileTime(stream_handle(file), NULL, NULL, &(FILETIME){tenths_of_microseconds, 31000000});
    fclose(file);
}

TEST(a_save_of_the_same_size_in_the_same_second_changes_the_stamp)
{
    write_in_place("a.ini", "1", 0);
    uint64_t first = system_file_stamp("a.ini");
    assert_int_equal(system_file_stamp(".\\A.INI"), first);
    write_in_place("a.ini", "2", 10000);
    uint64_t second = system_file_stamp("a.ini");
    assert_int_not_equal(second, first);

    write_in_place("b.ini", "3", 10000); // another file, alike in size and time
    assert_true(system_rename("b.ini", "a.ini"));
    assert_int_not_equal(system_file_stamp("a.ini"), second);
}

TEST(an_editor_can_save_by_rename_while_the_game_reads)
{
    scratch_write("a.ini", "old");
    FILE *reading = system_open("a.ini", "rb");
    assert_true(MoveFileW(L"a.ini", L"a.ini~"));
    scratch_write("a.ini", "new");
    assert_int_equal(fgetc(reading), 'o');
    fclose(reading);
}

TEST(a_file_that_stays_locked_is_reported_and_left_whole)
{
    scratch_write("a.ini", "old");
    HANDLE locked = lock(L"a.ini");
    Problems problems = {0};
    FileOut out;
    assert_true(file_out_open(&out, "a.ini", &problems));
    assert_false(file_out_commit(&out, &problems));
    CloseHandle(locked);
    assert_contains(scratch_messages(&problems), "a.ini: cannot write");
    assert_string_equal(shell("ls; cat a.ini").out, "a.ini\nold");
}

TEST(a_locked_save_gives_a_warning_and_is_not_set_aside)
{
    scratch_write("user/hangtime/progress.ini",
                  scratch_read(HANGTIME_SOURCE "/tests/fixtures/v1/progress.ini"));
    HANDLE locked = lock(L"user/hangtime/progress.ini");
    const Game *game = headless_start("starter", "");
    CloseHandle(locked);
    assert_contains(game->toast.text, "progress.ini");
    assert_string_equal(shell("ls user/hangtime").out, "progress.ini\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(drives_shares_and_backslashes_are_parts_of_a_path),
        scratch_test(a_file_has_the_name_that_windows_shows),
        scratch_test(a_path_may_be_longer_than_260_characters),
        scratch_test(a_save_of_the_same_size_in_the_same_second_changes_the_stamp),
        scratch_test(an_editor_can_save_by_rename_while_the_game_reads),
        scratch_test(a_file_that_stays_locked_is_reported_and_left_whole),
        headless_test(a_locked_save_gives_a_warning_and_is_not_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
