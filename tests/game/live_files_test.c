// Saving the tuning or the level changes the running game.
#include "headless.h"

static double gravity(const Game *game)
{
    return game_tuning(game)->world.gravity;
}

static bool has_errors(const Game *game)
{
    return game->problems.errors + tuning_files_active(&game->tunings)->problems.errors > 0;
}

TEST(two_saves_by_rename_both_apply_and_the_player_stays)
{
    Game *game = headless_start("", "[world]\ngravity=100\n");
    headless_hold(BUTTON_RIGHT);
    headless_wait(1);
    headless_hold(0);
    for (int value = 200; value <= 300; value += 100) {
        scratch_write("tuning.ini", scratch_keep(text_format("[world]\ngravity=%d\n", value)));
        headless_wait(0.15);
        assert_near(gravity(game), value, 0);
    }
    assert_near(headless_player()->body.position.x, 150, 1e-9);
}

TEST(the_last_good_values_hold_while_the_file_is_missing_empty_or_half_written)
{
    Game *game = headless_start("", "[world]\ngravity=100\n");
    const char *broken[] = {NULL, "", "[world]\ngrav", "[world]\ngravity=5\n[jump]\nspeed="};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        if (broken[i]) {
            scratch_write("tuning.ini", broken[i]);
        } else {
            remove("tuning.ini");
        }
        headless_wait(0.25);
        assert_near(gravity(game), 100, 0);
        assert_true(has_errors(game));
    }
    scratch_write("tuning.ini", "[world]\ngravity=700\n");
    headless_wait(0.25);
    assert_near(gravity(game), 700, 0);
    assert_false(has_errors(game));
}

TEST(set_still_applies_on_top_after_a_reload)
{
    char *assignment = "jump.speed=123";
    TuningRequest request = {.config = "t.ini", .assignments = {&assignment, 1}};
    scratch_write("t.ini", "[jump]\nspeed=1\n");
    Game *game = headless_launch((Launch){.request = &request, .level = ""});
    scratch_write("t.ini", "[world]\ngravity=9\n[jump]\nspeed=2\n");
    headless_wait(0.25);
    assert_near(gravity(game), 9, 0);
    assert_near(game_tuning(game)->jump.speed, 123, 0);
}

TEST(a_saved_level_is_reloaded_round_the_player_and_a_broken_one_is_not)
{
    scratch_write_map("a.tmx", "@..#..\n"
                               "######\n");
    Game *game = headless_start("a.tmx", "");
    headless_hold(BUTTON_RIGHT);
    headless_wait(1);
    assert_near(headless_player()->body.position.x, 41, 1e-9);

    scratch_write("a.tmx", "<map");
    headless_wait(0.25);
    assert_true(has_errors(game));
    assert_near(headless_player()->body.position.x, 41, 1e-9);

    scratch_write_map("a.tmx", "@...#.\n"
                               "######\n");
    headless_wait(0.25);
    assert_false(has_errors(game));
    assert_near(headless_player()->body.position.x, 57, 1e-9);
}

TEST(a_level_is_reloaded_when_the_file_that_it_was_missing_appears)
{
    scratch_write_map("a.tmx", "@\n"
                               "#\n");
    Game *game = headless_start("a.tmx", "");
    scratch_write(
        "a.tmx",
        scratch_replaced(scratch_read("a.tmx"), "<objectgroup>",
                         "<tileset firstgid='1' source='new.tsx'/><objectgroup><object gid='1'/>"));
    headless_wait(0.25);
    assert_true(has_errors(game));
    scratch_write("new.tsx", "<tileset tilecount='1'/>");
    headless_wait(1.1);
    assert_false(has_errors(game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(two_saves_by_rename_both_apply_and_the_player_stays),
        headless_test(the_last_good_values_hold_while_the_file_is_missing_empty_or_half_written),
        headless_test(set_still_applies_on_top_after_a_reload),
        headless_test(a_saved_level_is_reloaded_round_the_player_and_a_broken_one_is_not),
        headless_test(a_level_is_reloaded_when_the_file_that_it_was_missing_appears),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
