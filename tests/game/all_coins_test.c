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

TEST(the_tuners_ghost_goes_on_with_the_coins_so_far)
{
    Game *game = start();
    run_until_coins(game, 1);
    attempt_step(&game->attempt, &game->file.level, game_tuning(game), BUTTON_RIGHT);
    SavedGhost ghost = {0};
    for (int tick = 0; tick < 120; tick++) {
        saved_ghost_step(&ghost, &game->attempt, &game->file.level, game_tuning(game), TICK,
                         BUTTON_RIGHT, (Events){0});
    }
    assert_int_equal(ghost.world.player.state, PLAYER_FINISHED);
    assert_int_equal(game->attempt.world.coins.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(a_coin_that_a_rewind_puts_back_must_be_taken_again),
        headless_test(the_tuners_ghost_goes_on_with_the_coins_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
