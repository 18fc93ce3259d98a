// A callout comes when an assist has helped, with the true figure, and at no other time.
#include "headless.h"

#define TUNING "[world]\ngravity = 1000\n[run]\nspeed = 120\n[jump]\nspeed = 300\n"
#define LEDGE "@..........\n##.........\n##.........\n##.........\n###########\n"
#define CORNER "...##\n.....\n.....\n..@..\n#####\n"

static Game *game;

static void start(const char *rows, const char *tuning)
{
    scratch_write_map("map.tmx", rows);
    game = headless_start("map.tmx", tuning);
    game->tuner_open = true;
}

static void hold(Input input, int ticks)
{
    headless_hold(input);
    headless_wait(ticks * TICK);
}

// Returns how many ticks that took.
static int hold_until(Input input, bool grounded)
{
    int ticks = 0;
    do {
        assert_true(++ticks < 1000);
        hold(input, 1);
    } while (player_grounded(headless_player()) != grounded);
    return ticks;
}

static const char *said(Assist assist)
{
    const Callout *callout = &game->assists.callouts[assist];
    return callout->seconds_left > 0 ? callout->text : "";
}

static void jump_off_the_ledge(int ticks_late)
{
    hold_until(BUTTON_RIGHT, false);
    hold(BUTTON_RIGHT, ticks_late - 1);
    hold(BUTTON_JUMP, 1);
}

TEST(a_late_jump_is_told_how_late_it_was)
{
    start(LEDGE, TUNING "coyote_time = 0.1\n");
    jump_off_the_ledge(7);
    assert_string_equal(said(ASSIST_COYOTE), "Coyote time: jumped 58 ms after the ledge");
    game_restart(game);
    assert_string_equal(said(ASSIST_COYOTE), "");
    jump_off_the_ledge(13);
    assert_string_equal(said(ASSIST_COYOTE), "");
    game_restart(game);
    jump_off_the_ledge(12);
    assert_contains(said(ASSIST_COYOTE), " 100 ms ");
    hold(0, 360);
    assert_string_equal(said(ASSIST_COYOTE), "");
}

TEST(an_ordinary_level_says_nothing_without_the_tuner)
{
    start(LEDGE, TUNING "coyote_time = 0.1\n");
    game->tuner_open = false;
    jump_off_the_ledge(7);
    assert_true(player_falling_speed(headless_player()) < 0);
    assert_string_equal(said(ASSIST_COYOTE), "");
}

TEST(an_early_press_is_told_how_long_it_waited)
{
    start(LEDGE, TUNING "buffer_time = 0.1\n");
    hold(BUTTON_JUMP, 1);
    int flight = hold_until(0, true);
    hold(BUTTON_JUMP, 1);
    hold(0, flight - 6);
    assert_string_equal(said(ASSIST_BUFFER), "");
    hold(BUTTON_JUMP, 8);
    assert_string_equal(said(ASSIST_BUFFER), "Jump buffer: pressed 50 ms before landing");
}

// The cat is 14 px wide, and starts 1 px clear of the corner.
TEST(a_clipped_corner_is_told_how_far_the_player_was_moved)
{
    start(CORNER, TUNING "corner_correction = 5\n");
    hold(BUTTON_JUMP, 90);
    assert_string_equal(said(ASSIST_CORNER), "");
    hold(BUTTON_RIGHT, 4);
    double x = headless_player()->body.position.x;
    hold(BUTTON_JUMP, 40);
    assert_near(x - headless_player()->body.position.x, 3, 1e-6);
    assert_string_equal(said(ASSIST_CORNER), "Corner correction: slipped 3 px aside");
}

static void wall_jump_from(int ticks_away)
{
    start("#....\n#....\n#....\n#@...\n#####\n", TUNING "[wall]\njump_speed = 300\nreach = 4\n");
    hold(BUTTON_LEFT, 5);
    hold(BUTTON_RIGHT, ticks_away);
    hold(BUTTON_JUMP, 20);
    hold(0, 1);
    hold(BUTTON_JUMP, 1);
    assert_true(player_falling_speed(headless_player()) < -280);
}

TEST(a_wall_jump_is_told_of_the_reach_only_if_it_needed_it)
{
    wall_jump_from(0);
    assert_string_equal(said(ASSIST_WALL_REACH), "");
    wall_jump_from(3);
    assert_string_equal(said(ASSIST_WALL_REACH), "Wall reach: kicked off from 3 px away");
}

// The jump is 72 px long with no float, and 96 with it.
static void leap(const char *rows)
{
    start(rows, TUNING "apex_speed = 100\napex_gravity = 0.5\n");
    hold_until(BUTTON_RIGHT | BUTTON_JUMP, true);
    assert_near(headless_player()->body.position.y, 9, 1e-3);
}

TEST(the_float_is_told_only_when_it_decided_the_landing)
{
    leap("@.........\n##########\n");
    assert_string_equal(said(ASSIST_APEX_FLOAT), "");
    leap("@.........\n#.....####\n#.....####\n#.....####\n##########\n");
    assert_contains(said(ASSIST_APEX_FLOAT), "px lower without it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(a_late_jump_is_told_how_late_it_was),
        headless_test(an_ordinary_level_says_nothing_without_the_tuner),
        headless_test(an_early_press_is_told_how_long_it_waited),
        headless_test(a_clipped_corner_is_told_how_far_the_player_was_moved),
        headless_test(a_wall_jump_is_told_of_the_reach_only_if_it_needed_it),
        headless_test(the_float_is_told_only_when_it_decided_the_landing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
