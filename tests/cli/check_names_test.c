// What `check` calls the routes and pictures that it saves.
#include "check_entry.h"

static void write_namesakes(void)
{
    scratch_write("t.ini", "");
    scratch_write("hill/level.txt", "S..G\n####\n");
    scratch_write("cave/level.txt", "G......S\n########\n");
}

static Ran check(const char *arguments)
{
    Ran ran = hangtime("check --config t.ini --json %s", arguments);
    assert_status(ran, 0);
    return ran;
}

static const char *files_in(const char *folder)
{
    return shell("LC_ALL=C ls %s | tr '\\n' ' '", folder).out;
}

// The level finds its route under this name, and so needs no search.
static void check_has_route(const char *level, const char *stem)
{
    Ran ran = check(scratch_keep(text_format("%s --save out", level)));
    assert_string_equal(entry(ran, 0, "replay"),
                        scratch_keep(text_format("\"out/%s.replay\"", stem)));
    assert_string_equal(entry(ran, 0, "nodes"), "0");
}

TEST(namesakes_are_named_by_their_paths_in_any_order_and_later_alone)
{
    write_namesakes();
    check("hill/level.txt cave/level.txt --save out --map out");
    check("cave/level.txt hill/level.txt --save reversed --map reversed");
    assert_status(shell("diff -r out reversed"), 0);
    check_has_route("cave/level.txt", "cave-level.txt");
    check_has_route("./cave/../hill/level.txt", "hill-level.txt");
    assert_string_equal(files_in("out"), "cave-level.txt.replay cave-level.txt.svg "
                                         "hill-level.txt.replay hill-level.txt.svg ");
}

TEST(a_level_never_takes_the_route_of_one_that_was_checked_before)
{
    write_namesakes();
    check("hill/level.txt --save out");
    check("cave/level.txt --save out");
    check("cave/level.txt hill/level.txt --save out");
    check_has_route("hill/level.txt", "level");
    check_has_route("cave/level.txt", "cave-level.txt");
}

TEST(nor_its_picture_with_or_without_a_sweep)
{
    write_namesakes();
    for (int round = 0; round < 2; round++) {
        check("hill/level.txt --map out");
        check("cave/level.txt --map out");
        check("hill/level.txt --map swept --sweep run.speed=99:99:1");
        check("cave/level.txt --map swept --sweep run.speed=99:99:1");
    }
    assert_string_equal(files_in("out"), "cave-level.txt.svg level.svg ");
    assert_string_equal(files_in("swept"), "cave-level.txt@99.svg level@99.svg ");
}

TEST(namesakes_may_differ_only_in_extension_in_case_or_far_up_or_not_at_all)
{
    write_namesakes();
    scratch_write_map("hill/level.tmx", "@.G\n###\n");
    scratch_write("old/hill/Level.txt", "S.G\n###\n");
    check("hill/level.txt hill/level.tmx old/hill/Level.txt hill/level.txt --save out");
    assert_string_equal(files_in("out"), "hill-level.tmx.replay hill-level.txt-2.replay "
                                         "hill-level.txt.replay old-hill-Level.txt.replay ");
    check_has_route("hill/level.txt", "hill-level.txt");
}

TEST(a_shipped_level_is_the_same_by_name_and_by_path)
{
    assert_status(hangtime("check starter --save out --map out"), 0);
    assert_status(
        hangtime("check '" HANGTIME_SOURCE "/assets/levels/starter.tmx' --save out --map out"), 0);
    assert_string_equal(files_in("out"), "starter.replay starter.svg ");
}

TEST(a_level_that_was_moved_keeps_its_route)
{
    write_namesakes();
    check("hill/level.txt --save out");
    shell("mv hill meadow");
    check_has_route("meadow/level.txt", "level");
    assert_status(hangtime("replay out/level.replay --headless"), 0);
}

TEST(a_recording_under_a_name_of_its_own_is_left_alone)
{
    write_namesakes();
    check("hill/level.txt --save out");
    shell("mv out/level.replay out/level-by-hand.replay");
    check("hill/level.txt --save out");
    assert_string_equal(files_in("out"), "level-by-hand.replay level.replay ");
}

TEST(numbered_routes_and_pictures_of_version_1_0_stay_in_use)
{
    shell("cp -r '" HANGTIME_SOURCE "/tests/fixtures/v2/namesakes/.' .; : >t.ini");
    check("hill/level.txt cave/level.txt --map maps");
    assert_string_equal(files_in("maps"), "level-2.svg level.svg ");
    assert_contains(scratch_read("maps/level-2.svg"), "../cave/level.txt");

    check_has_route("cave/level.txt", "level-2");
    check_has_route("hill/level.txt", "level");
    assert_string_equal(files_in("out"), "level-2.replay level.replay ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(namesakes_are_named_by_their_paths_in_any_order_and_later_alone),
        scratch_test(a_level_never_takes_the_route_of_one_that_was_checked_before),
        scratch_test(nor_its_picture_with_or_without_a_sweep),
        scratch_test(namesakes_may_differ_only_in_extension_in_case_or_far_up_or_not_at_all),
        scratch_test(a_shipped_level_is_the_same_by_name_and_by_path),
        scratch_test(a_level_that_was_moved_keeps_its_route),
        scratch_test(a_recording_under_a_name_of_its_own_is_left_alone),
        scratch_test(numbered_routes_and_pictures_of_version_1_0_stay_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
