// Playing a level that is won by taking every coin.
#include "headless.h"

static Game *start(void)
{
    scratch_write("a.txt", "S o   o    \n###########\n");
    scratch_write("hangtime-legend.ini", "goal = all:coin\n");
    return headless_start("a.txt", "");
}

static void run_until_coins(const Game *game, int count)
{
    headless_hold(BUTTON_RIGHT);
    for (int tick = 0; game->attempt.world.coins.count < count; tick++) {
        assert_true(tick < 1000);
        assert_int_equal(headless_player()->state, PLAYER_ALIVE);
        headless_frame(TICK);
    }
}

TEST(a_coin_that_a_rewind_puts_back_must_be_taken_again)
{
    Game *game = start();
    run_until_coins(game, 1);
    attempt_rewind(&game->attempt, &game->file.level);
    assert_int_equal(game->attempt.world.coins.count, 0);
    run_until_coins(game, 2);
    assert_int_equal(headless_player()->state, PLAYER_FINISHED);
}

TEST(a_ghost_takes_coins_of_its_own_and_wins_by_them)
{
    Game *game = start();
    run_until_coins(game, 2);
    Problems problems = {0};
    assert_true(ghost_save(&game->attempt.replay, game->folders, &problems));
    game_restart(game);
    headless_hold(BUTTON_DOWN);
    headless_wait(2);
    assert_int_equal(game->ghost.world.player.state, PLAYER_FINISHED);
    assert_int_equal(game->attempt.world.coins.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(a_coin_that_a_rewind_puts_back_must_be_taken_again),
        headless_test(the_winning_run_comes_back_as_a_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
