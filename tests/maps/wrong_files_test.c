// Files that cannot be found as they are named, and files that are not maps.
#include "maps.h"

#include "program.h"

#define WRONG_CASE "its path has the wrong letter case, and the file is "
#define BACKSLASHES "its path has backslashes, which work only on Windows; write each as /"

static const char *with_tileset(const char *path)
{
    return refusal(scratch_keep(text_format(
        MAP("<tileset firstgid='1' source='%s'/>" LAYER("", "1,0,0,0,0,0,0,0")), path)));
}

static bool ignores_case(void)
{
    scratch_write("probe", "");
    return path_exists("PROBE");
}

TEST(a_path_with_backslashes_or_a_drive_is_explained)
{
    skip_on_windows("it opens such paths");
    scratch_write("Sets/a.tsx", "<tileset/>");
    assert_string_equal(with_tileset("Sets\\a.tsx"),
                        "my.tmx:2: the tileset Sets\\a.tsx cannot be found; " BACKSLASHES "\n");
    assert_contains(with_tileset("C:/game/a.tsx"), "its path starts with a drive of Windows");
    assert_contains(with_tileset("Sets/b.tsx"), "Sets/b.tsx is missing; put it there");
    assert_contains(load_text(MAP("<imagelayer><image source='art\\b.png'/></imagelayer>"), true),
                    "cannot be found, so its art is left out; " BACKSLASHES);
    assert_contains(refusal(MAP(OBJECTS("<object template='Sets\\b.tx'/>"))), BACKSLASHES);
}

TEST(a_path_in_the_wrong_case_is_explained_for_every_file_that_a_map_names)
{
    if (ignores_case()) {
        skip();
    }
    scratch_write("Parts/Any.file", "");
    assert_contains(with_tileset("parts/any.FILE"), WRONG_CASE "Parts/Any.file\n");
    assert_contains(with_tileset("parts\\Any.file"), "backslashes and the wrong letter case");
    assert_contains(refusal(MAP(OBJECTS("<object template='Parts/any.file'/>"))), WRONG_CASE);
    assert_contains(
        load_text(MAP("<imagelayer><image source='parts/Any.file'/></imagelayer>"), true),
        WRONG_CASE);

    write_json("my.ldtk",
               "{'levels':[{'pxWid':32,'pxHei':32,'externalRelPath':'parts/any.file'}]}");
    assert_contains(load_file("my.ldtk", false), WRONG_CASE);

    load(MAP(PROPERTIES(PROPERTY("tuning", "parts/any.file"))));
    assert_contains(hangtime("config my.tmx").err, "parts/any.file: cannot read: " WRONG_CASE);

    write_json("game.tiled-project", "{'objectTypesFile':'parts/any.file'}");
    assert_contains(load_file("my.tmx", true), WRONG_CASE);
}

TEST(a_file_of_another_kind_is_told_which_kinds_are_read)
{
    static const char *const FILES[][2] = {{"level.c", "#include <stdio.h>\n"},
                                           {"room.yy", "{\"layers\":[],}"},
                                           {"level.oel", "<level/>"},
                                           {"level.csv", "1,0,1\n"},
                                           {"empty", ""}};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        scratch_write(FILES[i][0], FILES[i][1]);
        assert_string_equal(load_file(FILES[i][0], false) + strlen(FILES[i][0]),
                            ": this kind of file is not read; a map's format is Tiled (.tmx, "
                            ".tmj or .json), LDtk (.ldtk) or text (.txt)\n");
    }
    scratch_write("level.tscn", "[gd_scene format=3]\n");
    assert_contains(load_file("level.tscn", false),
                    "a Godot scene, which only its own game can play");
}

TEST(a_tiled_map_of_any_name_is_read_and_its_damage_is_located)
{
    scratch_write("level.xml", MAP(""));
    load_file("level.xml", true);
    scratch_write("level.xml", MAP("<layer>"));
    assert_contains(load_file("level.xml", false), "level.xml:2: not valid XML");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        map_test(a_path_with_backslashes_or_a_drive_is_explained),
        map_test(a_path_in_the_wrong_case_is_explained_for_every_file_that_a_map_names),
        map_test(a_file_of_another_kind_is_told_which_kinds_are_read),
        map_test(a_tiled_map_of_any_name_is_read_and_its_damage_is_located),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
