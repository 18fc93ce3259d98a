// Which drafts are offered back, when other games run or have saved since.
#include "escape.h"
#include "hash.h"
#include "headless.h"
#include "tuning/left_drafts.h"
#include "tuning/tuning_edit.h"
#include "tuning/tuning_save.h"

#define TUNING "[world]\ngravity = 1000\n[jump]\nspeed = 400\n"

static const TuningRequest REQUEST = {.config = "tuning.ini"};

static Game *open_game(void)
{
    return headless_open((Launch){.request = &REQUEST});
}

static Game *restart(void)
{
    return headless_launch((Launch){.request = &REQUEST});
}

static void set(Game *game, const char *key, double value)
{
    edit_remember(game);
    edit_set(game, tuning_find(key), value);
    game_end_frame(game, 1);
}

static void save(Game *game)
{
    assert_true(save_tuning(game, game->tunings.active, ""));
}

TEST(the_draft_of_a_running_game_is_offered_only_once_it_has_ended)
{
    set(headless_start("", TUNING), "run.speed", 200);
    Game *second = open_game();
    assert_int_equal(second->offered_count, 0);
    headless_close(second);
    assert_int_equal(restart()->offered_count, 1);
}

TEST(a_running_game_writes_its_draft_again_if_it_is_removed)
{
    Game *game = headless_start("", TUNING);
    set(game, "run.speed", 200);
    assert_status(shell("rm user/hangtime/drafts/*.ini"), 0);
    game_end_frame(game, 1);
    assert_contains(shell("cat user/hangtime/drafts/*.ini").out, "run.speed = 200");
}

TEST(a_draft_follows_a_change_that_leaves_the_tunings_hash_as_it_was)
{
    Game *game = headless_start("", TUNING);
    set(game, "jump.speed", 130);
    set(game, "run.speed", 160);
    uint64_t hash = tuning_hash(game_tuning(game));
    edit_set(game, tuning_find("jump.speed"), 260);
    set(game, "run.speed", 320);
    assert_true(tuning_hash(game_tuning(game)) == hash);
    game = restart();
    left_drafts_restore(game);
    assert_near(game_tuning(game)->run.speed, 320, 0);
}

TEST(a_draft_that_was_left_for_later_never_undoes_a_save)
{
    set(headless_start("", TUNING), "run.speed", 200);
    Game *game = restart();
    set(game, "run.speed", 180);
    save(game);
    assert_int_equal(restart()->offered_count, 0);
    assert_string_equal(shell("ls user/hangtime/drafts").out, "");
}

TEST(a_draft_that_two_games_were_offered_is_restored_by_the_first_alone)
{
    set(headless_start("", TUNING), "run.speed", 200);
    Game *game = restart();
    Game *second = open_game();
    left_drafts_restore(game);
    left_drafts_restore(second);
    assert_near(game_tuning(game)->run.speed, 200, 0);
    assert_near(game_tuning(second)->run.speed, 150, 0);
    headless_close(second);
}

TEST(of_two_drafts_the_later_is_in_force_and_undo_gives_the_earlier)
{
    set(headless_start("", TUNING), "run.speed", 200);
    set(restart(), "run.speed", 180);
    Game *game = restart();
    left_drafts_restore(game);
    assert_near(game_tuning(game)->run.speed, 180, 0);
    edit_undo(game);
    assert_near(game_tuning(game)->run.speed, 200, 0);
}

TEST(a_draft_made_under_set_is_offered_without_it)
{
    char *assignments[] = {"run.speed=9"};
    scratch_write("tuning.ini", TUNING);
    TuningRequest request = {.config = "tuning.ini", .assignments = {assignments, 1}};
    set(headless_launch((Launch){.request = &request}), "run.speed", 200);
    assert_int_equal(restart()->offered_count, 1);
}

TEST(the_sample_draft_gives_what_has_not_been_saved_since)
{
    scratch_write("user/hangtime/drafts/1.ini",
                  scratch_read(HANGTIME_SOURCE "/tests/fixtures/v3/draft.ini"));
    Game *game = headless_start("", TUNING "[run]\nspeed = 180\n");
    left_drafts_restore(game);
    assert_near(game_tuning(game)->jump.speed, 450, 0);
    assert_near(game_tuning(game)->run.speed, 180, 0);
}

TEST(a_draft_that_does_not_say_what_its_file_held_is_restored_whole)
{
    scratch_write("user/hangtime/links/shared-0a1b2c.ini", TUNING "coyote_time = 0.25\n");
    const char *sample = scratch_read(HANGTIME_SOURCE "/tests/fixtures/v2/draft.ini");
    sample = scratch_replaced(sample, "/games/my%20game/tun",
                              scratch_keep(percent_encode(scratch_folders()->user)));
    scratch_write("user/hangtime/drafts/1-1.ini",
                  scratch_replaced(sample, "ing.ini", "/links/shared-0a1b2c.ini"));
    Game *game = headless_start("", TUNING);
    left_drafts_restore(game);
    assert_near(game_tuning(game)->jump.height, 48, 0);
    assert_near(game_tuning(game)->jump.time_to_apex, 0.35, 0);
    assert_near(game_tuning(game)->jump.coyote_time, 0.25, 0);
    assert_true(save_needs_name(game, game->tunings.active));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(the_draft_of_a_running_game_is_offered_only_once_it_has_ended),
        headless_test(a_running_game_writes_its_draft_again_if_it_is_removed),
        headless_test(a_draft_follows_a_change_that_leaves_the_tunings_hash_as_it_was),
        headless_test(a_draft_that_was_left_for_later_never_undoes_a_save),
        headless_test(a_draft_that_two_games_were_offered_is_restored_by_the_first_alone),
        headless_test(of_two_drafts_the_later_is_in_force_and_undo_gives_the_earlier),
        headless_test(a_draft_made_under_set_is_offered_without_it),
        headless_test(the_sample_draft_gives_what_has_not_been_saved_since),
        headless_test(a_draft_that_does_not_say_what_its_file_held_is_restored_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
