// The installed tree, after it has been moved to a path with a space and an accent.
#include "program.h"

#define MOVED "'mes jeux/été'"

static void install(void)
{
    assert_status(shell("'" HANGTIME_CMAKE "' --install '" HANGTIME_BUILD
                        "' --prefix \"$PWD/first\" && "
                        "mkdir 'mes jeux' && mv first " MOVED),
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
    assert_status(shell("'" HANGTIME_CMAKE "' -S '" HANGTIME_SOURCE
                        "/docs/example' -B hop -DCMAKE_PREFIX_PATH=\"$PWD\"/" MOVED
                        " -DCMAKE_C_FLAGS='" HANGTIME_SANITIZERS "' && '" HANGTIME_CMAKE
                        "' --build hop"),
                  0);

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_program_finds_its_own_assets_and_never_the_checkouts),
        scratch_test(the_example_builds_against_the_installed_library_and_moves_as_the_game_does),
        scratch_test(the_library_shows_only_prefixed_names_and_needs_no_sdl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
