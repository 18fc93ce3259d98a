// The rules of the layout that include paths alone cannot hold.
#include "program.h"

#define IN_SOURCE "cd '" HANGTIME_SOURCE "' && "

TEST(the_game_names_nothing_of_sdl)
{
    assert_status(shell(IN_SOURCE "grep -rE 'SDL[_.]' src/game"), 1);
}

TEST(no_screen_reaches_the_app_the_stack_or_another_screen)
{
    Ran ran = shell(IN_SOURCE "grep -rlE '#include \"(.*/)?(app|stack|tuner).h' src/app/screens; "
                              "grep -rlE '#include \"(.*/)?(app|stack).h' src/app/tuner; "
                              "grep -rl 'extern const Screen' src/app");
    assert_string_equal(ran.out, "src/app/screens/stack.c\nsrc/app/screens/stack.c\n");
}

TEST(only_the_input_folder_looks_inside_an_event)
{
    assert_string_equal(shell(IN_SOURCE "grep -rlw SDL_Event src --exclude-dir=input").out,
                        "src/app/app.c\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_game_names_nothing_of_sdl),
        scratch_test(no_screen_reaches_the_app_the_stack_or_another_screen),
        scratch_test(only_the_input_folder_looks_inside_an_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
