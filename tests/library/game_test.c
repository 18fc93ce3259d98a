// A game whose state is all globals, checked in this process and served to another.
#include "program.h"
#include "system.h"

#include <hangtime/sim.h>

// A floor with a pit from x = 64 to 112, a coin over the pit and one far too high, and the goal at
// 160. A jump lasts 2 * jump_speed ticks, at 2 px a tick.
static double x, y, rise, jump_speed;
static bool coins[2], dead, has_random_wind, forgets_to_load_rise;
static unsigned gusts;

typedef struct {
    double x, y, rise, jump_speed;
    bool coins[2], dead;
} Saved;

static bool is_grounded(void)
{
    return y == 0 && (x <= 64 || x >= 112);
}

static void reset(void *context, const double *values)
{
    (void)context;
    x = 8;
    y = rise = 0;
    coins[0] = coins[1] = dead = false;
    jump_speed = values[0];
}

static void step(void *context, unsigned buttons)
{
    (void)context;
    if (dead || x >= 160) {
        return;
    }
    x = fmax(0, x + 2 * (!!(buttons & 2) - !!(buttons & 1)));
    x += has_random_wind && x > 20 ? ++gusts % 1000 / 1024.0 : 0;
    rise = !is_grounded() ? rise - 1 : buttons & 4 ? jump_speed : 0;
    y = fmin(0, y - rise / 4);
    dead = y == 0 && !is_grounded();
    coins[0] |= fabs(x - 88) < 8 && y < -8;
}

static HangtimeGameReport report(void *context)
{
    (void)context;
    HangtimeGameState state = dead            ? HANGTIME_GAME_DEAD
                              : x >= 160      ? HANGTIME_GAME_WON
                              : is_grounded() ? HANGTIME_GAME_GROUND
                                              : HANGTIME_GAME_AIR;
    return (HangtimeGameReport){x, y, state, .got = coins};
}

static void save(void *context, void *state)
{
    (void)context;
    *(Saved *)state = (Saved){x, y, rise, jump_speed, {coins[0], coins[1]}, dead};
}

static void load(void *context, const void *state)
{
    (void)context;
    const Saved *saved = state;
    assert_near(saved->jump_speed, jump_speed, 0); // so a game need not save its keys
    x = saved->x;
    y = saved->y;
    rise = forgets_to_load_rise ? rise : saved->rise;
    memcpy(coins, saved->coins, sizeof coins);
    dead = saved->dead;
}

static const HangtimeGameKey KEYS[] = {{"jump_speed", 16, .whole = true}};
static const HangtimeGameCoin COINS[] = {{"low", 88, -24}, {"high", 88, -900}};
static const HangtimeGame GAME = {.buttons = {"left", "right", "jump"},
                                  .tick_rate = 60,
                                  .tile_size = 16,
                                  .reset = reset,
                                  .step = step,
                                  .report = report,
                                  .save = save,
                                  .load = load,
                                  .state_size = sizeof(Saved),
                                  .goal_point = &(const HangtimePoint){160, -8},
                                  .keys = KEYS,
                                  .key_count = 1,
                                  .coins = COINS,
                                  .coin_count = 2};

static HangtimeCheck *check_with(const HangtimeGame *game, HangtimeGameOptions options)
{
    HangtimeError error;
    HangtimeCheck *check = hangtime_check_game(game, &options, &error);
    assert_string_equal(error.message, "");
    return check;
}

TEST(its_route_wins_when_played_with_or_without_save_and_load)
{
    HangtimeGame plain = GAME;
    plain.save = NULL;
    plain.load = NULL;
    for (int i = 0; i < 2; i++) {
        HangtimeCheck *check = check_with(i ? &GAME : &plain, (HangtimeGameOptions){0});
        assert_int_equal(hangtime_check_verdict(check), HANGTIME_BEATABLE);
        assert_int_equal(hangtime_check_coin(check, 1), HANGTIME_COIN_UNKNOWN);
        reset(NULL, &KEYS[0].value);
        for (int64_t tick = 0; tick < hangtime_check_route_ticks(check); tick++) {
            step(NULL, hangtime_check_route_buttons(check, tick));
        }
        assert_int_equal(report(NULL).state, HANGTIME_GAME_WON);
        hangtime_check_free(check);
    }
}

static void reset_with_no_keys(void *context, const double *values)
{
    (void)values;
    reset(context, &(double){9});
}

TEST(a_game_needs_no_keys)
{
    HangtimeGame game = GAME;
    game.reset = reset_with_no_keys;
    game.key_count = 0;
    HangtimeCheck *check = check_with(&game, (HangtimeGameOptions){.explain = true});
    assert_int_equal(hangtime_check_verdict(check), HANGTIME_NOT_FOUND);
    assert_false(hangtime_check_parting(check, &(HangtimeParting){0}));
    hangtime_check_free(check);
}

TEST(each_coin_has_its_fate)
{
    HangtimeCheck *check = check_with(&GAME, (HangtimeGameOptions){.coins = true});
    assert_int_equal(hangtime_check_coin(check, 0), HANGTIME_COIN_REACHED);
    assert_int_equal(hangtime_check_coin(check, 1), HANGTIME_COIN_UNREACHED);
    assert_int_equal(hangtime_check_coin(check, 2), HANGTIME_COIN_UNKNOWN);
    hangtime_check_free(check);
}

// The 48 px of the pit take 24 ticks in the air.
TEST(the_margin_and_the_slack_are_those_of_the_pit)
{
    HangtimeCheck *check =
        check_with(&GAME, (HangtimeGameOptions){.margin = "jump_speed", .slack = true});
    HangtimeMargin margin;
    assert_true(hangtime_check_margin(check, &margin));
    assert_near(margin.least, 12, 0);
    assert_in_range(hangtime_check_slack_ms(check), 17, 200);
    hangtime_check_free(check);
}

TEST(a_jump_that_is_too_weak_is_explained_and_fixed)
{
    HangtimeCheck *check =
        check_with(&GAME, (HangtimeGameOptions){.values = (double[]){9}, .explain = true});
    assert_int_equal(hangtime_check_verdict(check), HANGTIME_NOT_FOUND);
    HangtimeFix fix;
    assert_true(hangtime_check_fix(check, 0, &fix));
    assert_string_equal(fix.key, "jump_speed");
    assert_in_range(fix.value, 12, 16);
    HangtimeBlocked blocked;
    assert_true(hangtime_check_blocked(check, &blocked));
    assert_true(blocked.from_column <= 4 && blocked.to_column >= 7);
    hangtime_check_free(check);
}

TEST(a_game_that_is_not_deterministic_is_told_where_it_parted)
{
    has_random_wind = true;
    HangtimeCheck *check = check_with(&GAME, (HangtimeGameOptions){0});
    has_random_wind = false;
    assert_int_equal(hangtime_check_verdict(check), HANGTIME_NOT_DETERMINISTIC);
    HangtimeParting parting;
    assert_true(hangtime_check_parting(check, &parting));
    assert_true(parting.tick >= 7 && parting.one.x > 20 && parting.one.x != parting.other.x);
    hangtime_check_free(check);
}

TEST(a_load_that_leaves_something_out_is_blamed)
{
    forgets_to_load_rise = true;
    HangtimeCheck *check = check_with(&GAME, (HangtimeGameOptions){.values = (double[]){9}});
    forgets_to_load_rise = false;
    assert_int_not_equal(hangtime_check_verdict(check), HANGTIME_BEATABLE);
    HangtimeParting parting;
    assert_true(hangtime_check_parting(check, &parting) && parting.after_load);
    hangtime_check_free(check);
}

static const char *refusal_of(const HangtimeGame *game, HangtimeGameOptions options)
{
    static HangtimeError error;
    assert_null(hangtime_check_game(game, &options, &error));
    return error.message;
}

TEST(a_game_or_a_question_that_is_not_valid_is_refused)
{
    HangtimeGameOptions plain = {0};
    assert_contains(refusal_of(NULL, plain), "game is NULL");
    assert_contains(refusal_of(&(HangtimeGame){0}, plain), "needs reset, step and report");
    HangtimeGame games[] = {GAME, GAME, GAME, GAME};
    games[0].load = NULL;
    games[1].tick_rate = NAN;
    games[2].coins = NULL;
    games[3].buttons[3] = "left";
    assert_contains(refusal_of(&games[0], plain), "save, load and state_size go together");
    assert_contains(refusal_of(&games[1], plain), "tick_rate is");
    assert_contains(refusal_of(&games[2], plain), "coins is NULL");
    assert_contains(refusal_of(&games[3], plain), "two buttons are named 'left'");
    assert_contains(refusal_of(&GAME, (HangtimeGameOptions){.margin = "x"}), "has no key 'x'");
    assert_contains(refusal_of(&GAME, (HangtimeGameOptions){.values = (double[]){1.5}}), "whole");
    assert_contains(refusal_of(&GAME, (HangtimeGameOptions){.most_ticks = -1}), "most_ticks is -1");
}

static void noisy_step(void *context, unsigned buttons)
{
    printf("no newline here, ");
    step(context, buttons);
}

static Ran serve(const char *requests)
{
    scratch_write("requests", requests);
    return shell(HOST_RUNNER "'%s' serve <requests >answers; status=$?; "
                             "tr -d '\\r' <answers; exit $status", // as lines end on Windows
                 scratch_keep(system_executable_path()));
}

TEST(served_it_answers_each_request_and_its_own_prints_keep_out_of_the_way)
{
    Ran ran = serve("{\"do\": \"reset\", \"set\": {\"jump_speed\": 8}}\n"
                    "{\"do\": \"save\", \"slot\": 3}\r\n"
                    "{\"do\": \"step\", \"buttons\": [\"right\", \"jump\"]}\n"
                    "{\"do\": \"load\", \"slot\": 3}");
    assert_status(ran, 0);
    assert_contains(ran.out, "\nhangtime {\"x\": 10.0, \"y\": -2.0, \"state\": \"air\"}\n"
                             "hangtime {\"x\": 8.0, \"y\": 0.0, \"state\": \"ground\"}\n");
    assert_contains(ran.err, "no newline here");
}

TEST(served_it_refuses_a_request_that_makes_no_sense)
{
    assert_contains(serve("{\"do\": \"step\", \"buttons\": []}\n").out, "must be a reset");
    assert_contains(serve("{\"do\": \"reset\", \"set\": {\"g\": 1}}\n").out, "has no key 'g'");
    assert_contains(serve("{\"do\": \"reset\"}\n{\"do\": \"load\", \"slot\": 0}\n").out,
                    "nothing has been saved in slot 0");
    Ran ran = serve("{\"do\": \"reset\"}\nhello\n");
    assert_status(ran, 1);
    assert_contains(ran.out, "hangtime {\"error\": \"standard input:2: a request must be");
}

TEST(served_it_is_checked_by_the_command)
{
    const char *self = scratch_keep(system_executable_path());
    assert_status(hangtime("check --max-nodes 5000 --game -- '%s' serve", self), 0);
    assert_status(hangtime("check --set jump_speed=9 --max-nodes 5000 --game -- '%s' serve", self),
                  1);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "serve") == 0) {
        HangtimeGame game = GAME;
        game.step = noisy_step;
        return !hangtime_serve_game(&game, NULL);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_route_wins_when_played_with_or_without_save_and_load),
        cmocka_unit_test(a_game_needs_no_keys),
        cmocka_unit_test(each_coin_has_its_fate),
        cmocka_unit_test(the_margin_and_the_slack_are_those_of_the_pit),
        cmocka_unit_test(a_jump_that_is_too_weak_is_explained_and_fixed),
        cmocka_unit_test(a_game_that_is_not_deterministic_is_told_where_it_parted),
        cmocka_unit_test(a_load_that_leaves_something_out_is_blamed),
        cmocka_unit_test(a_game_or_a_question_that_is_not_valid_is_refused),
        scratch_test(served_it_answers_each_request_and_its_own_prints_keep_out_of_the_way),
        scratch_test(served_it_refuses_a_request_that_makes_no_sense),
        scratch_test(served_it_is_checked_by_the_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
