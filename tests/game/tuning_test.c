// The tuner's edits, their saving, and the check that follows them.
#include "headless.h"
#include "tuning/tuning_edit.h"
#include "tuning/tuning_save.h"

#include <unistd.h>

#define TUNING "# mine\n[world]\ngravity = 1000 # g\n[jump]\nspeed = 400\n"

static Game *game;

static void start(const char *level, TuningRequest request)
{
    game = headless_launch(
        (Launch){.folders = small_assets(TUNING), .request = &request, .level = level});
}

static void set_gravity(double value)
{
    edit_remember(game);
    edit_set(game, tuning_find("world.gravity"), value);
    live_checker_ask(game->checker, &game->file, game_tuning(game), NULL);
}

static double gravity(void)
{
    return game_tuning(game)->world.gravity;
}

TEST(saving_keeps_an_edit_made_meanwhile_and_overrules_set)
{
    char *assignments[] = {"world.gravity=5", "run.speed=9"};
    start("", (TuningRequest){.assignments = {assignments, 2}});
    set_gravity(800);
    scratch_write("assets/tuning.ini", TUNING "coyote_time = 0.2\n");
    headless_wait(0.25);
    assert_near(gravity(), 800, 0);
    assert_near(game_tuning(game)->jump.coyote_time, 0.2, 0);

    scratch_write("assets/tuning.ini", TUNING "coyote_time = 0.3\n");
    assert_true(save_tuning(game, game->tunings.active, ""));
    headless_wait(0.25);
    assert_string_equal(
        scratch_read("assets/tuning.ini"),
        "# mine\n[world]\ngravity = 800 # g\n[jump]\nspeed = 400\ncoyote_time = 0.3\n");
    assert_near(gravity(), 800, 0);
    assert_near(game_tuning(game)->run.speed, 9, 0);
    assert_int_equal(tuning_files_unsaved(&game->tunings), -1);
}

TEST(undo_leaves_an_edit_made_meanwhile_alone)
{
    start("", (TuningRequest){0});
    set_gravity(700);
    scratch_write("assets/tuning.ini", TUNING "coyote_time = 0.3\n");
    headless_wait(0.25);
    edit_undo(game);
    assert_near(gravity(), 1000, 0);
    assert_near(game_tuning(game)->jump.coyote_time, 0.3, 0);
}

TEST(a_read_only_shipped_tuning_is_saved_in_the_users_folder)
{
    start("", (TuningRequest){0});
    assert_status(shell("chmod a-w assets/tuning.ini"), 0);
    set_gravity(99);
    assert_true(save_tuning(game, game->tunings.active, ""));
    assert_string_equal(scratch_read("assets/tuning.ini"), TUNING);
    assert_string_equal(scratch_read("user/hangtime/tuning.ini"),
                        scratch_replaced(TUNING, "1000", "99"));
    assert_contains(tuning_files_active(&game->tunings)->path, "user/hangtime/tuning.ini");
    edit_pick_preset(game, 1);
    edit_pick_preset(game, -1);
    assert_contains(tuning_files_active(&game->tunings)->path, "user/hangtime/tuning.ini");
}

TEST(undo_and_flip_follow_the_file_that_was_saved)
{
    start("", (TuningRequest){0});
    assert_status(shell("chmod a-w assets/tuning.ini"), 0);
    set_gravity(900);
    set_gravity(800);
    assert_true(save_tuning(game, game->tunings.active, ""));
    edit_flip(game);
    assert_near(gravity(), 800, 0);
    edit_undo(game);
    assert_near(gravity(), 900, 0);
    edit_flip(game);
    assert_near(gravity(), 800, 0);
    assert_true(save_tuning(game, game->tunings.active, ""));
    assert_contains(scratch_read("user/hangtime/tuning.ini"), "gravity = 800 ");
    edit_flip(game);
    assert_true(save_tuning(game, game->tunings.active, ""));
    assert_contains(scratch_read("user/hangtime/tuning.ini"), "gravity = 900 ");
}

TEST(a_drag_that_outlasts_a_change_of_preset_is_undone_in_each_file)
{
    start("", (TuningRequest){0});
    set_gravity(900);
    edit_pick_preset(game, 1);
    double preset = gravity();
    edit_set(game, tuning_find("world.gravity"), 800);
    edit_undo(game);
    assert_near(gravity(), preset, 0);
    edit_undo(game);
    assert_near(gravity(), 1000, 0);
}

TEST(the_game_starts_with_the_preset_that_was_saved_last_unless_it_is_told_otherwise)
{
    start("", (TuningRequest){.preset = "moon"});
    set_gravity(99);
    assert_true(save_tuning(game, game->tunings.active, "pluto; #9"));
    start("", (TuningRequest){0});
    assert_near(gravity(), 99, 0);
    assert_contains(hangtime("config").out, "assets/tuning.ini");
    start("", (TuningRequest){.config = "assets/tuning.ini"});
    assert_near(gravity(), 1000, 0);

    scratch_write("user/hangtime/presets/pluto; #9.ini", "[world]\ngravity = heavy\n");
    start("", (TuningRequest){0});
    assert_contains(game->toast.text, "pluto; #9.ini:2");
    assert_near(gravity(), 1000, 0);
    assert_status(shell("rm user/hangtime/presets/*"), 0);
    start("", (TuningRequest){0});
    assert_string_equal(game->toast.text, "");
    assert_near(gravity(), 1000, 0);
}

TEST(the_sample_of_a_preset_to_start_with_opens)
{
    scratch_write("user/hangtime/start-preset.txt",
                  scratch_read(HANGTIME_SOURCE "/tests/fixtures/v3/start-preset.txt"));
    start("", (TuningRequest){0});
    assert_contains(tuning_files_active(&game->tunings)->path, "presets/moon.ini");
}

TEST(a_new_preset_holds_the_values_of_set_too)
{
    char *assignments[] = {"run.speed=9"};
    start("", (TuningRequest){.preset = "moon", .assignments = {assignments, 1}});
    set_gravity(99);
    Tuning shown = *game_tuning(game);
    assert_true(save_tuning(game, game->tunings.active, "pluto"));
    start("", (TuningRequest){0});
    assert_true(tuning_equal(game_tuning(game), &shown));
}

TEST(the_shipped_tuning_asked_for_by_name_is_never_saved_into_the_users_own)
{
    scratch_write("user/hangtime/tuning.ini", "[run]\nspeed = 9\n");
    start("", (TuningRequest){.config = "assets/tuning.ini"});
    assert_status(shell("chmod a-w assets/tuning.ini"), 0);
    set_gravity(99);
    assert_true(save_tuning(game, game->tunings.active, "copy"));
    assert_contains(scratch_read("user/hangtime/presets/copy.ini"), "gravity = 99 ");
    assert_string_equal(scratch_read("user/hangtime/tuning.ini"), "[run]\nspeed = 9\n");
}

// The current level's verdict and then the campaign's, as one letter each, once all are known.
static const char *settled_verdicts(void)
{
    static char letters[MOST_VERDICTS + 1];
    for (int waits = 0; waits == 0 || strchr(letters, '.'); waits++) {
        assert_true(waits < 30000);
        usleep(2000);
        const CheckResults *results = live_checker_hold(game->checker);
        for (int i = 0; i < results->verdict_count; i++) {
            letters[i] = ".yn?-"[results->verdicts[i]];
        }
        live_checker_release(game->checker);
    }
    return letters;
}

TEST(the_verdicts_show_which_levels_a_change_broke)
{
    start("campaign/2", (TuningRequest){0});
    set_gravity(1000);
    assert_string_equal(settled_verdicts(), "yyy");
    set_gravity(5000);
    assert_string_equal(settled_verdicts(), "nyn");
    set_gravity(9000);
    set_gravity(1200); // before the search for 9000 has been waited for
    assert_string_equal(settled_verdicts(), "yyy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(saving_keeps_an_edit_made_meanwhile_and_overrules_set),
        headless_test(undo_leaves_an_edit_made_meanwhile_alone),
        headless_test(a_read_only_shipped_tuning_is_saved_in_the_users_folder),
        headless_test(undo_and_flip_follow_the_file_that_was_saved),
        headless_test(a_drag_that_outlasts_a_change_of_preset_is_undone_in_each_file),
        headless_test(
            the_game_starts_with_the_preset_that_was_saved_last_unless_it_is_told_otherwise),
        headless_test(the_sample_of_a_preset_to_start_with_opens),
        headless_test(a_new_preset_holds_the_values_of_set_too),
        headless_test(the_shipped_tuning_asked_for_by_name_is_never_saved_into_the_users_own),
        headless_test(the_verdicts_show_which_levels_a_change_broke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
