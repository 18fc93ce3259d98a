// The ghost that plays the player's buttons under the saved tuning.
#include "headless.h"

#define TUNING "[world]\ngravity = 1000\n[run]\nspeed = 120\n[jump]\nspeed = 300\n"

static Game *game;

static void start(const char *level, const char *tuning, const char *key, double value)
{
    game = headless_start(level, tuning);
    game->tuner_open = true;
    tuning_set(&tuning_files_active(&game->tunings)->current, tuning_find(key), value);
}

static void hold(Input input, double seconds)
{
    headless_hold(input);
    headless_wait(seconds);
}

static Vec ghost_feet(void)
{
    assert_true(game->saved_ghost.running);
    return body_bottom_centre(&game->saved_ghost.world.player.body);
}

static double apart(void)
{
    Vec between = vec_sub(ghost_feet(), body_bottom_centre(&headless_player()->body));
    return hypot(between.x, between.y);
}

TEST(it_moves_exactly_as_a_player_under_the_saved_tuning)
{
    start("", TUNING, "jump.speed", 300);
    hold(BUTTON_RIGHT | BUTTON_JUMP, 0.4);
    assert_false(game->saved_ghost.running);
    Vec expected = body_bottom_centre(&headless_player()->body);

    start("", TUNING, "jump.speed", 400);
    hold(BUTTON_RIGHT | BUTTON_JUMP, 0.4);
    assert_near(ghost_feet().x, expected.x, 0);
    assert_near(ghost_feet().y, expected.y, 0);
    assert_near(apart(), 40, 1e-6);
}

TEST(it_needs_the_tuner_except_on_the_practice_course)
{
    const char *levels[] = {"", PRACTICE_LEVEL};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        start(levels[i], TUNING, "jump.speed", 400);
        game->tuner_open = false;
        hold(BUTTON_JUMP, 0.1);
        assert_int_equal(game->saved_ghost.running, i == 1);
    }
}

TEST(it_rejoins_after_a_rest_and_never_gets_far_away)
{
    start("", TUNING, "run.speed", 240);
    hold(BUTTON_RIGHT, 0.5);
    hold(0, 0.5);
    assert_near(apart(), 60, 1e-6);
    hold(0, 0.5);
    assert_near(apart(), 0, 0);
    for (int i = 0; i < 100; i++) {
        hold(BUTTON_RIGHT, 0.1);
        assert_true(apart() <= 12 * 14);
    }
}

TEST(it_rejoins_on_a_restart_and_a_rewind)
{
    start("", TUNING, "run.speed", 240);
    hold(BUTTON_RIGHT, 0.5);
    game_restart(game);
    hold(0, TICK);
    assert_near(apart(), 0, 0);
    hold(BUTTON_RIGHT, 1);
    game->time.rewinding = true;
    hold(0, 0.2);
    game->time.rewinding = false;
    hold(0, TICK);
    assert_near(apart(), 0, 0);
}

TEST(it_rejoins_when_either_of_them_has_died)
{
    scratch_write_map("map.tmx", "@...^.....\n##########\n");
    start("map.tmx", TUNING, "run.speed", 30);
    hold(BUTTON_RIGHT, 0.6);
    assert_int_equal(game->saved_ghost.world.player.state, PLAYER_DEAD);
    hold(0, 0.4);
    assert_near(apart(), 0, 0);

    start("map.tmx", TUNING, "run.speed", 480);
    hold(BUTTON_RIGHT, 0.2);
    assert_int_equal(headless_player()->state, PLAYER_DEAD);
    hold(0, 0.4);
    assert_near(apart(), 0, 0);
}

TEST(it_keeps_its_own_tick_rate_and_misses_no_tap)
{
    start("", TUNING "[world]\ntick_rate = 30\n", "world.tick_rate", 120);
    double floor = body_bottom_centre(&headless_player()->body).y;
    hold(BUTTON_JUMP, TICK);
    hold(0, 0.3 - TICK);
    assert_int_equal(game->saved_ghost.world.tick, 9);
    assert_near(floor - ghost_feet().y, 45, 1e-6);

    start("", TUNING "[world]\ntick_rate = 240\n", "world.tick_rate", 60);
    hold(BUTTON_JUMP, 0.3);
    assert_int_equal(game->saved_ghost.world.tick, 72);
    assert_near(apart(), 0, 1e-6);
}

TEST(it_keeps_its_own_size)
{
    start("", TUNING, "player.size", 30);
    hold(0, 1);
    assert_near(body_size(&game->saved_ghost.world.player.body).y, 14, 0);
    assert_near(apart(), 0, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(it_moves_exactly_as_a_player_under_the_saved_tuning),
        headless_test(it_needs_the_tuner_except_on_the_practice_course),
        headless_test(it_rejoins_after_a_rest_and_never_gets_far_away),
        headless_test(it_rejoins_on_a_restart_and_a_rewind),
        headless_test(it_rejoins_when_either_of_them_has_died),
        headless_test(it_keeps_its_own_tick_rate_and_misses_no_tap),
        headless_test(it_keeps_its_own_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
