#include "game_replay.h"

#include "game_command.h"
#include "scratch.h"

static const char SAMPLE[] = "hangtime-game-replay 1\n"
                             "game python3 ../game.py %00 two%20words\n"
                             "key jump_speed 300\n"
                             "set gravity 0.1\n"
                             "coin Coins/Coin%232\n"
                             "buttons left right wall%20jump\n"
                             "\n"
                             "route\n"
                             "20 right\n"
                             "5 right wall%20jump\n"
                             "at 0 8 -80.25 ground\n"
                             "at 25 58 48 won\n"
                             "\n"
                             "end\n";

TEST(a_replay_reads_whole_and_is_written_back_the_same)
{
    scratch_write("game.py", "");
    scratch_write("routes/a.replay", SAMPLE);
    Problems problems = {0};
    GameReplay replay;
    assert_true(game_replay_load(&replay, "routes/a.replay", &problems));
    assert_string_equal(scratch_keep(game_command_text(&replay.command)),
                        "python3 routes/../game.py '' 'two words'");
    assert_string_equal(scratch_keep(game_command_stem(&replay.command)), "python3-game-two-words");
    assert_string_equal(replay.coins.items[0], "Coins/Coin#2");
    assert_string_equal(replay.buttons.items[2], "wall jump");
    assert_true(replay.keys[1].is_set && replay.keys[1].value == 0.1);
    assert_int_equal(script_input(&replay.routes[0].inputs, 22), 2 | 4);
    assert_true(game_replay_save(&replay, "routes/b.replay", &problems));
    assert_string_equal(scratch_read("routes/b.replay"), SAMPLE);
    game_replay_free(&replay);
}

TEST(a_damaged_replay_is_refused_with_its_line)
{
    static const char *const CASES[][3] = {
        {"replay 1", "replay 2", "r:1: a later release"},
        {"hangtime-game", "hangtime", "r:1: not a route through another game"},
        {"speed 300", "speed 3,5", "r:3: the replay is damaged: expected a name and a number"},
        {"20 right", "20 dash", "r:9: unknown button 'dash'; the buttons are left, right and"},
        {"20 right", "500001 right", "r:9: the route is too long"},
        {"at 25", "at 26", "r:12: the replay is damaged: this tick is out of order"},
        {"58 48", "58 1e99", "r:12: the replay is damaged: expected a tick"},
        {"\nroute\n", "\n", "r:8: the replay is damaged: this '20' line makes no sense here"},
        {"game python3", "# python3", "either a 'scene' line or a 'game' line"},
        {"buttons ", "buttons a b c d e f g h i j k l m n ",
         "r:6: the replay is damaged: it has more"},
        {"\nend\n", "\n", "cut off"},
        {"\nend\n", "\nend\nroute\n", "r:15: the replay is damaged: there is more"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("r", scratch_replaced(SAMPLE, CASES[i][0], CASES[i][1]));
        Problems problems = {0};
        GameReplay replay;
        assert_false(game_replay_load(&replay, "r", &problems));
        assert_contains(scratch_messages(&problems), CASES[i][2]);
        game_replay_free(&replay);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_replay_reads_whole_and_is_written_back_the_same),
        scratch_test(a_damaged_replay_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
