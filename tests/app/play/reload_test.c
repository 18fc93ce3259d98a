// Saving the tuning or the level changes the running game.
#include "game.h"

static double gravity(const App *app)
{
    return play_tuning(app)->world.gravity;
}

static bool banner_shows(void)
{
    const uint32_t *picture = game_picture();
    for (int y = 0; y < PICTURE_HEIGHT / 2; y++) {
        if (picture[(ptrdiff_t)y * PICTURE_WIDTH] == 0xe84f6b) {
            return true;
        }
    }
    return false;
}

TEST(two_saves_by_rename_both_apply_and_the_player_stays)
{
    App *app = game_start("", "[world]\ngravity=100\n");
    key_down(SDL_SCANCODE_RIGHT);
    game_wait(1);
    key_up(SDL_SCANCODE_RIGHT);
    for (int value = 200; value <= 300; value += 100) {
        scratch_write("tuning.ini", scratch_keep(text_format("[world]\ngravity=%d\n", value)));
        game_wait(0.15);
        assert_near(gravity(app), value, 0);
    }
    assert_near(game_player()->body.position.x, 150, 1e-9);
}

TEST(the_last_good_values_hold_while_the_file_is_missing_empty_or_half_written)
{
    App *app = game_start("", "[world]\ngravity=100\n");
    const char *broken[] = {NULL, "", "[world]\ngrav", "[world]\ngravity=5\n[jump]\nspeed="};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        if (broken[i]) {
            scratch_write("tuning.ini", broken[i]);
        } else {
            remove("tuning.ini");
        }
        game_wait(0.25);
        assert_near(gravity(app), 100, 0);
        assert_true(banner_shows());
    }
    scratch_write("tuning.ini", "[world]\ngravity=700\n");
    game_wait(0.25);
    assert_near(gravity(app), 700, 0);
    assert_false(banner_shows());
}

TEST(set_still_applies_on_top_after_a_reload)
{
    char *assignment = "jump.speed=123";
    TuningRequest request = {.config = "t.ini", .assignments = {&assignment, 1}};
    scratch_write("t.ini", "[jump]\nspeed=1\n");
    App *app = game_launch((Launch){.request = &request, .level = ""});
    scratch_write("t.ini", "[world]\ngravity=9\n[jump]\nspeed=2\n");
    game_wait(0.25);
    assert_near(gravity(app), 9, 0);
    assert_near(play_tuning(app)->jump.speed, 123, 0);
}

TEST(a_saved_level_is_reloaded_round_the_player_and_a_broken_one_is_not)
{
    scratch_write_map("a.tmx", "@..#..\n"
                               "######\n");
    game_start("a.tmx", "");
    key_down(SDL_SCANCODE_RIGHT);
    game_wait(1);
    assert_near(game_player()->body.position.x, 41, 1e-9);

    scratch_write("a.tmx", "<map");
    game_wait(0.25);
    assert_true(banner_shows());
    assert_near(game_player()->body.position.x, 41, 1e-9);

    scratch_write_map("a.tmx", "@...#.\n"
                               "######\n");
    game_wait(0.25);
    assert_false(banner_shows());
    assert_near(game_player()->body.position.x, 57, 1e-9);
}

TEST(a_level_is_reloaded_when_the_file_that_it_was_missing_appears)
{
    scratch_write_map("a.tmx", "@\n"
                               "#\n");
    game_start("a.tmx", "");
    scratch_write("a.tmx",
                  scratch_replaced(scratch_read("a.tmx"), "<objectgroup>",
                                   "<tileset firstgid='1' source='new.tsx'/><objectgroup>"));
    game_wait(0.25);
    assert_true(banner_shows());
    scratch_write("new.tsx", "<tileset/>");
    game_wait(1.1);
    assert_false(banner_shows());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(two_saves_by_rename_both_apply_and_the_player_stays),
        game_test(the_last_good_values_hold_while_the_file_is_missing_empty_or_half_written),
        game_test(set_still_applies_on_top_after_a_reload),
        game_test(a_saved_level_is_reloaded_round_the_player_and_a_broken_one_is_not),
        game_test(a_level_is_reloaded_when_the_file_that_it_was_missing_appears),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
