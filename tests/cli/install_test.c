// The installed tree, after it has been moved to a path with a space and an accent.
#include "program.h"

#define MOVED "'mes jeux/été'"
#define LIBRARIES MOVED "/" HANGTIME_LIBDIR
#define EXAMPLES HANGTIME_SOURCE "/docs/example"

static void install(void)
{
    assert_status(shell("'" HANGTIME_CMAKE "' --install '" HANGTIME_BUILD
                        "' --prefix \"$PWD/first\" && "
                        "mkdir 'mes jeux' && mv first " MOVED),
                  0);
}

static void build_with_cmake(const char *example, const char *folder)
{
    assert_status(shell("'" HANGTIME_CMAKE "' -S '" EXAMPLES "/%s' -B %s -DCMAKE_PREFIX_PATH="
                        "\"$PWD\"/" MOVED " -DCMAKE_C_FLAGS='" HANGTIME_SANITIZERS "' && "
                        "'" HANGTIME_CMAKE "' --build %s",
                        example, folder, folder),
                  0);
}

// pkg-config escapes the space in the path, so its words must go through the shell again.
static void build_with_pkg_config(const char *source, const char *query)
{
    assert_status(shell("export PKG_CONFIG_PATH=\"$PWD\"/" LIBRARIES "/pkgconfig:$PKG_CONFIG_PATH; "
                        "flags=$(pkg-config --cflags --libs %s) && eval \"'" HANGTIME_CC
                        "' " HANGTIME_SANITIZERS " '%s' -o built $flags\"",
                        query, source),
                  0);
}

TEST(the_program_finds_its_own_assets_and_never_the_checkouts)
{
    install();
    assert_contains(shell(MOVED "/bin/hangtime config").out,
                    "mes jeux/été/share/hangtime/tuning.ini");
    assert_contains(shell("ln -s " MOVED "/bin/hangtime link && ./link list").out, "lessons/ball");
    assert_status(shell("test -f " MOVED "/share/man/man6/hangtime.6 && test ! -e " MOVED
                        "/share/hangtime/packaging"),
                  0);

    Ran ran = shell("rm -r " MOVED "/share/hangtime && ./link list");
    assert_status(ran, 2);
    assert_contains(ran.err, "cannot find the game's assets");
}

TEST(the_example_builds_against_the_installed_library_and_moves_as_the_game_does)
{
    install();
    build_with_cmake("", "hop");

    // It takes off at x = 121, and is 0.6 s in the air at 150 px/s.
    scratch_write("t.ini", "[jump]\nspeed=450\n");
    assert_string_equal(shell("hop/hop t.ini").out, "landed at x = 211.0\nreached the goal\n");
    scratch_write("t.ini", "[jump]\nspeed=100\n");
    assert_string_equal(shell("hop/hop t.ini").out, "did not make it\n");
    scratch_write("t.ini", "[jump]\nsped=100\n");
    assert_contains(shell("hop/hop t.ini").err, "t.ini:2: unknown key");
}

TEST(the_library_shows_only_prefixed_names_and_needs_no_sdl)
{
    install();
    const char *names = shell("nm -D --defined-only $(find . -name 'libhangtime-sim.so' -exec cp "
                              "{} lib.so \\; -printf lib.so)")
                            .out;
    assert_contains(names, " hangtime_world_step");
    assert_string_equal(shell("nm -D --defined-only lib.so | grep -v -e ' hangtime_' -e ' _'").out,
                        "");
    assert_null(strstr(shell("ldd lib.so").out, "SDL"));
}

// A game very likely has a world_step of its own. Each must call its own.
TEST(the_static_library_links_through_pkg_config_beside_a_games_own_names)
{
    install();
    assert_contains(shell("nm -g --defined-only " LIBRARIES "/libhangtime-sim.a").out,
                    " hangtime_check");
    assert_string_equal(shell("nm -g --defined-only " LIBRARIES
                              "/libhangtime-sim.a | grep ' ' | grep -v ' hangtime_'")
                            .out,
                        "");

    scratch_write("a.txt", "S.G\n###\n");
    scratch_write("game.c", "#include <hangtime/sim.h>\n"
                            "int world_step(void) { return 3; }\n"
                            "int level_new(void) { return 4; }\n"
                            "int main(void) {\n"
                            "    HangtimeLevel *level = hangtime_level_load(\"a.txt\", 0, 0);\n"
                            "    HangtimeTuning *tuning = hangtime_tuning_new();\n"
                            "    HangtimeCheck *check = hangtime_check(level, tuning, 0, 0);\n"
                            "    int good = hangtime_check_verdict(check) == HANGTIME_BEATABLE;\n"
                            "    hangtime_check_free(check);\n"
                            "    hangtime_level_free(level);\n"
                            "    hangtime_tuning_free(tuning);\n"
                            "    return good ? world_step() + level_new() : 1;\n"
                            "}\n");
    assert_status(shell("rm -r " LIBRARIES "/libhangtime-sim.so* " MOVED "/share"), 0);
    build_with_pkg_config("game.c", "--static hangtime");
    assert_status(shell("./built"), 7);
}

TEST(the_generator_keeps_only_levels_that_check_finds_beatable)
{
    install();
    build_with_cmake("generate", "generate");
    assert_null(strstr(shell("ldd generate/generate").out, "libhangtime"));
    scratch_write("t.ini", "[jump]\nspeed=400\n");
    Ran ran = shell("generate/generate t.ini");
    assert_contains(ran.out, "kept 5 of ");
    assert_null(strstr(ran.out, "of 5\n")); // some were thrown away
    assert_status(shell(MOVED "/bin/hangtime check --config t.ini level-1.txt level-2.txt "
                              "level-3.txt level-4.txt level-5.txt"),
                  0);
}

#ifdef HANGTIME_APP
// No key is pressed but the dash's.
TEST(the_sdl_game_builds_through_pkg_config_and_dashes_to_the_goal)
{
    install();
    build_with_pkg_config(EXAMPLES "/dash/dash.c", "hangtime sdl2");
    scratch_write("a.txt", ".......\nS.....G\n#######\n");
    scratch_write("play.sh",
                  "mkfifo display\n"
                  "Xvfb -displayfd 3 -noreset -nolisten tcp 3>display 2>/dev/null & server=$!\n"
                  "read -r number <display\n"
                  "export DISPLAY=:$number SDL_VIDEODRIVER=x11 ASAN_OPTIONS=detect_leaks=0\n"
                  "while xdotool search --name Dash windowfocus key x; sleep 0.1; do :; done "
                  ">/dev/null 2>&1 & keys=$!\n"
                  "LD_LIBRARY_PATH=" LIBRARIES " timeout 60 ./built a.txt\n"
                  "kill $keys $server\n");
    assert_string_equal(shell("sh play.sh").out, "reached the goal\n");
}

TEST(the_sdl_games_gap_is_beatable_by_its_own_code_and_not_by_ours)
{
    install();
    build_with_pkg_config(EXAMPLES "/dash/dash.c", "hangtime sdl2");
    assert_status(shell("cp '" EXAMPLES "/dash/gap.txt' ."), 0);
    scratch_write("plain.ini", "");
    assert_status(hangtime("check gap.txt --config plain.ini"), 1);
    assert_string_equal(shell("LD_LIBRARY_PATH=" LIBRARIES " ./built --check gap.txt").out,
                        "beatable\n");
    Ran ran = shell("LD_LIBRARY_PATH=" LIBRARIES " " MOVED
                    "/bin/hangtime check --game -- ./built --serve gap.txt");
    assert_status(ran, 0);
    assert_contains(ran.out, "beatable");
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_program_finds_its_own_assets_and_never_the_checkouts),
        scratch_test(the_example_builds_against_the_installed_library_and_moves_as_the_game_does),
        scratch_test(the_library_shows_only_prefixed_names_and_needs_no_sdl),
        scratch_test(the_static_library_links_through_pkg_config_beside_a_games_own_names),
        scratch_test(the_generator_keeps_only_levels_that_check_finds_beatable),
#ifdef HANGTIME_APP
        scratch_test(the_sdl_game_builds_through_pkg_config_and_dashes_to_the_goal),
        scratch_test(the_sdl_games_gap_is_beatable_by_its_own_code_and_not_by_ours),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
