// The game is the same at any frame rate.
#include "headless.h"
#include "replay_file.h"

// Shows a replay with frames of `frame_seconds` (0 for uneven ones), and returns its trace.
static const char *trace_at(const Replay *replay, double frame_seconds)
{
    Game *game = headless_launch(
        (Launch){.level = replay->level, .replay = replay, .trace_path = "trace.csv"});
    Dice dice = {7};
    while (game->attempt.world.tick < script_ticks(&replay->script)) {
        headless_frame(frame_seconds > 0 ? frame_seconds : dice_between(&dice, 0, 0.07));
    }
    headless_stop();
    return scratch_read("trace.csv");
}

TEST(the_same_inputs_give_the_same_states_at_any_frame_rate)
{
    scratch_write("in.txt", "50 right\n30 right jump\n90 right\n7 jump\n200 right jump\n40 left\n");
    Problems problems = {0};
    LevelFile file;
    Replay inputs;
    Replay replay;
    Tuning tuning = tuning_defaults();
    assert_true(level_file_load(&file, "starter", scratch_folders(), &problems));
    assert_true(inputs_load(&inputs, "in.txt", &problems));
    replay_from_script(&replay, level_file_named(&file), &tuning, &inputs.script);

    const char *headless = hangtime("simulate starter --config /dev/null --input in.txt").out;
    assert_contains(headless, "\n417,");
    const double frames[] = {1.0 / 30, 1.0 / 60, 1.0 / 144, 0};
    for (int i = 0; i < COUNT_OF(frames); i++) {
        assert_true(text_starts_with(trace_at(&replay, frames[i]), headless));
    }
    replay_free(&replay);
    replay_free(&inputs);
    level_file_free(&file);
}

TEST(a_second_of_frames_is_a_second_of_ticks)
{
    const int rates[] = {30, 60, 144};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Game *game = headless_start("", "[world]\ntick_rate=120\n");
        for (int frame = 0; frame < rates[i]; frame++) {
            headless_frame(1.0 / rates[i]);
        }
        assert_int_equal(game->attempt.world.tick, 120);
    }
}

TEST(a_five_second_frame_runs_a_capped_number_of_ticks)
{
    scratch_write_map("a.tmx", "@\n"
                               ".\n"
                               "#\n");
    Game *game = headless_start("a.tmx", "[world]\ngravity=90000\n");
    headless_frame(5);
    assert_int_equal(game->attempt.world.tick, 30);
    assert_near(body_bottom_centre(&headless_player()->body).y, 32, 1e-9);
    headless_frame(TICK);
    assert_int_equal(game->attempt.world.tick, 31);
}

TEST(drawing_interpolates_between_ticks)
{
    Game *game = headless_start("", "[world]\ntick_rate=10\n[run]\nspeed=100\n");
    headless_hold(BUTTON_RIGHT);
    headless_frame(0.125);
    Frame frame = game_frame(game);
    assert_near(frame_player_position(&frame).x, 2.5, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(the_same_inputs_give_the_same_states_at_any_frame_rate),
        headless_test(a_second_of_frames_is_a_second_of_ticks),
        headless_test(a_five_second_frame_runs_a_capped_number_of_ticks),
        headless_test(drawing_interpolates_between_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
