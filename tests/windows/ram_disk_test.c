// Drives that Windows' mount manager does not know, such as many RAM disks and virtual drives.
#include "scratch.h"
#include "system.h"
#include "windows/wide.h"

#include "level_file.h"

static DWORD WINAPI refuse(HANDLE file, LPWSTR path, DWORD room, DWORD flags)
{
    (void)file;
    (void)flags;
    SecureZeroMemory(path, room);
    SetLastError(ERROR_INVALID_FUNCTION);
    return 0;
}

// The linker takes this in the place of the import, so every drive here is such a one.
DWORD(WINAPI *final_path)
(HANDLE, LPWSTR, DWORD, DWORD) __asm__("__imp_GetFinalPathNameByHandleW") = refuse;

static const char *real_path(const char *path)
{
    char *real = system_real_path(path);
    assert_non_null(real);
    return scratch_keep(real);
}

TEST(a_file_has_one_real_path_however_it_is_spelt)
{
    scratch_write("Maps 猫/Hill.txt", "");
    const char *real = real_path("Maps 猫/Hill.txt");
    assert_string_equal(real, scratch_keep(text_format("%s/Maps 猫/Hill.txt", real_path("."))));
    assert_string_equal(real_path("maps 猫\\..\\MAPS 猫\\.\\hill.TXT"), real);
    assert_string_equal(real_path("maps 猫/"), scratch_keep(path_folder(real)));
    assert_string_equal(real_path("c:\\"), "C:/");
    assert_string_equal(scratch_keep(path_from("a.replay", real)), "Maps 猫/Hill.txt");
    assert_null(system_real_path("missing"));
    assert_null(system_real_path("NUL"));
}

TEST(a_long_path_has_one_too)
{
    const char *path = scratch_keep(text_format("%0150d/%0150d/a.txt", 1, 2));
    scratch_write(path, "");
    assert_true(text_ends_with(real_path(path), path));
}

TEST(the_assets_and_a_legend_from_above_are_found)
{
    scratch_write("hangtime-legend.ini", "coin = char:c\n");
    scratch_write("world/one/a.txt", "S c G\n#####\n");
    SetEnvironmentVariableW(L"HANGTIME_ASSETS", L"" HANGTIME_SOURCE "/assets");
    Folders folders;
    LevelFile file;
    Problems problems = {0};
    assert_true(folders_find(&folders, &problems));
    assert_true(path_is_file(scratch_keep(folders_asset(&folders, "tuning.ini"))));
    assert_true(level_file_load(&file, "world/one/a.txt", &folders, &problems));
    assert_string_equal(scratch_messages(&problems), "");
    assert_int_equal(file.level.sets[BOXES_COIN].count, 1);
    level_file_free(&file);
    folders_free(&folders);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_has_one_real_path_however_it_is_spelt),
        scratch_test(a_long_path_has_one_too),
        scratch_test(the_assets_and_a_legend_from_above_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
