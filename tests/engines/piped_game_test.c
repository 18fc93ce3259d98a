// Talking to a real process: the toy game, on its best and its worst behaviour.
#include "protocol/piped_game.h"

#include "program.h"
#include "system.h"
#include "thread.h"

enum { LEFT = 1, RIGHT = 2, JUMP = 4 };

static Problems problems;
static atomic_bool cancelled;

// A wait that is meant to time out is short. The others have the default, for a busy machine.
static PipedGamePlan toy_plan(const char *switches)
{
    scratch_write("level.txt", "......\n"
                               "S.o..G\n"
                               "######\n");
    PipedGamePlan plan = {"toy", .cancel = &cancelled};
    char *words = text_format("level.txt --pid-file pids %s", switches);
    names_add(&plan.program.arguments, HANGTIME_TOY_GAME);
    for (char *cursor = words, *word; (word = text_next_word(&cursor));) {
        names_add(&plan.program.arguments, word);
    }
    free(words);
    plan.start_seconds = strstr(switches, "--no-flush") || strstr(switches, "--no-first") ? 2 : 0;
    plan.answer_seconds = strstr(switches, "--hang") || strstr(switches, "--silent") ? 1 : 0;
    atomic_store(&cancelled, false);
    return plan;
}

static BlackBox *open_toy(const char *switches)
{
    PipedGamePlan plan = toy_plan(switches);
    BlackBox *box = piped_game_open(&plan, &problems);
    names_free(&plan.program.arguments);
    return box;
}

static void assert_no_toy_is_left(void)
{
    char *end;
    for (const char *at = scratch_read("pids"); *at; at = end + 1) {
        assert_false(system_process_exists(strtol(at, &end, 10)));
    }
}

// Resets, and runs right. Returns the last report.
static bool run_right(BlackBox *box, GameCopy *copy, int ticks, TickReport *last)
{
    GameRequest *requests = heap_alloc((size_t)ticks + 1, sizeof *requests);
    TickReport *reports = heap_alloc((size_t)ticks + 1, sizeof *reports);
    for (int i = 1; i <= ticks; i++) {
        requests[i] = (GameRequest){DO_STEP, RIGHT};
    }
    bool answered = box->exchange(copy, requests, ticks + 1, reports, &problems);
    *last = reports[ticks];
    free(requests);
    free(reports);
    return answered;
}

static const char *error_of(const char *switches)
{
    BlackBox *box = open_toy(switches);
    if (box) {
        GameCopy *copy = box->open(box, &problems);
        TickReport last;
        assert_false(run_right(box, copy, 20, &last));
        box->close(copy);
        box->destroy(box);
    }
    assert_no_toy_is_left();
    return scratch_messages(&problems);
}

TEST(a_game_tells_of_itself_and_plays_with_changed_keys_saves_and_loads)
{
    BlackBox *box = open_toy("--key run_speed=60 --chatty");
    assert_non_null(box);
    assert_string_equal(box->info.buttons.items[3], "dash");
    assert_string_equal(box->info.coins[0].name, "coin_2_1");
    assert_int_equal(box->info.shape_count, 6);
    double *values = game_info_values(&box->info);
    values[game_info_key(&box->info, "run_speed")] = 1500;
    const GameRequest requests[] = {{DO_RESET},           {DO_STEP, RIGHT},
                                    {DO_SAVE, .slot = 5}, {DO_RESET, .values = values},
                                    {DO_STEP, RIGHT},     {DO_STEP, RIGHT | JUMP},
                                    {DO_LOAD, .slot = 5}};
    TickReport reports[COUNT_OF(requests)];
    GameCopy *copy = box->open(box, &problems);
    assert_true(box->exchange(copy, requests, COUNT_OF(requests), reports, &problems));
    assert_near(reports[1].feet.x, 9, 0);
    assert_near(reports[4].feet.x, 33, 0);
    assert_int_equal(reports[4].got.words[0], 1);
    assert_int_equal(reports[5].state, STATE_AIR);
    assert_near(reports[6].feet.x, 9, 0);
    assert_int_equal(reports[6].got.words[0], 0);
    free(values);
    box->close(copy);
    box->destroy(box);
    assert_no_toy_is_left();
}

TEST(a_batch_far_larger_than_the_pipes_does_not_lock_up)
{
    BlackBox *box = open_toy("--chatty");
    GameCopy *copy = box->open(box, &problems);
    TickReport last;
    assert_true(run_right(box, copy, 10000, &last));
    assert_int_equal(last.state, STATE_WON);
    box->close(copy);
    box->destroy(box);
}

typedef struct {
    BlackBox *box;
    GameCopy *copy;
} Opener;

static void open_in_thread(void *argument)
{
    Opener *opener = argument;
    opener->copy = opener->box->open(opener->box, &(Problems){0});
}

TEST(copies_outlive_the_threads_that_opened_them_and_a_stubborn_one_is_ended)
{
    BlackBox *box = open_toy("--stubborn");
    Opener openers[] = {{box}, {box}, {box}};
    Thread *threads[COUNT_OF(openers)];
    for (int i = 0; i < COUNT_OF(openers); i++) {
        threads[i] = thread_start(open_in_thread, &openers[i]);
    }
    for (int i = 0; i < COUNT_OF(openers); i++) {
        thread_join(threads[i]);
    }
    for (int i = 0; i < COUNT_OF(openers); i++) {
        TickReport last;
        assert_true(run_right(box, openers[i].copy, i, &last));
        assert_near(last.feet.x, 8 + 2 * i, 0);
        box->close(openers[i].copy);
    }
    box->destroy(box);
    assert_no_toy_is_left();
}

TEST(a_crash_names_the_request_and_the_tick_and_quotes_the_last_lines_harmlessly)
{
    const char *error = error_of("--crash 7");
    assert_contains(error, "toy: the game crashed (");
    assert_contains(error,
                    "its answer to {\"do\": \"step\", \"buttons\": [\"right\"]} at tick 7\n");
    assert_contains(error, "toy: it printed: toy: about to \\x1B]0;fall\\x07 over\n");
    assert_contains(error_of("--exit 0"), "exited with status 3 before its answer to {\"do\": "
                                          "\"reset\", \"set\": {}} at tick 0");
    assert_contains(error_of("--exit -1"), "exited with status 3 before its first line");
}

TEST(the_tick_in_an_error_follows_a_load)
{
    BlackBox *box = open_toy("--crash 3");
    const GameRequest requests[] = {{DO_RESET},           {DO_STEP},  {DO_STEP},
                                    {DO_SAVE, .slot = 2}, {DO_RESET}, {DO_LOAD, .slot = 2},
                                    {DO_STEP, LEFT}};
    TickReport reports[COUNT_OF(requests)];
    GameCopy *copy = box->open(box, &problems);
    assert_false(box->exchange(copy, requests, COUNT_OF(requests), reports, &problems));
    assert_contains(scratch_messages(&problems), "[\"left\"]} at tick 3");
    box->close(copy);
    box->destroy(box);
}

TEST(a_hang_is_told_from_a_forgotten_flush)
{
    assert_contains(error_of("--hang 4"), "waited 1 s for its answer to {\"do\": \"step\", "
                                          "\"buttons\": [\"right\"]} at tick 4; it hangs");
    assert_contains(error_of("--no-flush"), "waited 2 s for its first line; it came once its input "
                                            "was closed, so it must flush");
}

TEST(a_timeout_names_the_mistake_behind_it)
{
    assert_contains(error_of("--no-mark"), "bare JSON; that and each report must start with `hang");
    assert_contains(error_of("--no-first-line"), "must print its first line before it reads any");
    assert_contains(error_of("--silent-reset"), "it answers a step but not a reset");
}

TEST(a_flood_is_cut_off)
{
    assert_contains(error_of("--flood 2"), "floods its output: it printed over 64 MiB");
    assert_contains(error_of("--long-line 2"), "a line longer than 16 MiB");
    assert_contains(error_of("--extra-answer 2"), "more answers than it was asked for");
}

TEST(nonsense_is_quoted_and_a_game_may_give_up)
{
    const char *error = error_of("--nonsense 5");
    assert_contains(error, "at tick 5: it is not a JSON object");
    assert_contains(error, "It sent: hangtime {\"x\": NaN,");
    assert_contains(error_of("--extra-answer -1"), "as its first line: it has no \"version\"");
    assert_string_equal(error_of("--give-up 5"), "toy: the toy has had enough\n");
    assert_string_equal(error_of("--give-up -1"), "toy: the toy has had enough\n");
}

TEST(an_interruption_is_no_error)
{
    BlackBox *box = open_toy("--hang 1");
    GameCopy *copy = box->open(box, &problems);
    atomic_store(&cancelled, true);
    TickReport last;
    assert_false(run_right(box, copy, 2, &last));
    assert_null(box->open(box, &problems));
    assert_int_equal(problems.count, 0);
    box->close(copy);
    box->destroy(box);
    assert_no_toy_is_left();
}

TEST(a_program_that_is_not_there_is_named)
{
    PipedGamePlan plan = {"toy"};
    names_add(&plan.program.arguments, "./no-such-game");
    assert_null(piped_game_open(&plan, &problems));
    assert_contains(scratch_messages(&problems), "cannot start './no-such-game': No such file");
    names_free(&plan.program.arguments);
}

static const char *errors_of_run(const char *switches, double most_seconds)
{
    PipedGamePlan plan = toy_plan(switches);
    bool succeeded = program_run(&plan, most_seconds, &problems);
    assert_int_equal(succeeded, problems.count == 0);
    names_free(&plan.program.arguments);
    return scratch_messages(&problems);
}

TEST(a_program_is_run_to_its_end)
{
    assert_string_equal(errors_of_run("", 0), "");
    assert_contains(errors_of_run("--exit -1", 0), "status 3\ntoy: it printed: toy: leaving\n");
    assert_contains(errors_of_run("--give-up -1", 0), "the toy has had enough");
    assert_contains(errors_of_run("--stubborn", 0.2), "had not ended after 0.2 s");
    assert_no_toy_is_left();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_tells_of_itself_and_plays_with_changed_keys_saves_and_loads),
        scratch_test(a_batch_far_larger_than_the_pipes_does_not_lock_up),
        scratch_test(copies_outlive_the_threads_that_opened_them_and_a_stubborn_one_is_ended),
        scratch_test(a_crash_names_the_request_and_the_tick_and_quotes_the_last_lines_harmlessly),
        scratch_test(the_tick_in_an_error_follows_a_load),
        scratch_test(a_hang_is_told_from_a_forgotten_flush),
        scratch_test(a_timeout_names_the_mistake_behind_it),
        scratch_test(a_flood_is_cut_off),
        scratch_test(nonsense_is_quoted_and_a_game_may_give_up),
        scratch_test(an_interruption_is_no_error),
        scratch_test(a_program_that_is_not_there_is_named),
        scratch_test(a_program_is_run_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
